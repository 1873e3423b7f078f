//! How points, actions, layouts and results are written, in any language.

use std::{fmt, str::FromStr};

use super::{Action, BoardKind, Cell, Defeat, Ending, Layout, Move, Point, Rank, Ruling, Seat, UnknownWord};

pub const CAMP_SIGN: char = '○';

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (row, column) = self.grid();
        write!(f, "{}{}", char::from(b'a' + column as u8), 17 - row)
    }
}

impl BoardKind {
    /// As the screen shows it. Files name a point of the classic board by its place on the cross, which leaves gaps.
    pub fn point_name(self, point: Point) -> String {
        let (row, column) = point.grid();
        match self {
            Self::Cross => point.to_string(),
            Self::Classic => {
                format!(
                    "{}{}",
                    char::from(b'a' + column as u8 - 6),
                    if row < 8 { 12 - row } else { 17 - row }
                )
            }
        }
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

const TRAP: &str = "trap";
const FORFEIT: &str = "forfeit";
const WORDS: [(&str, Action); 11] = [
    ("pass", Action::Pass),
    ("offer_draw", Action::OfferDraw),
    ("accept_draw", Action::AcceptDraw),
    ("refuse_draw", Action::RefuseDraw),
    ("surrender", Action::Surrender),
    ("leave", Action::Leave),
    ("ruled_blocked", Action::Ruling(Ruling::Blocked)),
    ("ruled_left", Action::Ruling(Ruling::Left)),
    ("ruled_draw", Action::Ruling(Ruling::Draw)),
    ("ruled_abandoned", Action::Ruling(Ruling::Abandoned)),
    ("play_on", Action::Ruling(Ruling::PlayOn)),
];

/// A move, as in `g6-g7`, or one word.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Move(step) => write!(f, "{step}"),
            Self::Ruling(Ruling::Trap(step)) => write!(f, "{step} {TRAP}"),
            Self::Forfeit(cause) => write!(f, "{FORFEIT} {cause}"),
            _ => f.write_str(
                WORDS.iter().find(|(_, listed)| listed == self).expect("every action has a word").0,
            ),
        }
    }
}

impl FromStr for Action {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        match text.split_once(' ') {
            Some((step, word)) if word.eq_ignore_ascii_case(TRAP) => {
                Ok(Self::Ruling(Ruling::Trap(step.parse()?)))
            }
            Some((word, cause)) if word.eq_ignore_ascii_case(FORFEIT) => {
                let cause = cause.parse().ok().filter(|&cause| Defeat::is_forfeit(cause));
                cause.map(Self::Forfeit).ok_or_else(|| UnknownWord(text.into()))
            }
            _ if let Some(&(_, action)) = WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)) => {
                Ok(action)
            }
            _ => text.parse().map(Self::Move),
        }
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
            Self::AgreedDraw | Self::QuietDraw | Self::Deadlock => f.write_str("draw"),
            Self::Void { .. } => f.write_str("abandoned"),
        }
    }
}
