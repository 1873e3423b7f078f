//! The winning chances over a game, and the fights that turned them.

use siguo_ai::{
    analysis::{contested, judgement, with_search},
    knowledge::Observer,
    search::World,
};
use siguo_rules::{GameState, PointSet, Position, Rank, Seat};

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

/// Shows `visit` each step with its real ranks, what each seat made of them, and the points that are being fought over.
pub fn each_world(timeline: &Timeline, mut visit: impl FnMut(usize, &World, PointSet)) {
    let ranks = timeline.ranks();
    let mut view = timeline.view(0, Perspective::FaceUp);
    let first = view.turn_state().turn;
    let start = timeline.knowledge(0, first);
    let mut world = with_search(&start, first, &Observer::of(&start), |search| {
        World::new(search, &search.public_beliefs(), &ranks)
    });
    for step in 0..=timeline.last_step() {
        // Timeouts, surrenders and another referee's rulings change a position too.
        world.position = Position::of_view(&view, &ranks);
        visit(step, &world, contested(&view));
        timeline.move_after(step).into_iter().for_each(|(_, made)| world.play(made));
        view.extend(timeline.events_after(step).iter().copied());
    }
}

/// For each step, the score that the seat's side could expect with every rank known.
pub fn chances(timeline: &Timeline, seat: Seat) -> Vec<f32> {
    let mut chances = Vec::new();
    each_world(timeline, |_, world, contested| {
        chances.push(judgement::settled_chance(world, contested, seat))
    });
    chances
}

/// Every flag that was taken, and the fights that moved the chances most. An exchange counts at its first fight.
pub fn turning_points(timeline: &Timeline, seat: Seat, chances: &[f32]) -> Vec<TurningPoint> {
    let game = timeline.view(timeline.last_step(), Perspective::FaceUp);
    let (side, mut flags, mut fights) = (game.rules().side(seat), Vec::new(), Vec::new());
    for step in timeline.fights() {
        let played = game.moves()[timeline.moves_at(step) as usize - 1];
        let Some((defender, _)) = played.fight else { continue };
        let swing = chances[step] - chances[step - 1];
        if game.piece(defender).rank == Some(Rank::Flag) {
            flags.push(TurningPoint { step, is_good: !side.contains(defender.seat()), swing: None });
        } else if swing.abs() >= LEAST_SWING {
            fights.push(TurningPoint { step, is_good: swing > 0.0, swing: Some(swing) });
        }
    }
    let size = |point: &TurningPoint| point.swing.map_or(0.0, f32::abs);
    fights.sort_by(|a, b| size(b).total_cmp(&size(a)));
    flags.extend(fights.into_iter().take(MOST_FIGHTS));
    flags.sort_by_key(|point| point.step);
    flags
}
