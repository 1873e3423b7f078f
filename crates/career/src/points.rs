//! Points, and the titles that they earn.

use siguo_rules::{Mode, Rank};

use super::{Credit, feat::Feat, progress, rating::Rating};

const LADDER: [(Rank, u32); 9] = [
    (Rank::Engineer, 0),
    (Rank::Lieutenant, 20),
    (Rank::Captain, 60),
    (Rank::Major, 120),
    (Rank::Colonel, 220),
    (Rank::Brigadier, 360),
    (Rank::MajorGeneral, 560),
    (Rank::General, 840),
    (Rank::Commander, 1200),
];

/// The points that a title takes. A bomb, a mine or a flag is no title, and cannot be reached.
pub fn threshold(title: Rank) -> u32 {
    LADDER.into_iter().find(|&(rank, _)| rank == title).map_or(u32::MAX, |(_, points)| points)
}

pub fn title(points: u32) -> Rank {
    LADDER.into_iter().rfind(|&(_, needed)| needed <= points).map_or(Rank::Engineer, |(rank, _)| rank)
}

pub fn next_title(points: u32) -> Option<Rank> {
    LADDER.into_iter().find(|&(_, needed)| needed > points).map(|(rank, _)| rank)
}

pub(super) fn after(before: u32, credit: &Credit) -> u32 {
    before.saturating_add_signed(credit.points.unwrap_or(0))
}

/// What one game did to a career.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Award {
    /// A loss keeps its cost here, though the total stops at 0.
    pub change: i32,
    pub before: u32,
    /// The new total.
    pub points: u32,
    pub rated: bool,
    pub mode: Mode,
    pub promoted: Option<Rank>,
    /// Before and after.
    pub rating: Option<(i32, Rating)>,
    /// Those done for the first time.
    pub feats: Vec<Feat>,
    /// All that the campaign's table now has.
    pub stars: Option<[bool; 3]>,
}

impl Award {
    pub(super) fn of_last(games: &[Credit]) -> Self {
        let (credit, earlier) = games.split_last().expect("a game has been credited");
        let before = earlier.iter().fold(0, after);
        let points = after(before, credit);
        Self {
            change: credit.points.unwrap_or(0),
            before,
            points,
            rated: credit.points.is_some(),
            mode: credit.mode,
            promoted: Some(title(points)).filter(|&title| threshold(title) > before),
            rating: Rating::change(games),
            feats: progress::feats(games).difference(&progress::feats(earlier)).copied().collect(),
            stars: credit
                .details
                .as_ref()
                .and_then(|details| Some(progress::stars(games, details.campaign?))),
        }
    }
}
