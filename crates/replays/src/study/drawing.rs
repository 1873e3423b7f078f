//! The arrows and circles on one position.

use serde::{Deserialize, Serialize};
use siguo_rules::{Move, as_text};

/// An arrow from a point to itself is a circle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drawing(#[serde(with = "as_text")] pub Vec<Move>);

impl Drawing {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drawing a shape again rubs it out.
    pub fn toggle(&mut self, shape: Move) {
        if self.0.extract_if(.., |drawn| *drawn == shape).count() == 0 {
            self.0.push(shape);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let new: Vec<Move> = other.0.iter().copied().filter(|shape| !self.0.contains(shape)).collect();
        self.0.extend(new);
    }
}
