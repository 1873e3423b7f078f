//! The computer's review of a game, for one seat.

mod case;
mod coach;
mod exercise;
mod fault;
mod losses;
mod turning_points;
mod wording;

pub use coach::Coach;
pub use exercise::refutation;
pub use turning_points::{TurningPoint, chances, each_world, turning_points};
