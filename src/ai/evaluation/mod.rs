//! The policy and value networks' inputs: which move a seat should make, and who stands better.

mod exchange;
mod features;
mod move_filter;
mod place;
mod policy;
mod terrain;
mod value;

pub use exchange::{Exchange, WORTH, worth};
pub use features::Features;
pub use policy::{Choices, POLICY_INPUTS};
pub use value::{VALUE_INPUTS, score, situation};
