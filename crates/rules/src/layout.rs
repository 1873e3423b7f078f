//! How an army is deployed.

use serde::{Deserialize, Serialize};

use super::{Cell, PieceId, PointKind, Rank};

/// `language` has the messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutError {
    PieceInCamp(Cell),
    BombInFront(Cell),
    MineTooFarForward(Cell),
    FlagOutsideHeadquarters(Cell),
    WrongCount { rank: Rank, found: usize },
}

/// A legal deployment: one rank for each of [`Cell::SLOTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "[Rank; 25]", into = "[Rank; 25]")]
pub struct Layout([Rank; 25]);

impl Layout {
    pub fn new(ranks: [Rank; 25]) -> Result<Self, LayoutError> {
        for (rank, cell) in ranks.into_iter().zip(Cell::SLOTS) {
            Self::check_placement(rank, cell)?;
        }
        // With 25 pieces, one rank too few means another too many, which is easier to find.
        for rank in Rank::ALL {
            let found = ranks.iter().filter(|&&other| other == rank).count();
            if found > rank.count() {
                return Err(LayoutError::WrongCount { rank, found });
            }
        }
        Ok(Self(ranks))
    }

    pub fn check_placement(rank: Rank, cell: Cell) -> Result<(), LayoutError> {
        match rank {
            _ if cell.kind() == PointKind::Camp => Err(LayoutError::PieceInCamp(cell)),
            Rank::Bomb if cell.row() == 0 => Err(LayoutError::BombInFront(cell)),
            Rank::Mine if cell.row() < 4 => Err(LayoutError::MineTooFarForward(cell)),
            Rank::Flag if cell.kind() != PointKind::Headquarters => {
                Err(LayoutError::FlagOutsideHeadquarters(cell))
            }
            _ => Ok(()),
        }
    }

    /// Every legal layout is equally likely.
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut free: Vec<usize> = (0..Cell::SLOTS.len()).collect();
        let mut ranks = [Rank::Flag; 25];
        let mut army: Vec<Rank> = Rank::army().collect();
        // Flag, mines, bombs: each may stand wherever the one before may, so none is left without a cell.
        while let Some(rank) = army.pop() {
            rng.shuffle(&mut free);
            let fits = |&slot: &usize| Self::check_placement(rank, Cell::SLOTS[slot]).is_ok();
            let place = free.iter().position(fits).expect("the most restricted ranks go first");
            ranks[free.swap_remove(place)] = rank;
        }
        Self(ranks)
    }

    pub const fn ranks(&self) -> [Rank; 25] {
        self.0
    }

    pub fn at(&self, cell: Cell) -> Option<Rank> {
        cell.slot().map(|slot| self.0[slot])
    }

    pub const fn rank_of(&self, piece: PieceId) -> Rank {
        self.0[piece.slot()]
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Rank)> + Clone + use<> {
        Cell::SLOTS.into_iter().zip(self.0)
    }

    pub fn swapped(&self, a: Cell, b: Cell) -> Result<Self, LayoutError> {
        let slot = |cell: Cell| cell.slot().ok_or(LayoutError::PieceInCamp(cell));
        let mut ranks = self.0;
        ranks.swap(slot(a)?, slot(b)?);
        Self::new(ranks)
    }

    /// Every legal swap of two unlike pieces, with what it gives.
    pub fn swaps(self) -> impl Iterator<Item = ([Cell; 2], Self)> {
        let pairs = Cell::SLOTS
            .iter()
            .enumerate()
            .flat_map(|(at, &a)| Cell::SLOTS[..at].iter().map(move |&b| [a, b]));
        pairs.filter_map(move |[a, b]| {
            Some(([a, b], self.swapped(a, b).ok().filter(|&swapped| swapped != self)?))
        })
    }

    pub fn mirrored(&self) -> Self {
        Self(Cell::SLOTS.map(|cell| self.at(cell.mirrored()).expect("camps mirror to camps")))
    }
}

impl TryFrom<[Rank; 25]> for Layout {
    type Error = &'static str;

    fn try_from(ranks: [Rank; 25]) -> Result<Self, Self::Error> {
        Self::new(ranks).map_err(|_| "an illegal layout")
    }
}

impl From<Layout> for [Rank; 25] {
    fn from(layout: Layout) -> Self {
        layout.0
    }
}
