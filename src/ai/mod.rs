//! Computer players, which are given a seat's view and nothing else.

mod computer;
mod level;
mod neural;
mod random;
mod soldier;

pub mod analysis;
pub mod evaluation;
pub mod knowledge;
pub mod models;
pub mod net;
pub mod proof;
pub mod search;

pub use computer::{Budget, Computer};
pub use level::Level;
pub use random::Random;
