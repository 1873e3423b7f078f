//! The protocol of China's computer-games championship, version 1.0, from both of its ends.

mod entrant;
mod notation;
mod referee;

pub use entrant::serve;
pub use notation::{read_layout, read_move};
pub use referee::{GREETING, Referee, start_line};
