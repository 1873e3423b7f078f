//! A deduction as a player reads it: why a piece is what it may be, a mark for it, and what an army has left.

use std::ops::RangeInclusive;

use siguo_language::{Describe, Language, tr};
use siguo_rules::{Fate, GameState, Layout, Mark, Outcome, PieceId, PointKind, Rank, Seat, View};

use super::{Deduction, Memory, RankSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    StartedInFront,
    StartedForward,
    StartedAtBack,
    InHeadquarters,
    Moved,
    TurnedCorner,
    /// The move is counted from 1, and the other piece has its rank if that is known.
    Beat {
        in_move: usize,
        other: Option<Rank>,
    },
    Withstood {
        in_move: usize,
        other: Option<Rank>,
    },
    CommanderFell,
    /// Every piece of this rank in its army is known, and is another.
    Taken {
        rank: Rank,
        by: Vec<Whereabouts>,
    },
    /// These ranks are all needed for other pieces, though it is not known which has which.
    Accounted(RankSet),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// The point's name.
    On(String),
    FellIn(usize),
}

impl Deduction {
    pub fn clues(&self, view: &View, memory: &Memory, id: PieceId) -> Vec<Clue> {
        let allowed = RankSet::those(|rank| Layout::check_placement(rank, id.cell()).is_ok());
        if memory.turned_corner[id.index()] {
            return vec![Clue::TurnedCorner];
        }
        let mut clues = vec![match id.cell().kind() {
            PointKind::Headquarters => Clue::InHeadquarters,
            _ if !allowed.contains(Rank::Bomb) => Clue::StartedInFront,
            _ if !allowed.contains(Rank::Mine) => Clue::StartedForward,
            _ if memory.moves[id.index()] > 0 => Clue::Moved,
            _ => Clue::StartedAtBack,
        }];
        let mut explained = RankSet::those(|rank| {
            allowed.contains(rank) && (memory.moves[id.index()] == 0 || rank.is_mobile())
        });
        for (played, in_move) in view.moves().iter().zip(1..) {
            let (other, outcome) = match played.fight {
                Some((defender, outcome)) if played.piece == id => (defender, outcome),
                Some((defender, outcome)) if defender == id => (played.piece, outcome),
                _ => continue,
            };
            let (attacked, others) = (played.piece == id, self.possible(other));
            let fight =
                |rank, other| if attacked { Outcome::of(rank, other) } else { Outcome::of(other, rank) };
            explained =
                explained & RankSet::those(|rank| others.iter().any(|other| fight(rank, other) == outcome));
            let other = others.only();
            clues.push(if attacked {
                Clue::Beat { in_move, other }
            } else {
                Clue::Withstood { in_move, other }
            });
        }
        if view.status(id.seat()).commander_fallen {
            clues.push(Clue::CommanderFell);
            explained = explained - RankSet::of(Rank::Commander) - RankSet::of(Rank::Flag);
        }
        clues.extend(self.counted_out(view, id.seat(), explained - self.possible(id)));
        clues
    }

    /// Why none of `ranks` is left over in a seat's army.
    fn counted_out(&self, view: &View, seat: Seat, ranks: RankSet) -> Vec<Clue> {
        let whereabouts = |rank| {
            let holders = view.army(seat).filter(|piece| self.possible(piece.id).only() == Some(rank));
            Vec::from_iter(holders.map(|piece| match piece.fate {
                Fate::Fell { in_move, .. } => Whereabouts::FellIn(in_move),
                _ => Whereabouts::On(view.rules().board.point_name(piece.at)),
            }))
        };
        let taken = ranks & RankSet::those(|rank| whereabouts(rank).len() == rank.count());
        let rest = Some(ranks - taken).filter(|rest| !rest.is_empty()).map(Clue::Accounted);
        taken.iter().map(|rank| Clue::Taken { rank, by: whereabouts(rank) }).chain(rest).collect()
    }

    /// Only what is certain is marked.
    pub fn mark(&self, id: PieceId) -> Option<Mark> {
        let possible = self.possible(id);
        let is_big = |rank| rank <= Rank::Brigadier;
        match possible.only() {
            Some(rank) => Some(Mark::Rank(rank)),
            None if possible.iter().all(is_big) => Some(Mark::Big),
            None if possible.iter().all(|rank| is_big(rank) || rank == Rank::Mine) => Some(Mark::Beware),
            None => None,
        }
    }

    /// Bounds on how many of a rank a seat still has on the board.
    pub fn alive(&self, view: &View, seat: Seat, rank: Rank) -> RangeInclusive<usize> {
        let count = |is_alive: bool, is_certain: bool| {
            let sets = view.army(seat).filter(|piece| (piece.fate == Fate::Alive) == is_alive);
            let sets = sets.map(|piece| self.possible(piece.id));
            sets.filter(|set| set.contains(rank) && (!is_certain || set.len() == 1)).count()
        };
        let least = count(true, true).max(rank.count().saturating_sub(count(false, false)));
        least..=count(true, false).min(rank.count().saturating_sub(count(false, true)))
    }
}

impl Describe for Clue {
    fn describe(&self, language: Language) -> String {
        let fight = |key, number: usize, other: Option<Rank>| {
            let other = other.map_or_else(|| tr!(language, "clue-unknown"), |rank| rank.describe(language));
            tr!(language, key, number = number, other = other)
        };
        match *self {
            Self::StartedInFront => tr!(language, "clue-front"),
            Self::StartedForward => tr!(language, "clue-forward"),
            Self::StartedAtBack => tr!(language, "clue-back"),
            Self::InHeadquarters => tr!(language, "clue-headquarters"),
            Self::Moved => tr!(language, "clue-moved"),
            Self::TurnedCorner => tr!(language, "clue-corner"),
            Self::Beat { in_move, other } => fight("clue-beat", in_move, other),
            Self::Withstood { in_move, other } => fight("clue-withstood", in_move, other),
            Self::CommanderFell => tr!(language, "clue-commander"),
            Self::Taken { rank, ref by } => {
                let places = by.iter().map(|place| match place {
                    Whereabouts::On(point) => tr!(language, "clue-on", point = point.as_str()),
                    Whereabouts::FellIn(number) => tr!(language, "clue-fell-in", number = *number),
                });
                tr!(
                    language,
                    "clue-taken",
                    rank = language.rank_name(rank),
                    count = by.len(),
                    places = language.list(places)
                )
            }
            Self::Accounted(ranks) => {
                tr!(
                    language,
                    "clue-accounted",
                    ranks = language.list(ranks.iter().map(|rank| language.rank_name(rank)))
                )
            }
        }
    }
}
