//! The pieces on the board, as input needs to know them.

use crate::{
    app::{
        art::Face,
        board::components::{At, Fallen, Owner, Selected},
        prelude::*,
    },
    rules::{Layout, LayoutError},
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
