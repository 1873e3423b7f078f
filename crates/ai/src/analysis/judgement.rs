//! Who stands better, as players are told it: in the graph, the turning points, the settlement and the coach's findings.

use siguo_rules::{GameState, Move, Outcome, PointSet, Position, Seat, movement};

use crate::{
    evaluation::WORTH,
    models::{BUILT_IN, CHANCES},
    net,
    proof::after,
    search::World,
};

/// What the two opinions count: that of the network which has learnt from people's games, and that of the computer's own.
/// `measure chances` fits them to games of both kinds.
pub const WEIGHTS: Opinions = [0.28, 0.69];
/// An exchange that goes on for longer than this many turns is judged as it stands.
const LONGEST_EXCHANGE: usize = 12;

/// The logs of the odds that a side wins.
pub type Opinions = [f32; 2];

/// The score that the seat's side can expect: 1 for a win, ½ for a draw. `world` is taken as it stands,
/// which suits the end of a line that has been played out.
pub fn chance(world: &World, seat: Seat) -> f32 {
    result(world, seat).unwrap_or_else(|| weighed(opinions(world, seat)))
}

/// The same, once any exchange on the `contested` points is over, and whoever is to move.
pub fn settled_chance(world: &World, contested: PointSet, seat: Seat) -> f32 {
    settled_opinions(world, contested, seat).map_or_else(|score| score, weighed)
}

/// The error is the score of a game that is over by then.
pub fn settled_opinions(world: &World, contested: PointSet, seat: Seat) -> Result<Opinions, f32> {
    let mut world = world.clone();
    finish_exchange(&mut world, contested);
    result(&world, seat).map_or(Ok(()), Err)?;
    // To be on the move is worth a little, and that alone must not make the graph zigzag.
    let mut each = Vec::new();
    for _ in world.position.standing().iter() {
        each.extend((!world.position.is_over()).then(|| opinions(&world, seat)));
        world.position.pass();
    }
    Ok([0, 1].map(|index| each.iter().map(|opinions| opinions[index]).sum::<f32>() / each.len() as f32))
}

fn result(world: &World, seat: Seat) -> Option<f32> {
    world.position.turn_state().ending.map(|ending| ending.score(seat).unwrap_or(0.5) as f32)
}

fn weighed(opinions: Opinions) -> f32 {
    net::sigmoid(opinions[0] * WEIGHTS[0] + opinions[1] * WEIGHTS[1])
}

fn opinions(world: &World, seat: Seat) -> Opinions {
    let position = &world.position;
    let appraisal = world.appraisal();
    let of_mover =
        [CHANCES.outputs(&appraisal.situation)[0][0], appraisal.logit(BUILT_IN.under(position.rules()))];
    let is_to_move = position.rules().side(seat).contains(position.turn_state().turn);
    of_mover.map(|logit| if is_to_move { logit } else { -logit })
}

/// Each seat in turn strikes at a contested point if that pays. A piece whose own turn comes first gets away.
fn finish_exchange(world: &mut World, mut contested: PointSet) {
    for _ in 0..LONGEST_EXCHANGE {
        let position = world.position;
        contested = contested & position.occupancy().all();
        if contested.is_empty() || position.is_over() {
            return;
        }
        let strikes = position.legal_moves().into_iter().filter(|step| contested.contains(step.to));
        let best = strikes.map(|step| (step, net_gain(&position, step))).max_by(|a, b| a.1.total_cmp(&b.1));
        contested = contested - position.occupancy()[position.turn_state().turn];
        match best.filter(|&(_, gain)| gain > 0.0) {
            Some((step, _)) => world.play(step),
            None => world.position.pass(),
        }
    }
}

/// In commanders: what an attack takes, less what it loses at once.
fn gain(position: &Position, Move { from, to }: Move) -> f32 {
    let Some((attacker, defender)) = position.rank_at(from).zip(position.rank_at(to)) else { return 0.0 };
    let outcome = Outcome::of(attacker, defender);
    f32::from(outcome.defender_falls()) * WORTH[defender.index()]
        - f32::from(outcome.attacker_falls()) * WORTH[attacker.index()]
}

/// The same, less the best answer on that point.
pub(super) fn net_gain(position: &Position, step: Move) -> f32 {
    let next = after(position, step);
    let answers = next.pieces().filter(|&(id, _, from)| {
        movement::targets(&next, id.seat(), from).is_ok_and(|targets| targets.contains(step.to))
    });
    gain(position, step)
        - answers.map(|(.., from)| gain(&next, Move { from, to: step.to })).fold(0.0, f32::max)
}
