//! What the coach has to say of one move.

use serde::{Deserialize, Serialize};
use siguo_ai::analysis::Reason;
use siguo_rules::{Move, Point, Rank, Seat, as_text, movement};

use super::variations::Play;
use crate::Timeline;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finding {
    pub seat: Seat,
    /// The step just before the seat's move, or for a [`Loss`] before the fight.
    pub step: usize,
    pub judgement: Judgement,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Judgement {
    Doubt(Doubt),
    Loss(Loss),
    /// In files before version 4: a sound attack lost its piece to this rank, which was that unlikely.
    BadLuck {
        met: Rank,
        one_in: u16,
    },
}

/// A mistake.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doubt {
    /// In percentage points of expected score, by what the seat knew.
    pub cost: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// In files before version 4, in place of a `fault`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The number of the move in which the commander, the general or the flag really fell for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lost_in: Option<u32>,
    /// The better move, and how play might go on.
    #[serde(with = "as_text")]
    pub better: Vec<Move>,
    /// The same for the move that was made.
    #[serde(with = "as_text")]
    pub refutation: Vec<Move>,
    /// The moves that solve it as an exercise. Without any it makes none.
    #[serde(default, with = "as_text", skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Move>,
    /// In files before version 4: the position that both lines start from, if it is not the real one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guess: Option<Play>,
}

/// What is wrong with a move. It is true under the real ranks. Pieces go by where they stand before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    pub kind: FaultKind,
    /// The seat's piece, or the flag of its side.
    pub own: Point,
    pub enemy: Point,
    /// Where the two meet.
    pub at: Point,
    /// By what the seat knew, the chance that the enemy has a rank with which it turns out so.
    pub percent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// The piece attacks, and falls for less.
    BadAttack,
    /// It was likely to, but the real rank has spared it.
    Gamble,
    /// The `percent` is the chance of a target that is worth a bomb.
    WastesBomb,
    /// The piece moves to where the enemy can fell it at once.
    WalksInto,
    /// The same, by taking a smaller piece.
    TakesBait,
    /// Another piece than the one that moves can be felled at once.
    LeavesHanging,
    /// The piece is hunted down in the refutation.
    GetsCaught,
    /// The flag falls in the refutation.
    OpensFlag,
    /// The piece enters a headquarters that has no flag. The `percent` is the chance that it had.
    LocksIn,
    /// The better move fells the enemy.
    MissesCapture,
    /// The better move takes the flag.
    MissesFlag,
}

siguo_rules::enum_words!(FaultKind: BadAttack = "bad_attack", Gamble = "gamble", WastesBomb = "wastes_bomb",
    WalksInto = "walks_into", TakesBait = "takes_bait", LeavesHanging = "leaves_hanging", GetsCaught = "gets_caught",
    OpensFlag = "opens_flag", LocksIn = "locks_in", MissesCapture = "misses_capture", MissesFlag = "misses_flag");

impl Fault {
    /// The move lets a chance go by, and does not lose anything.
    pub const fn is_missed_chance(self) -> bool {
        matches!(self.kind, FaultKind::MissesCapture | FaultKind::MissesFlag)
    }

    /// Where the piece stands whose fall is at stake.
    pub const fn victim(self) -> Point {
        if self.is_missed_chance() { self.enemy } else { self.own }
    }
}

/// The commander, the general or the flag has fallen for less, though the seat made no mistake about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// The enemy had a rank that fells it, at so many percent.
    UnlikelyRank(u8),
    /// After the seat's last move, it fell in only so many percent of the lines.
    UnlikelyCourse(u8),
    /// Under the real ranks, no move of the seat's last turn took it out of the enemy's reach.
    NoEscape,
    /// The danger was plain, but no other move scored better.
    NothingBetter,
}

impl Finding {
    /// A file may have been edited, or the game mended.
    pub fn fits(&self, game: &Timeline) -> bool {
        let Some((mover, made)) = game.move_after(self.step) else { return false };
        let view = game.knowledge(self.step, self.seat);
        let is_legal = |step: &Move| movement::check(&view, self.seat, *step).is_ok();
        let is_held = |at| view.piece_at(at).is_some();
        match &self.judgement {
            Judgement::Doubt(doubt) => {
                mover == self.seat
                    && [&doubt.better, &doubt.refutation]
                        .iter()
                        .all(|line| line.first().is_some_and(is_legal))
                    && doubt.answers.iter().all(is_legal)
                    && doubt.fault.is_none_or(|fault| is_held(fault.own) && is_held(fault.enemy))
            }
            Judgement::Loss(_) => is_held(made.to),
            Judgement::BadLuck { .. } => mover == self.seat,
        }
    }

    pub fn doubt(&self) -> Option<&Doubt> {
        if let Judgement::Doubt(doubt) = &self.judgement { Some(doubt) } else { None }
    }

    pub fn is_exercise(&self) -> bool {
        self.doubt().is_some_and(|doubt| doubt.fault.is_some() && !doubt.answers.is_empty())
    }

    /// `mistake`, `bad_luck` or `forced`.
    pub const fn kind(&self) -> &'static str {
        match self.judgement {
            Judgement::Doubt(_) => "mistake",
            Judgement::Loss(Loss::NoEscape | Loss::NothingBetter) => "forced",
            Judgement::Loss(_) | Judgement::BadLuck { .. } => "bad_luck",
        }
    }
}
