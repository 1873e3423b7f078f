//! What the coach has to say of one move.

use serde::{Deserialize, Serialize};
use siguo_ai::analysis::Reason;
use siguo_rules::{Move, Rank, Seat, as_text, movement};

use super::variations::Play;
use crate::Timeline;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finding {
    pub seat: Seat,
    /// The step just before the move.
    pub step: usize,
    pub judgement: Judgement,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    Doubt(Doubt),
    /// A sound attack lost its piece to this rank, which was that unlikely.
    BadLuck {
        met: Rank,
        one_in: u16,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doubt {
    /// In percentage points of expected score, by what the seat knew.
    pub cost: u8,
    pub reason: Option<Reason>,
    /// The better move, and how play might go on.
    #[serde(with = "as_text")]
    pub better: Vec<Move>,
    /// The same for the move that was made.
    #[serde(with = "as_text")]
    pub refutation: Vec<Move>,
    /// The position that both lines start from, if the true ranks happened to forgive the move.
    pub guess: Option<Play>,
}

impl Finding {
    /// A file may have been edited, or the game mended.
    pub fn fits(&self, game: &Timeline) -> bool {
        let is_legal = |line: &[Move]| {
            line.first().is_some_and(|&step| {
                movement::check(&game.knowledge(self.step, self.seat), self.seat, step).is_ok()
            })
        };
        self.step < game.last_step()
            && game.move_after(self.step).is_some_and(|(seat, _)| seat == self.seat)
            && self.doubt().is_none_or(|doubt| is_legal(&doubt.better) && is_legal(&doubt.refutation))
    }

    pub fn doubt(&self) -> Option<&Doubt> {
        match &self.judgement {
            Judgement::Doubt(doubt) => Some(doubt),
            Judgement::BadLuck { .. } => None,
        }
    }
}
