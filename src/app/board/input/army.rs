//! The pieces on the board, as input needs to know them.

use siguo_rules::{Layout, LayoutError, PointSet, movement};

use crate::app::{
    art::Face,
    board::components::{At, Fallen, Owner, Selected},
    prelude::*,
};

type Standing = (Entity, &'static At, &'static Owner, &'static Face, Has<Selected>);

#[derive(SystemParam)]
pub struct Army<'w, 's>(Query<'w, 's, Standing, Without<Fallen>>);

impl Army<'_, '_> {
    pub fn at(&self, point: Point) -> Option<(Entity, Seat, Face)> {
        self.0
            .iter()
            .find(|(_, at, ..)| at.0 == point)
            .map(|(entity, _, owner, &face, _)| (entity, owner.0, face))
    }

    pub fn selected(&self) -> Option<Point> {
        self.0.iter().find(|&(.., is_selected)| is_selected).map(|(_, at, ..)| at.0)
    }

    /// Both points are in one home.
    pub fn check_swap(&self, first: Point, second: Point) -> Result<(), LayoutError> {
        let check = |from, to| match self.at(from) {
            Some((.., Face::Known(rank))) => check_placement(rank, to),
            _ => Ok(()),
        };
        check(first, second).and(check(second, first))
    }
}

pub fn check_placement(rank: Rank, at: Point) -> Result<(), LayoutError> {
    at.home().map_or(Ok(()), |(_, cell)| Layout::check_placement(rank, cell))
}

/// Where any seat's piece may go, as far as the view can tell. A hidden one is taken to be a plain soldier.
pub fn reach(view: &View, from: Point) -> PointSet {
    let piece = view.piece_at(from).filter(|_| !view.is_over());
    piece.map_or(PointSet::EMPTY, |piece| match view.flip() {
        Some(flip) => flip.targets(piece.owner, from).unwrap_or_default(),
        None => movement::Ground::of(view, piece.owner).targets(from, piece.rank.unwrap_or(Rank::Captain)),
    })
}

/// Whether a click on the point turns its piece up.
pub fn can_flip(view: &View, at: Point) -> bool {
    !view.is_over() && view.flip().is_some_and(|flip| flip.position.face_down().contains(at))
}
