//! `soldier`: scores each legal move by rules of thumb and plays the best.
//!
//! It is the yardstick for every other level, so its play never changes: a test pins it, and it
//! shares no code with them. Its arithmetic is only + − × ÷, which is the same on every machine.

mod assessment;
mod guard;
mod guess;
mod influence;
mod odds;
mod preferences;
mod score;

use assessment::Assessment;
use score::Scorer;

use super::Computer;
use crate::rules::{GameState, Move, Seat, View, movement};

/// Chance decides between moves that score within this of each other.
const WHIM: f32 = 1.0;
/// Quiet moves after which a game is going nowhere.
const STALLED: u32 = 40;
/// A side with less than this share of the strength on the board is behind.
const BEHIND: f32 = 0.42;

pub struct Soldier {
    seat: Seat,
    rng: fastrand::Rng,
}

impl Soldier {
    pub fn new(seat: Seat, seed: u64) -> Self {
        Self { seat, rng: fastrand::Rng::with_seed(seed) }
    }
}

impl Computer for Soldier {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let assessment = Assessment::new(view, self.seat);
        let scorer = Scorer::new(&assessment);
        let moves = movement::legal_moves(view, self.seat).into_iter();
        let scored = moves.map(|step| (step, scorer.score(step) + WHIM * self.rng.f32()));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(step, _)| step)
    }

    fn accepts_draw(&mut self, view: &View) -> bool {
        let share = Assessment::new(view, self.seat).share_of_strength();
        let turn_state = view.turn_state();
        let partner_offers =
            turn_state.offer.is_some_and(|offer| view.rules().partner(self.seat) == Some(offer.by));
        let has_reason = partner_offers || turn_state.quiet_moves >= STALLED;
        share < if has_reason { 1.0 - BEHIND } else { BEHIND }
    }
}
