//! Points, and the titles that they earn.

use super::Credit;
use crate::rules::Rank;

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

pub(super) fn title(points: u32) -> Rank {
    LADDER.into_iter().rfind(|&(_, needed)| needed <= points).map_or(Rank::Engineer, |(rank, _)| rank)
}

pub(super) fn after(before: u32, credit: &Credit) -> u32 {
    before.saturating_add_signed(credit.points.unwrap_or(0))
}

/// What one game did to a career.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub change: i32,
    /// The new total.
    pub points: u32,
    pub rated: bool,
    pub promoted: Option<Rank>,
}

impl Award {
    pub(super) fn new(before: u32, credit: &Credit) -> Self {
        let points = after(before, credit);
        Self {
            change: points.wrapping_sub(before).cast_signed(),
            points,
            rated: credit.points.is_some(),
            promoted: Some(title(points)).filter(|&title| threshold(title) > before),
        }
    }
}
