//! A server's club: its members, hall, ladder and tournaments. It opens no socket.
//!
//! All that lasts is in the [`Database`], which the command line may use while the server runs. A [`Club`] adds what is
//! going on now, and each connection to it is a [`Visit`].

pub mod database;
pub mod scoring;
pub mod tournament;

mod club;
mod deeds;
mod error;
mod fixtures;
mod hall;
mod names;
mod pages;
mod quick_seat;
mod visit;

pub use club::Club;
pub use database::Database;
pub use error::ClubError;
pub use visit::Visit;
