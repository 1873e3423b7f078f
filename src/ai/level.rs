//! The four strengths that a player chooses from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Budget, Computer,
    models::{BUILT_IN, Models},
    neural::{Method, NeuralPlayer},
    soldier::Soldier,
};
use crate::rules::Seat;

/// Above 1, a level strays from its favourite moves. These space the levels evenly.
const RECRUITS_TEMPERATURE: f32 = 1.3;
const OFFICERS_TEMPERATURE: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Recruit,
    Soldier,
    #[default]
    Officer,
    Marshal,
}

crate::enum_words!(Level: Recruit = "recruit", Soldier = "soldier", Officer = "officer", Marshal = "marshal");
crate::named_by_key!(Level => "level");

impl Level {
    pub fn seated(self, seat: Seat, seed: u64) -> Box<dyn Computer> {
        self.seated_with(seat, seed, Budget::Full)
    }

    /// The same seed, node budget and views give the same play. Only the marshal searches, and so has a budget.
    pub fn seated_with(self, seat: Seat, seed: u64, budget: Budget) -> Box<dyn Computer> {
        self.seated_with_models(seat, seed, budget, BUILT_IN.clone())
    }

    pub fn seated_with_models(
        self,
        seat: Seat,
        seed: u64,
        budget: Budget,
        models: Arc<Models>,
    ) -> Box<dyn Computer> {
        let method = match self {
            Self::Soldier => return Box::new(Soldier::new(seat, seed)),
            Self::Recruit => {
                Method::Policy { policy: |models| &models.people, temperature: RECRUITS_TEMPERATURE }
            }
            Self::Officer => {
                Method::Policy { policy: |models| &models.policy, temperature: OFFICERS_TEMPERATURE }
            }
            Self::Marshal => Method::Search(budget),
        };
        Box::new(NeuralPlayer::new(seat, seed, method, models))
    }
}
