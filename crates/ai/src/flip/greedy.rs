//! `soldier`'s flip game: the best capture, or else safety, a camp, a flip, or a step towards prey.

use fastrand::Rng;
use siguo_rules::{
    BoardKind, Move, Point, Seat,
    flip::{Colour, Game, Position, Tile},
};

use super::evaluation::{gain, worth};
use crate::evaluation::open_distances;

/// Each in commanders.
const CAMP: f32 = 0.08;
const FLIP: f32 = 0.03;
const FLIP_BESIDE_OWN_CAMP: f32 = 0.02;
const STEP_NEARER: f32 = 0.01;
const WHIM: f32 = 0.005;

pub fn choose(game: &Game, seat: Seat, rng: &mut Rng) -> Option<Move> {
    let position = &game.position;
    let score = |step| position.colour_of(seat).map_or(0.0, |colour| score(position, colour, step));
    let scored = game.legal_moves(seat).into_iter().map(|step| (step, score(step) + WHIM * rng.f32()));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(step, _)| step)
}

fn score(position: &Position, colour: Colour, step: Move) -> f32 {
    let board = BoardKind::Classic.graph();
    if step.is_flip() {
        let guards = board.neighbours(step.to) & board.camps & position.face_up(colour);
        return FLIP + FLIP_BESIDE_OWN_CAMP * f32::from(!guards.is_empty());
    }
    let tile = Tile { colour, rank: position.rank(step.from) };
    let mut next = *position;
    next.play(step);
    let at_stake = |position: &Position, at: Point| {
        let attacks = position.steps(colour.other()).filter(|attack| attack.to == at);
        attacks.map(|attack| gain(position, attack)).fold(0.0, f32::max).min(worth(tile.rank))
    };
    let in_camp = |at| f32::from(board.camps.contains(at));
    let to_prey = |at: Point| {
        let enemies = (position.face_up(colour.other()) - board.camps).iter();
        let prey = enemies.filter(|&enemy| position.check_attack(tile, position.rank(enemy)).is_ok());
        prey.map(|enemy| open_distances(BoardKind::Classic)[enemy.index()][at.index()]).min()
    };
    gain(position, step) + at_stake(position, step.from) - at_stake(&next, step.to)
        + CAMP * (in_camp(step.to) - in_camp(step.from))
        + STEP_NEARER * f32::from(to_prey(step.to) < to_prey(step.from))
}
