//! The winning chances over a game, and the fights that turned them.

use siguo_ai::{analysis, evaluation::WORTH, knowledge::Observer};
use siguo_rules::{GameState, PieceId, Rank, Seat};

use crate::{Perspective, Timeline};

const LEAST_SWING: f32 = 0.06;
/// Besides the flags.
const MOST_FIGHTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The step just after it.
    pub step: usize,
    /// For the side that is reviewed.
    pub is_good: bool,
    /// The change in its chances. A flag has none: it was usually lost some moves before it fell.
    pub swing: Option<f32>,
}

/// For each step, the score that the seat's side could expect with every rank known.
pub fn chances(timeline: &Timeline, seat: Seat) -> Vec<f32> {
    let mut view = timeline.view(0, Perspective::FaceUp);
    let mut observer = Observer::of(&view);
    let chance = |step| {
        observer.follow(&view);
        let chance = analysis::win_chance(&view, &observer, seat, 0);
        view.extend(timeline.events_after(step).iter().copied());
        chance
    };
    (0..=timeline.last_step()).map(chance).collect()
}

/// Every flag that was taken, and the fights that moved the chances most and the way that their losses point.
pub fn turning_points(timeline: &Timeline, seat: Seat, chances: &[f32]) -> Vec<TurningPoint> {
    let game = timeline.view(timeline.last_step(), Perspective::FaceUp);
    let (side, mut flags, mut fights) = (game.rules().side(seat), Vec::new(), Vec::new());
    let gain = |id: PieceId, fell: bool| {
        let worth = game.piece(id).rank.filter(|_| fell).map_or(0.0, |rank| WORTH[rank.index()]);
        if side.contains(id.seat()) { -worth } else { worth }
    };
    for step in timeline.fights() {
        let played = game.moves()[timeline.moves_at(step) as usize - 1];
        let Some((defender, outcome)) = played.fight else { continue };
        let material =
            gain(played.piece, outcome.attacker_falls()) + gain(defender, outcome.defender_falls());
        let swing = chances[step] - chances[step - 1];
        if game.piece(defender).rank == Some(Rank::Flag) {
            flags.push(TurningPoint { step, is_good: !side.contains(defender.seat()), swing: None });
        } else if swing.abs() >= LEAST_SWING && swing * material > 0.0 {
            fights.push(TurningPoint { step, is_good: swing > 0.0, swing: Some(swing) });
        }
    }
    let size = |point: &TurningPoint| point.swing.map_or(0.0, f32::abs);
    fights.sort_by(|a, b| size(b).total_cmp(&size(a)));
    flags.extend(fights.into_iter().take(MOST_FIGHTS));
    flags.sort_by_key(|point| point.step);
    flags
}
