//! What a piece on the railway hides from a run, worked out once so that listing moves need not walk the lines.

use super::{Point, PointSet};

/// Many pairs of points share a shadow. Storing each once keeps the table in the processor's nearest cache.
pub(super) struct Shadows {
    places: Box<[[u16; Point::COUNT]; Point::COUNT]>,
    distinct: Vec<PointSet>,
}

impl Default for Shadows {
    fn default() -> Self {
        Self { places: Box::new([[0; Point::COUNT]; Point::COUNT]), distinct: vec![PointSet::EMPTY] }
    }
}

impl Shadows {
    /// The points that a run from `from` cannot get to when there is a piece on `piece`.
    #[inline]
    pub fn behind(&self, from: Point, piece: Point) -> PointSet {
        self.distinct[usize::from(self.places[from.index()][piece.index()])]
    }

    /// Adds to a shadow, since a flank forks into two lines.
    pub fn add(&mut self, from: Point, piece: Point, hidden: PointSet) {
        let shadow = self.behind(from, piece) | hidden;
        let place = self.distinct.iter().position(|&known| known == shadow).unwrap_or_else(|| {
            self.distinct.push(shadow);
            self.distinct.len() - 1
        });
        self.places[from.index()][piece.index()] = place as u16;
    }
}
