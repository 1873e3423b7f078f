//! A move and a turn let go, played on in the same worlds.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_rules::{GameState, Move, Position, Rank, Seat};

use super::outlook::Line;
use crate::{
    evaluation::WORTH,
    search::{Search, World},
};

/// The lines after the move in question and after the other, in one world.
#[derive(Clone)]
pub struct Pair {
    pub start: Position,
    pub line: Line,
    pub other: Line,
}

pub struct Comparison(pub Vec<Pair>);

impl Pair {
    pub fn seat(&self) -> Seat {
        self.start.turn_state().turn
    }

    /// What the mover's side takes less what it loses, beyond the other line's.
    pub fn material(&self) -> f32 {
        let side = self.start.rules().side(self.seat());
        let signed =
            |(seat, rank): (Seat, Rank)| WORTH[rank.index()] * if side.contains(seat) { -1.0 } else { 1.0 };
        self.line.fallen().map(signed).sum::<f32>() - self.other.fallen().map(signed).sum::<f32>()
    }
}

impl Comparison {
    /// A move against a turn let go. The hidden ranks are guessed anew for each pair.
    pub fn new(search: &Search, step: Move, pairs: usize, rng: &mut Rng) -> Self {
        let (public, rngs) = (search.public_beliefs(), Vec::from_iter((0..pairs).map(|_| rng.fork())));
        let play = |mut rng: Rng| {
            let ranks = search.beliefs.sample(&mut rng);
            let world = World::new(search, &public, &ranks);
            let [line, other] =
                [Some(step), None].map(|first| Line::play(search, &world, first, rng.clone()));
            Pair { start: world.position, line, other }
        };
        Self(rngs.into_par_iter().map(play).collect())
    }

    pub fn mean(&self, value: impl Fn(&Pair) -> f32) -> f32 {
        self.0.iter().map(value).sum::<f32>() / self.0.len() as f32
    }
}
