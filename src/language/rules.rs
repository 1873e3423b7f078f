//! The game's own terms and refusals.

use super::{Describe, Language};
use crate::{
    rules::{BoardKind, Defeat, LayoutFault, Mark, Mode, MoveFault, Outcome, Rank, Refusal, RuleSet, Seat},
    tr,
};

/// Names each variant by the key `<prefix>-<its word>`.
#[macro_export]
#[doc(hidden)]
macro_rules! named_by_key {
    ($($kind:ty => $prefix:literal),+) => {$(
        impl $crate::language::Describe for $kind {
            fn describe(&self, language: $crate::language::Language) -> String {
                language.text(&format!("{}-{self}", $prefix), None)
            }
        }
    )+};
}

named_by_key!(Seat => "seat", Rank => "rank", Mode => "mode", BoardKind => "board", RuleSet => "rules");

impl Describe for Outcome {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::AttackerWon => tr!(language, "outcome-won"),
            Self::AttackerFell => tr!(language, "outcome-fell"),
            Self::BothFell => tr!(language, "outcome-both"),
        }
    }
}

impl Describe for Defeat {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::FlagTaken => tr!(language, "defeat-flag"),
            Self::NothingMobile => tr!(language, "defeat-immobile"),
            Self::Timeouts => tr!(language, "defeat-timeouts"),
            Self::Blocked => tr!(language, "defeat-blocked"),
            Self::Surrendered => tr!(language, "defeat-surrendered"),
            Self::Left => tr!(language, "defeat-left"),
        }
    }
}

impl Describe for LayoutFault {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::PieceInCamp(_) => tr!(language, "deploy-camp"),
            Self::BombInFront(_) => tr!(language, "deploy-bomb"),
            Self::MineTooFarForward(_) => tr!(language, "deploy-mine"),
            Self::FlagOutsideHeadquarters(_) => tr!(language, "deploy-flag"),
            Self::WrongCount { rank, found } => {
                tr!(
                    language,
                    "deploy-count",
                    rank = rank.describe(language),
                    found = found,
                    count = rank.count()
                )
            }
        }
    }
}

impl Describe for MoveFault {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::NotYourPiece => tr!(language, "move-not-yours"),
            Self::NeverMoves(rank) => tr!(language, "move-never", rank = rank.describe(language)),
            Self::InHeadquarters => tr!(language, "move-headquarters"),
            Self::OntoOwnSide => tr!(language, "move-own-side"),
            Self::CampOccupied => tr!(language, "move-camp"),
            Self::OnlyEngineersTurn => tr!(language, "move-corner"),
            Self::PathBlocked => tr!(language, "move-blocked"),
            Self::OutOfReach => tr!(language, "move-far"),
        }
    }
}

impl Describe for Refusal {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::GameOver => tr!(language, "refusal-over"),
            Self::NotStanding => tr!(language, "refusal-out"),
            Self::NotYourTurn => tr!(language, "refusal-turn"),
            Self::Move(fault) => fault.describe(language),
            Self::SurrenderInSeconds(seconds) => tr!(language, "refusal-surrender-time", seconds = seconds),
            Self::SurrenderInMoves(moves) => tr!(language, "refusal-surrender-moves", moves = moves),
            Self::OfferPending => tr!(language, "refusal-offer-pending"),
            Self::OfferInTurns(turns) => tr!(language, "refusal-offer-turns", turns = turns),
            Self::NothingToAnswer => tr!(language, "refusal-no-offer"),
            Self::NotAnImportedGame => tr!(language, "refusal-ruling"),
            Self::StillHasMove => tr!(language, "refusal-has-move"),
        }
    }
}

impl Mark {
    /// A character or two, to fit on a tile.
    pub fn sign(self, language: Language) -> String {
        match (self, language) {
            (Self::Rank(rank), Language::Zh) => rank.sign().to_string(),
            (Self::Rank(rank), Language::En) => match rank.strength() {
                Some(strength) => strength.to_string(),
                None => rank.describe(language).chars().take(1).collect(),
            },
            (Self::Unsure, _) => "?".into(),
            (Self::Beware, _) => "!".into(),
            (Self::Big, _) => tr!(language, "mark-big"),
            (Self::Small, _) => tr!(language, "mark-small"),
        }
    }
}
