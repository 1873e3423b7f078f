//! The policy and value networks' inputs: which move a seat should make, and who stands better.

mod appraisal;
mod army;
mod exchange;
mod features;
mod move_filter;
mod place;
mod policy;
mod situation;
mod terrain;

pub use appraisal::{Appraisal, PIECES_INPUTS};
pub use exchange::{Exchange, WORTH, worth};
pub use features::Features;
pub use policy::{Choices, POLICY_INPUTS};
pub use situation::{VALUE_INPUTS, situation, true_odds};
pub use terrain::open_distances;
