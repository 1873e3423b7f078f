//! The weakest possible opponent, for the arena.

use siguo_rules::{Move, Seat, View, movement};

use super::Computer;

/// Picks among its legal moves with equal chances.
pub struct Random {
    seat: Seat,
    rng: fastrand::Rng,
}

impl Random {
    pub fn new(seat: Seat, seed: u64) -> Self {
        Self { seat, rng: fastrand::Rng::with_seed(seed) }
    }
}

impl Computer for Random {
    fn choose(&mut self, view: &View) -> Option<Move> {
        movement::random_move(view, self.seat, &mut self.rng)
    }

    fn accepts_draw(&mut self, _: &View) -> bool {
        false
    }
}
