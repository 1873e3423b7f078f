//! Calls between partners: following those that a computer is given, and making its own.

mod caller;
mod order;

pub use caller::Caller;
pub use order::Order;
