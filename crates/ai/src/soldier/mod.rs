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
use siguo_rules::{GameState, Move, Seat, View, contest, movement};

use super::computer::Bias;

/// Chance decides between moves that score within this of each other.
const WHIM: f32 = 1.0;
/// Quiet moves after which a game is going nowhere.
const STALLED: u32 = 40;
/// A side with less than this share of the strength on the board is behind.
const BEHIND: f32 = 0.42;
/// What a bias of one is worth to it, where a commander is worth 100.
const BIAS: f32 = 4.0;

pub struct Soldier(pub Seat);

impl Soldier {
    pub fn choose(&self, view: &View, bias: Bias, rng: &mut fastrand::Rng) -> Option<Move> {
        let assessment = Assessment::new(view, self.0);
        let scorer = Scorer::new(&assessment);
        let mut moves = movement::legal_moves(view, self.0);
        let attacks = |step: &Move| view.piece_at(step.to).is_some();
        if contest::must_attack(view) && moves.iter().any(attacks) {
            moves.retain(|step| attacks(step));
        }
        let scored =
            moves.into_iter().map(|step| (step, scorer.score(step) + WHIM * rng.f32() + BIAS * bias(step)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(step, _)| step)
    }

    pub fn accepts_draw(&self, view: &View) -> bool {
        let share = Assessment::new(view, self.0).share_of_strength();
        let turn_state = view.turn_state();
        let partner_offers =
            turn_state.offer.is_some_and(|offer| view.rules().partner(self.0) == Some(offer.by));
        let has_reason = partner_offers || turn_state.quiet_moves >= STALLED;
        share < if has_reason { 1.0 - BEHIND } else { BEHIND }
    }
}
