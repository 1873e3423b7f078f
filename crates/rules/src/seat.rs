//! The four seats, and containers keyed by them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// In clockwise order on a screen with south at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    South,
    West,
    North,
    East,
}

crate::enum_words!(Seat: South = "south", West = "west", North = "north", East = "east");

impl Seat {
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn clockwise(self, steps: usize) -> Self {
        Self::ALL[(self.index() + steps) % 4]
    }

    pub const fn opposite(self) -> Self {
        self.clockwise(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    Seat(Seat),
    Spectator,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BySeat<T>(pub [T; 4]);

impl<T> BySeat<T> {
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> {
        Seat::ALL.into_iter().zip(&self.0)
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "BySeat<bool>", into = "BySeat<bool>")]
pub struct SeatSet(u8);

impl SeatSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    pub const fn of(seat: Seat) -> Self {
        Self::EMPTY.with(seat)
    }

    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.index())
    }

    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & 1 << seat.index() != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::ALL.into_iter().filter(move |&seat| self.contains(seat))
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl From<BySeat<bool>> for SeatSet {
    fn from(members: BySeat<bool>) -> Self {
        Seat::ALL.into_iter().filter(|&seat| members[seat]).collect()
    }
}

impl From<SeatSet> for BySeat<bool> {
    fn from(set: SeatSet) -> Self {
        Self::from_fn(|seat| set.contains(seat))
    }
}
