//! A cell of a home, a point of the board, and a move from one point to another.

use serde::{Deserialize, Serialize};

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PointKind {
    Post,
    Camp,
    Headquarters,
}

/// One of a home's 6 × 5 cells. Row 0 is the front and column 0 is on its owner's left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    pub const ROWS: usize = 6;
    pub const COLUMNS: usize = 5;
    pub const COUNT: usize = Self::ROWS * Self::COLUMNS;

    /// The 25 cells that start with a piece, front row first.
    pub const SLOTS: [Self; 25] = {
        let mut slots = [Self(0); 25];
        let (mut cell, mut slot) = (0, 0);
        while slot < slots.len() {
            if !matches!(Self(cell).kind(), PointKind::Camp) {
                slots[slot] = Self(cell);
                slot += 1;
            }
            cell += 1;
        }
        slots
    };

    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row < Self::ROWS && column < Self::COLUMNS);
        Self((row * Self::COLUMNS + column) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / Self::COLUMNS
    }

    pub const fn column(self) -> usize {
        self.index() % Self::COLUMNS
    }

    pub const fn kind(self) -> PointKind {
        match (self.row(), self.column()) {
            (1 | 3, 1 | 3) | (2, 2) => PointKind::Camp,
            (5, 1 | 3) => PointKind::Headquarters,
            _ => PointKind::Post,
        }
    }

    /// Its place in [`Self::SLOTS`]; a camp has none.
    pub fn slot(self) -> Option<usize> {
        Self::SLOTS.binary_search(&self).ok()
    }

    pub const fn mirrored(self) -> Self {
        Self::new(self.row(), Self::COLUMNS - 1 - self.column())
    }
}

/// One of the cross's 129 points. The classic board uses the south and north homes' 60.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Point(u8);

const HOME_POINTS: usize = 4 * Cell::COUNT;

impl Point {
    pub const COUNT: usize = HOME_POINTS + 9;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn in_home(seat: Seat, cell: Cell) -> Self {
        Self((seat.index() * Cell::COUNT + cell.index()) as u8)
    }

    /// The point at a row and column of the 17 × 17 grid, if there is one.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        const GRID: [[Option<Point>; 17]; 17] = {
            let mut grid = [[None; 17]; 17];
            let mut index = 0;
            while index < Point::COUNT {
                let point = Point::from_index(index);
                let (row, column) = point.grid();
                grid[row][column] = Some(point);
                index += 1;
            }
            grid
        };
        *GRID.get(row)?.get(column)?
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whose home it lies in, and where; the centre is nobody's.
    pub const fn home(self) -> Option<(Seat, Cell)> {
        if self.index() < HOME_POINTS {
            Some((Seat::ALL[self.index() / Cell::COUNT], Cell(self.0 % Cell::COUNT as u8)))
        } else {
            None
        }
    }

    /// Row and column, with row 0 on top.
    pub const fn grid(self) -> (usize, usize) {
        let Some((seat, cell)) = self.home() else {
            let centre = self.index() - HOME_POINTS;
            return (6 + centre / 3 * 2, 6 + centre % 3 * 2);
        };
        let (row, column) = (cell.row(), cell.column());
        match seat {
            Seat::South => (11 + row, 6 + column),
            Seat::West => (6 + column, 5 - row),
            Seat::North => (5 - row, 10 - column),
            Seat::East => (10 - column, 11 + row),
        }
    }

    pub const fn kind(self) -> PointKind {
        match self.home() {
            Some((_, cell)) => cell.kind(),
            None => PointKind::Post,
        }
    }
}

impl std::fmt::Debug for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

impl TryFrom<u8> for Point {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::all().nth(index.into()).ok_or("a point off the board")
    }
}

impl From<Point> for u8 {
    fn from(point: Point) -> Self {
        point.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    pub from: Point,
    pub to: Point,
}

impl Move {
    /// In the flip game, to turn a piece up is to move it to where it is.
    pub const fn flip(at: Point) -> Self {
        Self { from: at, to: at }
    }

    pub fn is_flip(self) -> bool {
        self.from == self.to
    }
}
