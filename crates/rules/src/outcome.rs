//! Who wins a fight.

use serde::{Deserialize, Serialize};

use super::Rank;

/// All that a fight shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    AttackerWon,
    AttackerFell,
    BothFell,
}

crate::enum_words!(Outcome: AttackerWon = "won", AttackerFell = "fell", BothFell = "both");

impl Outcome {
    #[inline]
    pub fn of(attacker: Rank, defender: Rank) -> Self {
        match (attacker, defender) {
            (Rank::Bomb, _) | (_, Rank::Bomb) => Self::BothFell,
            (_, Rank::Flag) | (Rank::Engineer, Rank::Mine) => Self::AttackerWon,
            (_, Rank::Mine) => Self::AttackerFell,
            _ => match attacker.strength().cmp(&defender.strength()) {
                std::cmp::Ordering::Greater => Self::AttackerWon,
                std::cmp::Ordering::Equal => Self::BothFell,
                std::cmp::Ordering::Less => Self::AttackerFell,
            },
        }
    }

    pub fn attacker_falls(self) -> bool {
        self != Self::AttackerWon
    }

    pub fn defender_falls(self) -> bool {
        self != Self::AttackerFell
    }
}
