//! What a player's study adds to a game: variations, drawings and the coach's findings.

mod drawing;
mod finding;
mod merge;
mod variations;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use siguo_rules::Seat;

pub use drawing::{DRAWING_LIMIT, Drawing};
pub use finding::{Doubt, Fault, FaultKind, Finding, Judgement, Loss};
pub use merge::Unmerged;
pub(crate) use merge::merge_comments;
pub use variations::{Node, NodeId, Place, Play, VARIATION_LIMIT, Variations};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Study {
    pub variations: Variations,
    /// Those on the game itself, by step.
    pub drawings: BTreeMap<usize, Drawing>,
    /// The seats whose review was finished.
    pub reviewed: BTreeSet<Seat>,
    pub findings: Vec<Finding>,
}

impl Study {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn drawing(&self, place: Place) -> Option<&Drawing> {
        match place {
            Place::Game(step) => self.drawings.get(&step),
            Place::Node(id) => self.variations.get(id).map(|node| &node.drawing),
        }
    }

    pub fn change_drawing(&mut self, place: Place, change: impl FnOnce(&mut Drawing)) {
        match place {
            Place::Game(step) => change(self.drawings.entry(step).or_default()),
            Place::Node(id) => {
                self.variations.get_mut(id).map(|node| change(&mut node.drawing)).unwrap_or_default()
            }
        }
        self.drawings.retain(|_, drawing| !drawing.is_empty());
    }

    pub fn keep_review(&mut self, seat: Seat, findings: impl IntoIterator<Item = Finding>) {
        self.reviewed.insert(seat);
        self.findings.retain(|finding| finding.seat != seat);
        self.findings.extend(findings);
    }

    pub fn all_drawings(&self) -> impl Iterator<Item = &Drawing> {
        self.drawings.values().chain(self.variations.nodes().iter().map(|node| &node.drawing))
    }

    pub fn texts(&self) -> impl Iterator<Item = &String> {
        self.variations.nodes().iter().flat_map(|node| [&node.name, &node.comment])
    }
}
