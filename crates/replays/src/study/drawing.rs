//! The arrows and circles on one position.

use serde::{Deserialize, Serialize};
use siguo_rules::{Move, as_text};

/// Arrows and circles on one position.
pub const DRAWING_LIMIT: usize = 1000;

/// An arrow from a point to itself is a circle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drawing(#[serde(with = "as_text")] pub Vec<Move>);

impl Drawing {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drawing a shape again rubs it out. Returns whether there was room for it.
    pub fn toggle(&mut self, shape: Move) -> bool {
        let is_new = self.0.extract_if(.., |drawn| *drawn == shape).count() == 0;
        let has_room = self.0.len() < DRAWING_LIMIT;
        self.0.extend((is_new && has_room).then_some(shape));
        has_room
    }
}
