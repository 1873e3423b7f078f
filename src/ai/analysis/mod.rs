//! The strongest player's opinion, for hints and reviews. It is judged on the given view alone.

mod reason;

pub use reason::Reason;

pub use super::search::Weighed;
use super::{
    Budget, Level,
    judgement::{self, Outlook},
    knowledge::{Beliefs, Observer},
    models,
    search::Search,
};
use crate::rules::{Move, Position, Seat, View};

const WORLDS: u16 = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub step: Move,
    pub reason: Reason,
}

impl Advice {
    /// For a seat on its turn.
    pub fn best(view: &View, seat: Seat, seed: u64) -> Option<Self> {
        Some(Self::of(view, seat, Level::Marshal.seated(seat, seed).choose(view)?))
    }

    pub fn of(view: &View, seat: Seat, step: Move) -> Self {
        let observer = Observer::of(view);
        let beliefs = Beliefs::new(&models::BELIEFS, view, &observer);
        Self { step, reason: Reason::of(&Outlook::of_view(view, seat, &beliefs, &observer.memory), step) }
    }
}

/// The moves worth a thought for a seat on its turn, and the legal move `also`, the best first.
/// Their scores are from the same worlds, so they can be compared with each other.
pub fn weigh(view: &View, seat: Seat, also: Move, budget: Budget, seed: u64) -> Vec<Weighed> {
    let observer = Observer::of(view);
    let search =
        Search { view, seat, observer: &observer, beliefs: &Beliefs::new(&models::BELIEFS, view, &observer) };
    if !search.is_its_turn() {
        return Vec::new();
    }
    let mut candidates = search.candidates();
    if candidates.iter().all(|candidate| candidate.step != also) {
        candidates.push(Weighed {
            step: also,
            share: candidates.last().map_or(1.0, |last| last.share),
            score: 0.5,
        });
    }
    search.weigh(&mut candidates, budget, false, &mut fastrand::Rng::with_seed(seed));
    candidates
}

/// The score that a seat's side could expect between people, by what the view knows: 1 for a win, ½ for a draw.
pub fn win_chance(view: &View, seat: Seat, seed: u64) -> f32 {
    let (observer, mut rng) = (Observer::of(view), fastrand::Rng::with_seed(seed));
    let beliefs = Beliefs::new(&models::BELIEFS, view, &observer);
    let worlds = if view.pieces().all(|piece| piece.rank.is_some()) { 1 } else { WORLDS };
    let in_a_world = |_| {
        judgement::score(
            &models::CHANCES,
            &Position::of_view(view, &beliefs.sample(&mut rng)),
            &observer.memory,
            seat,
        )
    };
    (0..worlds).map(in_a_world).sum::<f32>() / f32::from(worlds)
}
