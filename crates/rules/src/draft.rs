//! A layout in the making, which may be unfinished or against the rules.

use super::{Cell, Layout, LayoutError, Rank};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Draft([Option<Rank>; Cell::COUNT]);

impl Draft {
    pub fn from_fn(mut rank: impl FnMut(Cell) -> Option<Rank>) -> Self {
        let mut draft = Self::default();
        Cell::all().for_each(|cell| draft.set(cell, rank(cell)));
        draft
    }

    pub fn at(&self, cell: Cell) -> Option<Rank> {
        self.0[cell.index()]
    }

    /// Unchecked, so that a bad file can be opened for repair.
    pub fn set(&mut self, cell: Cell, rank: Option<Rank>) {
        self.0[cell.index()] = rank;
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Rank)> + Clone + use<> {
        Cell::all().zip(self.0).filter_map(|(cell, rank)| Some((cell, rank?)))
    }

    pub fn count(&self, rank: Rank) -> usize {
        self.0.iter().filter(|&&placed| placed == Some(rank)).count()
    }

    /// How many of a rank are still to be placed.
    pub fn spare(&self, rank: Rank) -> usize {
        rank.count().saturating_sub(self.count(rank))
    }

    pub fn mirrored(&self) -> Self {
        Self::from_fn(|cell| self.at(cell.mirrored()))
    }

    /// Every piece that breaks a rule, by its place or by being one of too many.
    pub fn errors(&self) -> impl Iterator<Item = (Cell, LayoutError)> {
        self.pieces().filter_map(|(cell, rank)| {
            let found = self.count(rank);
            let surplus = (found > rank.count()).then_some(LayoutError::WrongCount { rank, found });
            Some((cell, Layout::check_placement(rank, cell).err().or(surplus)?))
        })
    }

    /// The layout, once it is whole and legal.
    pub fn finished(&self) -> Option<Layout> {
        let ranks: Vec<Rank> = Cell::SLOTS.iter().filter_map(|&cell| self.at(cell)).collect();
        Layout::new(ranks.try_into().ok()?).ok().filter(|_| self.errors().next().is_none())
    }
}

impl From<Layout> for Draft {
    fn from(layout: Layout) -> Self {
        Self::from_fn(|cell| layout.at(cell))
    }
}
