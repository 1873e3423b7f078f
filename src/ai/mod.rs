//! Computer players, which are given a seat's view and nothing else, and what is known about layouts.

pub mod advice;
pub mod home;
pub mod library;
pub mod placement;

mod deployment;
mod random;
mod soldier;

pub use deployment::{Form, Style, deploy, fill, fill_in_forms};
pub use random::Random;
use serde::{Deserialize, Serialize};

use crate::rules::{Move, Seat, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    #[default]
    Soldier,
}

impl Level {
    pub const ALL: [Self; 1] = [Self::Soldier];

    /// The same seed and the same views give the same play.
    pub fn seated(self, seat: Seat, seed: u64) -> Box<dyn Computer> {
        match self {
            Self::Soldier => Box::new(soldier::Soldier::new(seat, seed)),
        }
    }
}

crate::spelt!(Level: "soldier");
crate::named_by_key!(Level => "level");

/// One seat's player for one game.
pub trait Computer: Send {
    /// Called on its turn. `None` when it has no legal move.
    fn choose(&mut self, view: &View) -> Option<Move>;
    fn accepts_draw(&mut self, view: &View) -> bool;
}
