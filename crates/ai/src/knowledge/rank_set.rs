//! A set of ranks as bits.

use std::ops::{BitAnd, BitOr, Sub};

use siguo_rules::Rank;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RankSet(u16);

impl RankSet {
    pub const EMPTY: Self = Self(0);

    pub const fn of(rank: Rank) -> Self {
        Self(1 << rank.index())
    }

    pub fn those(wanted: impl Fn(Rank) -> bool) -> Self {
        Rank::ALL.into_iter().filter(|&rank| wanted(rank)).fold(Self::EMPTY, |set, rank| set | Self::of(rank))
    }

    pub const fn contains(self, rank: Rank) -> bool {
        self.0 & Self::of(rank).0 != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The rank, if only one is left.
    pub fn only(self) -> Option<Rank> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// Strongest first.
    pub fn iter(self) -> impl Iterator<Item = Rank> + Clone {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let rank = *Rank::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(rank)
        })
    }
}

impl BitAnd for RankSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for RankSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for RankSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
