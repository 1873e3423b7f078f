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

crate::enum_words!(Rank: Commander = "commander", General = "general", MajorGeneral = "major_general",
    Brigadier = "brigadier", Colonel = "colonel", Major = "major", Captain = "captain",
    Lieutenant = "lieutenant", Engineer = "engineer", Bomb = "bomb", Mine = "mine", Flag = "flag");

impl Rank {
    pub const COUNT: usize = 12;

    pub const fn index(self) -> usize {
        self as usize
    }

    /// The one character that players type it as.
    pub const fn sign(self) -> char {
        ['司', '军', '师', '旅', '团', '营', '连', '排', '兵', '炸', '雷', '旗'][self.index()]
    }

    pub fn of_sign(sign: char) -> Option<Self> {
        Self::ALL.into_iter().find(|rank| rank.sign() == sign)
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
