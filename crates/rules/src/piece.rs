//! A piece's identity.

use super::{Cell, Point, Seat, SeatSet};

/// Names a piece by the point on which it starts, which everyone can see, so an id tells no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PieceId(u8);

const ARMY: usize = Cell::SLOTS.len();

impl PieceId {
    pub const COUNT: usize = 4 * ARMY;

    pub fn army(seat: Seat) -> impl Iterator<Item = Self> + Clone {
        (0..ARMY).map(move |slot| Self((seat.index() * ARMY + slot) as u8))
    }

    /// Whole armies, as they stand before the first move.
    pub fn starts(seats: SeatSet) -> Vec<(Self, Point)> {
        seats.iter().flat_map(Self::army).map(|id| (id, id.start())).collect()
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// In whose home it starts. That is its owner but in the flip game, for which a view has the owner.
    pub const fn seat(self) -> Seat {
        Seat::ALL[self.index() / ARMY]
    }

    pub const fn slot(self) -> usize {
        self.index() % ARMY
    }

    pub const fn cell(self) -> Cell {
        Cell::SLOTS[self.slot()]
    }

    pub const fn start(self) -> Point {
        Point::in_home(self.seat(), self.cell())
    }
}
