//! The strongest player's opinion, for hints and reviews. It is judged on the given view alone.

mod comparison;
mod danger;
mod live;
mod reason;

pub use comparison::{Comparison, Pair};
pub use danger::{Danger, dangers};
use fastrand::Rng;
use siguo_rules::{GameState, Move, Seat, View};

use super::{
    Budget, Level, evaluation,
    knowledge::{Beliefs, Observer},
    models,
    search::Search,
};

pub use live::{Opinion, think};
pub use reason::{Claim, Reason};

pub use super::search::ScoredMove;
const WORLDS: u16 = 48;
const PAIRS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub step: Move,
    /// What it does that letting the turn go would not.
    pub reason: Option<Reason>,
}

impl Advice {
    /// For a seat on its turn.
    pub fn best(view: &View, seat: Seat, seed: u64) -> Option<Self> {
        Some(Self::of(view, Level::Marshal.plain().seated(seat, seed, Budget::Full).choose(view)?))
    }

    pub fn of(view: &View, step: Move) -> Self {
        Self { step, reason: Reason::of(&compare(view, step, None)) }
    }
}

/// Legal moves of the seat to move, whose view it is.
pub fn compare(view: &View, step: Move, other: Option<Move>) -> Comparison {
    let (seat, observer) = (view.turn_state().turn, &Observer::of(view));
    let search = Search {
        view,
        seat,
        observer,
        beliefs: &Beliefs::observed(view, observer),
        models: &models::BUILT_IN,
    };
    Comparison::new(&search, step, other, None, PAIRS, &mut Rng::with_seed(0))
}

/// The score that a seat's side could expect between people, by what the view knows: 1 for a win, ½ for a draw.
pub fn win_chance(view: &View, observer: &Observer, seat: Seat, seed: u64) -> f32 {
    win_chance_by((&models::CHANCES, &models::BUILT_IN), view, observer, seat, seed)
}

/// The same, by other networks than the built-in ones.
pub fn win_chance_by(
    (chances, models): (&models::ValueNet, &models::Models),
    view: &View,
    observer: &Observer,
    seat: Seat,
    seed: u64,
) -> f32 {
    let worlds = if view.pieces().all(|piece| piece.rank.is_some()) { 1 } else { WORLDS };
    let score = |position: &_| evaluation::score(chances, position, &observer.memory, seat);
    Beliefs::new(models, view, observer).mean(view, worlds, &mut Rng::with_seed(seed), score)
}
