//! The strongest player's opinion, for hints and reviews. It is judged on the given view alone.

mod danger;
mod reason;

pub use danger::{Danger, dangers};
pub use reason::Reason;

pub use super::search::ScoredMove;
use super::{
    Budget, Level, evaluation,
    evaluation::Features,
    knowledge::{Beliefs, Observer},
    models,
    search::Search,
};
use crate::rules::{Move, Seat, View};

const WORLDS: u16 = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub step: Move,
    pub reason: Reason,
}

impl Advice {
    /// For a seat on its turn.
    pub fn best(view: &View, seat: Seat, seed: u64) -> Option<Self> {
        Some(Self::of(view, seat, Level::Marshal.plain().seated(seat, seed, Budget::Full).choose(view)?))
    }

    pub fn of(view: &View, seat: Seat, step: Move) -> Self {
        Self::observed(view, &Observer::of(view), seat, step)
    }

    pub fn observed(view: &View, observer: &Observer, seat: Seat, step: Move) -> Self {
        let beliefs = Beliefs::observed(view, observer);
        Self { step, reason: Reason::of(&Features::of_view(view, seat, &beliefs, &observer.memory), step) }
    }
}

/// The moves worth a thought for a seat on its turn, and the legal move `also`, the best first.
/// Their scores are from the same worlds, so they can be compared with each other.
pub fn weigh(
    view: &View,
    observer: &Observer,
    seat: Seat,
    also: Move,
    budget: Budget,
    seed: u64,
) -> Vec<ScoredMove> {
    let beliefs = &Beliefs::observed(view, observer);
    let search = Search { view, seat, observer, beliefs, models: &models::BUILT_IN };
    if !search.is_its_turn() {
        return Vec::new();
    }
    let mut candidates = search.candidates(&|_| 0.0);
    if candidates.iter().all(|candidate| candidate.step != also) {
        candidates.push(ScoredMove {
            step: also,
            share: candidates.last().map_or(1.0, |last| last.share),
            score: 0.5,
        });
    }
    search.weigh(candidates, budget, &mut fastrand::Rng::with_seed(seed))
}

/// The score that a seat's side could expect between people, by what the view knows: 1 for a win, ½ for a draw.
pub fn win_chance(view: &View, seat: Seat, seed: u64) -> f32 {
    observed_win_chance(view, &Observer::of(view), seat, seed)
}

/// The same, where `observer` has followed `view` already.
pub fn observed_win_chance(view: &View, observer: &Observer, seat: Seat, seed: u64) -> f32 {
    let worlds = if view.pieces().all(|piece| piece.rank.is_some()) { 1 } else { WORLDS };
    let score = |position: &_| evaluation::score(&models::CHANCES, position, &observer.memory, seat);
    Beliefs::observed(view, observer).mean(view, worlds, &mut fastrand::Rng::with_seed(seed), score)
}
