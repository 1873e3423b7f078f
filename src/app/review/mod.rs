//! Looking back: the collection of games, the replay viewer, and the career.

mod actions;
mod career;
mod collection;
mod graph;
mod import;
pub mod life;
mod listing;
mod transport;
mod verdicts;
mod viewer;
mod words;

pub use career::{Career, promotion_dialog};
pub use collection::Replays;
pub use viewer::Viewer;
