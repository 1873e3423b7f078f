//! The computer's play of the flip game. All that it is given is public, so it cannot know the next flip.

pub mod evaluation;
pub mod search;

mod greedy;
mod plain;

use fastrand::Rng;
pub use plain::Plain;
use siguo_rules::{GameState, Move, Seat, View, movement};

use self::search::{Effort, Search};
use crate::{Budget, Level, computer::GENERALS_NODES, net};

/// The share of its moves that `recruit` makes at random.
const RECRUITS_LAPSES: f32 = 0.3;
const OFFICER: Effort = Effort { depth: 1, flips: 6, noise: 0.08, ..Effort::UNLIMITED };
const COLONEL: Effort = Effort { depth: 2, flips: 4, noise: 0.03, ..Effort::UNLIMITED };

pub fn choose(level: Level, budget: Budget, view: &View, seat: Seat, rng: &mut Rng) -> Option<Move> {
    let effort = match level {
        Level::Recruit if rng.f32() < RECRUITS_LAPSES => return movement::random_move(view, seat, rng),
        Level::Recruit | Level::Soldier => return greedy::choose(view.flip()?, seat, rng),
        Level::Officer => OFFICER,
        Level::Colonel => COLONEL,
        Level::General => Effort::of(budget.at_most(GENERALS_NODES)),
        Level::Marshal => Effort::of(budget),
    };
    Search::new(&evaluation::WEIGHTS, effort).rank(view, seat, rng).first().map(|best| best.step)
}

/// The score that a seat can expect, once any exchange is over: 1 for a win, ½ for a draw.
pub fn chance(view: &View, seat: Seat) -> f32 {
    if let Some(ending) = view.turn_state().ending {
        return ending.score(seat).unwrap_or(0.5) as f32;
    }
    let logit = Search::new(&evaluation::WEIGHTS, Effort::UNLIMITED).settled(view);
    net::sigmoid(if view.turn_state().turn == seat { logit } else { -logit })
}
