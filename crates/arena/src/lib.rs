//! Matches between computer players, refereed by the same table as any other game.

pub mod engine;
pub mod pool;
pub mod ratings;
pub mod trial;

mod contender;
mod game;
mod matches;
mod simulation;
mod sprt;
mod tally;
mod weights;

pub use contender::{Contender, Seated};
pub use game::{ArenaGame, Forfeited};
pub use matches::Match;
pub use simulation::Simulation;
pub use sprt::{Sprt, Verdict};
pub use tally::{Pairs, Tally};
