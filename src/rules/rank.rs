//! The twelve kinds of piece.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Commander,
    General,
    MajorGeneral,
    Brigadier,
    Colonel,
    Major,
    Captain,
    Lieutenant,
    Engineer,
    Bomb,
    Mine,
    Flag,
}

impl Rank {
    pub const COUNT: usize = 12;
    pub const ALL: [Self; Self::COUNT] = [
        Self::Commander,
        Self::General,
        Self::MajorGeneral,
        Self::Brigadier,
        Self::Colonel,
        Self::Major,
        Self::Captain,
        Self::Lieutenant,
        Self::Engineer,
        Self::Bomb,
        Self::Mine,
        Self::Flag,
    ];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// How many of this rank an army has.
    pub const fn count(self) -> usize {
        match self {
            Self::Commander | Self::General | Self::Flag => 1,
            Self::Captain | Self::Lieutenant | Self::Engineer | Self::Mine => 3,
            _ => 2,
        }
    }

    /// The number that players call a soldier by, from 40 for the commander down to 32.
    pub const fn strength(self) -> Option<u8> {
        match self {
            Self::Bomb | Self::Mine | Self::Flag => None,
            _ => Some(40 - self as u8),
        }
    }

    pub const fn is_mobile(self) -> bool {
        !matches!(self, Self::Mine | Self::Flag)
    }

    /// The 25 pieces of an army, strongest first.
    pub fn army() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().flat_map(|rank| std::iter::repeat_n(rank, rank.count()))
    }
}
