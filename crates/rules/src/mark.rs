//! A player's pencilled guesses about unknown pieces.

use std::collections::BTreeMap;

use super::{PieceId, Rank, SeenPiece};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Rank(Rank),
    Unsure,
    Beware,
    Big,
    Small,
}

impl Mark {
    pub fn all() -> impl Iterator<Item = Self> {
        Rank::ALL.into_iter().map(Self::Rank).chain([Self::Unsure, Self::Beware, Self::Big, Self::Small])
    }
}

/// Kept by piece, so a mark follows its piece and leaves the board with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(pub BTreeMap<PieceId, Mark>);

impl Marks {
    /// A piece that is known needs no guess.
    pub fn on(&self, piece: &SeenPiece) -> Option<Mark> {
        self.0.get(&piece.id).copied().filter(|_| piece.rank.is_none())
    }
}
