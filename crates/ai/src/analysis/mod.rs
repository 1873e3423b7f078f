//! The strongest player's opinion, for hints and reviews. It is judged on the given view alone.

pub mod judgement;

mod comparison;
mod danger;
mod live;
mod outlook;
mod reason;

pub use danger::{Danger, dangers};
use fastrand::Rng;
pub use live::{Opinion, think};
pub use outlook::{Fight, Line, Outlook, Ranks, Toll};
pub use reason::{Claim, Reason};
use siguo_rules::{GameState, Move, PointSet, Seat, SeatSet, View};

use self::comparison::Comparison;
pub use super::search::ScoredMove;
use super::{
    Budget, Level,
    knowledge::{Beliefs, Observer},
    models::BUILT_IN,
    search::{Search, World},
};

const WORLDS: u16 = 24;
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
        if view.flip().is_some() {
            return Self { step, reason: None };
        }
        let comparison = with_search(view, view.turn_state().turn, &Observer::of(view), |search| {
            Comparison::new(search, step, PAIRS, &mut Rng::with_seed(0))
        });
        Self { step, reason: Reason::of(&comparison) }
    }
}

/// Lets `think` see all that a seat knows. `observer` has followed the view.
pub fn with_search<T>(view: &View, seat: Seat, observer: &Observer, think: impl FnOnce(&Search) -> T) -> T {
    think(&Search { view, seat, observer, beliefs: &Beliefs::observed(view, observer), models: &BUILT_IN })
}

/// The points of the last round's fights, where the survivors have had no turn to get away in.
pub fn contested(view: &View) -> PointSet {
    let mut points = PointSet::EMPTY;
    let mut have_moved = SeatSet::EMPTY;
    for played in view.moves().iter().rev().take(view.rules().seats().len() - 1) {
        let survivor = view.piece_at(played.step.to).filter(|_| played.fight.is_some());
        if survivor.is_some_and(|piece| !have_moved.contains(piece.id.seat())) {
            points.insert(played.step.to);
        }
        have_moved = have_moved.with(played.piece.seat());
    }
    points
}

/// The score that a seat's side can expect by what it knows: 1 for a win, ½ for a draw.
pub fn win_chance(view: &View, observer: &Observer, seat: Seat, seed: u64) -> f32 {
    let worlds = if view.pieces().all(|piece| piece.rank.is_some()) { 1 } else { WORLDS };
    with_search(view, seat, observer, |search| {
        let public = search.public_beliefs();
        let mut rng = Rng::with_seed(seed);
        let mut chance = || {
            let world = World::new(search, &public, &search.beliefs.sample(&mut rng));
            judgement::settled_chance(&world, contested(view), seat)
        };
        (0..worlds).map(|_| chance()).sum::<f32>() / f32::from(worlds)
    })
}
