//! Computer players, which are given a seat's view and nothing else.

mod computer;
mod level;
mod partner;
mod personality;
mod player;
mod random;
mod soldier;
mod style;

pub mod analysis;
pub mod deployment;
pub mod evaluation;
pub mod flip;
pub mod knowledge;
pub mod layout_prior;
pub mod league;
pub mod models;
pub mod net;
pub mod proof;
pub mod raid;
pub mod search;

pub use computer::{Budget, Computer, Entered, Entrant, Place, Voice};
pub use level::Level;
pub use partner::Order;
pub use personality::Personality;
pub use random::Random;
pub use style::PlayStyle;
