//! How seats, ranks, points, moves, layouts and results are spelt, in any language.

use std::{fmt, str::FromStr};

use super::{
    BoardKind, Cell, Defeat, Direction, Ending, Layout, Mode, Move, Outcome, Point, Rank, RuleSet, Seat,
    Seating,
};

pub const CAMP_SIGN: char = '○';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownWord(pub String);

impl fmt::Display for UnknownWord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "unknown word {:?}", self.0)
    }
}

impl std::error::Error for UnknownWord {}

/// Gives an enum with an `ALL` one word for each variant, in the same order.
#[macro_export]
#[doc(hidden)]
macro_rules! spelt {
    ($kind:ty: $($word:literal)+) => {
        impl $kind {
            pub const fn word(self) -> &'static str {
                [$($word),+][self as usize]
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::rules::UnknownWord;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.into_iter().find(|value| value.word().eq_ignore_ascii_case(text));
                found.ok_or_else(|| $crate::rules::UnknownWord(text.into()))
            }
        }
    };
}

spelt!(Seat: "south" "west" "north" "east");
spelt!(Mode: "dark" "partners" "open");
spelt!(BoardKind: "cross" "classic");
spelt!(RuleSet: "classic" "qq");
spelt!(Seating: "four" "south_north" "west_east");
spelt!(Direction: "clockwise" "counter_clockwise");
spelt!(Outcome: "won" "fell" "both");
spelt!(Defeat: "flag_taken" "nothing_mobile" "timeouts" "blocked" "surrendered" "left");
spelt!(Rank: "commander" "general" "major_general" "brigadier" "colonel" "major" "captain"
    "lieutenant" "engineer" "bomb" "mine" "flag");

impl Rank {
    /// The one character that players type it as.
    pub const fn sign(self) -> char {
        ['司', '军', '师', '旅', '团', '营', '连', '排', '兵', '炸', '雷', '旗'][self.index()]
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (row, column) = self.grid();
        write!(f, "{}{}", char::from(b'a' + column as u8), 17 - row)
    }
}

impl FromStr for Point {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let parse = || {
            let column = text.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
            let row = 17_usize.checked_sub(text.get(1..)?.parse().ok()?)?;
            Self::at(row, column.into())
        };
        parse().ok_or_else(|| UnknownWord(text.into()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

impl FromStr for Move {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let (from, to) = text.split_once('-').ok_or_else(|| UnknownWord(text.into()))?;
        Ok(Self { from: from.parse()?, to: to.parse()? })
    }
}

/// The canonical text: six lines of five characters, front row first.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for cell in Cell::all() {
            if cell.column() == 0 && cell.row() > 0 {
                writeln!(f)?;
            }
            write!(f, "{}", self.at(cell).map_or(CAMP_SIGN, Rank::sign))?;
        }
        Ok(())
    }
}

/// The winning seats, as in `east+west`, or `draw` or `abandoned`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Won { winners, .. } => {
                let order = [Seat::South, Seat::North, Seat::East, Seat::West];
                let seats = order.into_iter().filter(|&seat| winners.contains(seat));
                f.write_str(&seats.map(Seat::word).collect::<Vec<_>>().join("+"))
            }
            Self::AgreedDraw | Self::QuietDraw => f.write_str("draw"),
            Self::Void { .. } => f.write_str("abandoned"),
        }
    }
}
