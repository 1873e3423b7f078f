//! Computer players, which are given a seat's view and nothing else, and what is known about layouts.

pub mod advice;
pub mod home;
pub mod library;
pub mod placement;

mod deployment;
mod learnt;
mod random;
mod search;
mod soldier;

pub mod analysis;
pub mod judgement;
pub mod knowledge;
pub mod models;
pub mod net;
pub mod proof;

pub use deployment::{Form, Style, deploy, fill, fill_in_forms};
use learnt::{Learnt, Method};
pub use random::Random;
pub use search::Budget;
use serde::{Deserialize, Serialize};

use crate::rules::{Move, Seat, View};

/// Above 1, a level strays from its favourite moves. These space the levels evenly.
const RECRUITS_TEMPERATURE: f32 = 1.3;
const OFFICERS_TEMPERATURE: f32 = 1.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Recruit,
    Soldier,
    #[default]
    Officer,
    Marshal,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Recruit, Self::Soldier, Self::Officer, Self::Marshal];

    pub fn seated(self, seat: Seat, seed: u64) -> Box<dyn Computer> {
        self.seated_with(seat, seed, Budget::Full)
    }

    /// The same seed, node budget and views give the same play. Only the marshal searches, and so has a budget.
    pub fn seated_with(self, seat: Seat, seed: u64, budget: Budget) -> Box<dyn Computer> {
        let method = match self {
            Self::Soldier => return Box::new(soldier::Soldier::new(seat, seed)),
            Self::Recruit => Method::Instinct { policy: &models::PEOPLE, temperature: RECRUITS_TEMPERATURE },
            Self::Officer => Method::Instinct { policy: &models::POLICY, temperature: OFFICERS_TEMPERATURE },
            Self::Marshal => Method::Search(budget),
        };
        Box::new(Learnt::new(seat, seed, method))
    }
}

crate::spelt!(Level: "recruit" "soldier" "officer" "marshal");
crate::named_by_key!(Level => "level");

/// One seat's player for one game.
pub trait Computer: Send {
    /// Called on its turn. `None` when it has no legal move.
    fn choose(&mut self, view: &View) -> Option<Move>;
    fn accepts_draw(&mut self, view: &View) -> bool;
    /// Only a player that searches has a use for one.
    fn set_budget(&mut self, _: Budget) {}
}
