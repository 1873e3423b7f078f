//! Learnt judgement: which move looks right to a seat, and who stands better in a position.

mod exchange;
mod manners;
mod outlook;
mod policy;
mod terrain;
mod value;

pub use exchange::{Exchange, WORTH, worth};
pub use outlook::Outlook;
pub use policy::{Choices, POLICY_INPUTS, PolicyNet};
pub use value::{VALUE_INPUTS, ValueNet, score, situation};
