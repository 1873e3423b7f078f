//! The shape of one home, as those who judge a layout speak of it.

use serde::{Deserialize, Serialize};
use siguo_rules::{BoardKind, Cell, Draft, Layout, Point, PointKind, Rank, Seat};

/// The two outer columns on one side, as their owner sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flank {
    Left,
    Right,
}

siguo_rules::enum_words!(Flank: Left = "left", Right = "right");
siguo_language::named_by_key!(Flank => "flank");

impl Flank {
    /// The middle column is on neither.
    pub fn of(cell: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|flank| flank.holds(cell))
    }

    pub const fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub const fn holds(self, cell: Cell) -> bool {
        match self {
            Self::Left => cell.column() < 2,
            Self::Right => cell.column() > 2,
        }
    }

    /// Its posts in the first four rows, the front corner first.
    pub fn posts(self) -> impl Iterator<Item = Cell> + Clone {
        let left = Cell::SLOTS.into_iter().filter(|&cell| Self::Left.holds(cell) && cell.row() <= 3);
        left.map(move |cell| if self == Self::Left { cell } else { cell.mirrored() })
    }
}

pub fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    let points = BoardKind::Cross.graph().neighbours(Point::in_home(Seat::South, cell));
    points.iter().filter_map(Point::home).filter(|&(seat, _)| seat == Seat::South).map(|(_, cell)| cell)
}

pub fn adjacent(a: Cell, b: Cell) -> bool {
    neighbours(a).any(|cell| cell == b)
}

pub fn behind(cell: Cell) -> Option<Cell> {
    (cell.row() + 1 < Cell::ROWS).then(|| Cell::new(cell.row() + 1, cell.column()))
}

/// Rows and columns apart, added up.
pub fn steps(a: Cell, b: Cell) -> usize {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column())
}

pub fn cells_of(draft: &Draft, rank: Rank) -> impl Iterator<Item = Cell> + use<> {
    draft.pieces().filter(move |&(_, found)| found == rank).map(|(cell, _)| cell)
}

/// Pieces that cannot move until an enemy clears a mine. Only one in the last row can be:
/// every cell of the row before it touches a camp.
pub fn walled_in(draft: &Draft) -> impl Iterator<Item = Cell> {
    let is_wall = |cell: Cell| cell.kind() == PointKind::Headquarters || draft.at(cell) == Some(Rank::Mine);
    let mobile = draft.pieces().filter(|(_, rank)| rank.is_mobile()).map(|(cell, _)| cell);
    mobile.filter(move |&cell| !is_wall(cell) && neighbours(cell).all(is_wall))
}

pub fn walls_in_a_piece(layout: &Layout) -> bool {
    walled_in(&Draft::from(*layout)).next().is_some()
}
