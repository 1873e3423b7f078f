//! The computer's review of a game, for one seat.

mod coach;
mod turning_points;

pub use coach::Coach;
pub use turning_points::{TurningPoint, chances, turning_points};
