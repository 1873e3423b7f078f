//! How points, moves, layouts and results are written, in any language.

use std::{fmt, str::FromStr};

use super::{Cell, Ending, Layout, Move, Point, Rank, Seat, UnknownWord};

pub const CAMP_SIGN: char = '○';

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
