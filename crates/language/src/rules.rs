//! The game's own terms and refusals.

use siguo_rules::{
    BoardKind, Defeat, DiagramError, LayoutError, Mark, Mode, MoveError, Outcome, Rank, Refusal, RuleSet,
    Rules, Seat, Seating,
    flip::{Colour, FlagTaker, Illegal},
};

use super::{Describe, Language};
use crate::tr;

/// Names each variant by the key `<prefix>-<its word>`.
#[macro_export]
macro_rules! named_by_key {
    ($($kind:ty => $prefix:literal),+) => {$(
        impl $crate::Describe for $kind {
            fn describe(&self, language: $crate::Language) -> String {
                language.text(&format!("{}-{self}", $prefix), None)
            }
        }
    )+};
}

named_by_key!(Seat => "seat", Rank => "rank", Mode => "mode", BoardKind => "board", RuleSet => "rules");
named_by_key!(Colour => "army", FlagTaker => "taker", Illegal => "illegal");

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
            Self::NoFight => tr!(language, "defeat-no-fight"),
            Self::OutOfTime => tr!(language, "defeat-out-of-time"),
            Self::IllegalMove => tr!(language, "defeat-illegal-move"),
            Self::IllegalLayout => tr!(language, "defeat-illegal-layout"),
            Self::Crashed => tr!(language, "defeat-crashed"),
            Self::Flooded => tr!(language, "defeat-flooded"),
        }
    }
}

impl Describe for LayoutError {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::PieceInCamp(_) => tr!(language, "deploy-camp"),
            Self::BombInFront(_) => tr!(language, "deploy-bomb"),
            Self::MineTooFarForward(_) => tr!(language, "deploy-mine"),
            Self::FlagOutsideHeadquarters(_) => tr!(language, "deploy-flag"),
            Self::WrongCount { rank, found } => {
                let (rank, count) = (rank.describe(language), rank.count());
                tr!(language, "deploy-count", rank = rank, found = found, count = count)
            }
        }
    }
}

impl Describe for MoveError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::NotYourPiece => tr!(language, "move-not-yours"),
            Self::NeverMoves(rank) => tr!(language, "move-never", rank = rank.describe(language)),
            Self::InHeadquarters => tr!(language, "move-headquarters"),
            Self::OntoOwnSide => tr!(language, "move-own-side"),
            Self::CampOccupied => tr!(language, "move-camp"),
            Self::OnlyEngineersTurn => tr!(language, "move-corner"),
            Self::PathBlocked => tr!(language, "move-blocked"),
            Self::Flip(rule) => rule.describe(language),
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
            Self::Move(error) => error.describe(language),
            Self::SurrenderInSeconds(seconds) => tr!(language, "refusal-surrender-time", seconds = seconds),
            Self::SurrenderInMoves(moves) => tr!(language, "refusal-surrender-moves", moves = moves),
            Self::NoOffers => tr!(language, "refusal-no-offers"),
            Self::OfferPending => tr!(language, "refusal-offer-pending"),
            Self::OfferInTurns(turns) => tr!(language, "refusal-offer-turns", turns = turns),
            Self::NothingToAnswer => tr!(language, "refusal-no-offer"),
            Self::NotAnImportedGame => tr!(language, "refusal-ruling"),
            Self::Other => tr!(language, "denial-other"),
            Self::StillHasMove => tr!(language, "refusal-has-move"),
        }
    }
}

impl Describe for DiagramError {
    fn describe(&self, language: Language) -> String {
        let of_seat = |key, seat: Seat| tr!(language, key, seat = seat.describe(language));
        match *self {
            Self::NoSuchPlace => tr!(language, "diagram-no-such-place"),
            Self::TooMany(rank) => {
                tr!(language, "diagram-too-many", rank = rank.describe(language), count = rank.count())
            }
            Self::MineAstray => tr!(language, "diagram-mine-astray"),
            Self::FlagAstray => tr!(language, "diagram-flag-astray"),
            Self::NoFlag(seat) => of_seat("diagram-no-flag", seat),
            Self::NothingMobile(seat) => of_seat("diagram-nothing-mobile", seat),
            Self::SideEmpty(seat) => of_seat("diagram-side-empty", seat),
            Self::MoverAbsent(seat) => of_seat("diagram-mover-absent", seat),
        }
    }
}

impl Language {
    /// A seat's name in text that has no board beside it, where a colour would mean nothing.
    pub fn compass(self, seat: Seat) -> String {
        tr!(self, &format!("compass-{seat}"))
    }

    /// Chinese calls seats by their colours, which in the flip game are not theirs.
    pub fn seat_name(self, seat: Seat, rules: &Rules) -> String {
        if rules.has_layouts() { seat.describe(self) } else { self.compass(seat) }
    }

    /// A duel's modes have names of their own, since "Four dark" counts the players.
    pub fn mode_name(self, rules: &Rules) -> String {
        match rules.seating {
            Seating::Four => rules.mode.describe(self),
            _ => tr!(self, &format!("duel-{}", rules.mode)),
        }
    }

    /// As a tile shows it, for use within a sentence: English tiles have numbers.
    pub fn rank_name(self, rank: Rank) -> String {
        match rank.strength().filter(|_| self == Self::En) {
            Some(strength) => strength.to_string(),
            None => rank.describe(self).to_lowercase(),
        }
    }

    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(if self == Self::Zh { "、" } else { ", " })
    }

    /// A character or two, to fit on a tile.
    pub fn sign(self, mark: Mark) -> String {
        match (mark, self) {
            (Mark::Rank(rank), Self::Zh) => rank.sign().to_string(),
            (Mark::Rank(rank), Self::En) => match rank.strength() {
                Some(strength) => strength.to_string(),
                None => rank.describe(self).chars().take(1).collect(),
            },
            (Mark::Unsure, _) => "?".into(),
            (Mark::Beware, _) => "!".into(),
            (Mark::Big, _) => tr!(self, "mark-big"),
            (Mark::Small, _) => tr!(self, "mark-small"),
        }
    }
}
