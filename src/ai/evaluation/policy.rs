//! What the policy network is told about each move that a seat could make.

use super::{
    Exchange, Features, WORTH, move_filter,
    place::{Places, STEPS, urgency},
    terrain::{Distances, FAR},
    worth,
};
use crate::{
    ai::{knowledge::Odds, models::PolicyNet, net, net::Inputs},
    rules::{Mode, Move, Point, Rank},
};

const TABLE_INPUTS: u16 = 100;
const PIECE_INPUTS: u16 = 400;
pub const POLICY_INPUTS: u16 = 760;

pub struct Choices {
    pub moves: Vec<Move>,
    pub inputs: Inputs,
}

/// The piece about to move, and the enemy that it would best hunt.
struct Mover {
    rank: Rank,
    prey: Option<(f32, Point)>,
}

impl Choices {
    /// Leaves out plain waste, unless told to `keep_all`.
    pub fn new(features: &Features, keep_all: bool) -> Self {
        let moves = move_filter::sound_moves(features, keep_all);
        let mut inputs = Inputs::default();
        inputs.values.reserve(moves.len() * 32 + 512);
        inputs.nodes.reserve(moves.len() + 24);
        let (enemy_army, mut places) = (describe_table(&mut inputs, features), Places::new(features));
        for group in moves.chunk_by(|a, b| a.from == b.from) {
            let mover = describe_piece(&mut inputs, features, &mut places, group[0].from, &enemy_army);
            group.iter().for_each(|&step| describe_move(&mut inputs, features, &mut places, &mover, step));
        }
        Self { moves, inputs }
    }

    /// The chance of each move. A lower temperature favours the best more.
    pub fn shares(&self, policy: &PolicyNet, temperature: f32) -> Vec<f32> {
        let mut scores = policy.outputs(&self.inputs).into_flattened();
        scores.iter_mut().for_each(|score| *score /= temperature);
        net::softmax(&mut scores);
        scores
    }

    /// Draws a move by its share. `None` if there is no move.
    pub fn sample(&self, policy: &PolicyNet, temperature: f32, rng: &mut fastrand::Rng) -> Option<Move> {
        self.moves.get(net::pick(&self.shares(policy, temperature), rng.f32())).copied()
    }
}

/// Returns how many of each rank the enemies are expected to have.
fn describe_table(inputs: &mut Inputs, features: &Features) -> Odds {
    let mut enemy_army = [0.0; Rank::COUNT];
    let mut lead = 0.0;
    inputs.one_of(features.turn_state.moves as usize / 30, 8);
    inputs.value((features.turn_state.quiet_moves as f32 / 35.0).min(2.0));
    inputs.flag(features.rules.partner(features.seat).is_none());
    inputs.flag(features.rules.mode == Mode::Open);
    for (role, seat) in features.roles.into_iter().enumerate() {
        let Some(seat) = seat.filter(|&seat| features.standing.contains(seat)) else {
            inputs.flag(true);
            inputs.skip(5 + STEPS);
            continue;
        };
        let mut army = [0.0; Rank::COUNT];
        (features.occupancy[seat] - features.board.headquarters)
            .iter()
            .for_each(|at| net::add_scaled(&mut army, features.odds(at), 1.0));
        let is_enemy = role % 2 == 1;
        net::add_scaled(&mut enemy_army, &army, f32::from(is_enemy));
        lead += worth(&army) * if is_enemy { -1.0 } else { 1.0 };
        let [_, generals, .., engineers, bombs, _, _] = army;
        inputs.values([0.0, worth(&army) / 5.0, bombs / 2.0, engineers / 3.0, generals]);
        inputs.flag(features.status[seat].commander_fallen);
        inputs.maybe(features.fronts[seat].raider.map(|(distance, _)| distance.into()), STEPS);
    }
    inputs.value((lead / 3.0).clamp(-1.5, 1.5));
    inputs.close(0, false, TABLE_INPUTS);
    enemy_army
}

fn describe_piece(
    inputs: &mut Inputs,
    features: &Features,
    places: &mut Places,
    at: Point,
    enemy_army: &Odds,
) -> Mover {
    let (rank, index, memory) = (features.rank(at), features.id(at).index(), features.memory);
    let gain = Exchange::gain_by(rank);
    let better = |best: (f32, Point), prey: Point| {
        let appeal = gain(features.odds(prey)) / f32::from(features.open_distances(prey)[at.index()] + 1);
        if appeal >= best.0 { (appeal, prey) } else { best }
    };
    let prey = (features.enemies - features.board.headquarters - features.board.camps)
        .iter()
        .fold((0.0, at), better);
    let mover = Mover { rank, prey: Some(prey).filter(|&(appeal, _)| appeal > 0.0) };
    places.pick_up(at, rank);

    inputs.start(TABLE_INPUTS);
    inputs.one_of(rank.index(), 10);
    inputs.value(WORTH[rank.index()]);
    inputs.magnitude(memory.moves[index].into(), 4);
    inputs.magnitude(memory.wins[index].into(), 3);
    inputs.flag(memory.turned_corner[index]);
    memory.recent[features.seat].iter().for_each(|step| inputs.flag(step.is_some_and(|step| step.to == at)));
    let rivals = Exchange::defending(rank, enemy_army);
    inputs.values([rivals.loses.min(1.0), rivals.loses.min(8.0) / 8.0, rivals.trades.min(4.0) / 4.0]);
    inputs.value(mover.prey.map_or(0.0, |(appeal, _)| appeal * 5.0));
    places.describe(inputs, at);
    inputs.close(1, false, PIECE_INPUTS);
    mover
}

fn describe_move(inputs: &mut Inputs, features: &Features, places: &mut Places, mover: &Mover, step: Move) {
    let (board, memory, Move { from, to }) = (features.board, features.memory, step);
    inputs.start(PIECE_INPUTS);
    places.describe(inputs, to);
    let index = features.id(from).index();
    inputs.values([
        f32::from(board.neighbours(from).contains(to)),
        // Only an engineer gets further, and so gives itself away.
        f32::from(!features.reach.from(from).contains(to) & !memory.turned_corner[index]),
        f32::from(memory.last_step[index].is_some_and(|last| last.from == to)),
        f32::from(memory.recent[features.seat][0] == Some(Move { from: to, to: from })),
    ]);
    let gains = |distances: &Distances| {
        f32::from((i16::from(distances[from.index()]) - i16::from(distances[to.index()])).clamp(-2, 2)) / 2.0
    };
    let mut progress = [0.0; 9];
    progress[0] = mover.prey.map_or(0.0, |(_, prey)| gains(features.open_distances(prey)));
    for (role, seat) in features.roles.into_iter().enumerate() {
        let Some(front) = seat.map(|seat| &features.fronts[seat]) else { break };
        progress[1 + 2 * role] = gains(&front.distances);
        if let Some((distance, at)) = front.raider.filter(|_| role % 2 == 0) {
            progress[2 + 2 * role] = gains(features.open_distances(at)) * urgency(distance);
        }
    }
    inputs.values(progress);
    if features.enemies.contains(to) {
        let (odds, target) = (features.odds(to), features.id(to));
        let Exchange { wins, trades, loses, gain } = Exchange::attacking(mover.rank, odds);
        inputs.values([
            1.0,
            wins,
            trades,
            loses,
            gain * 2.0,
            gain.max(0.0) * 2.0,
            worth(odds),
            wins * wins * wins,
        ]);
        let &[commander, general, .., engineer, bomb, mine, flag] = odds;
        inputs.values([commander, general, engineer, bomb, mine, flag]);
        inputs.value(1.0 - odds.iter().map(|share| share * share).sum::<f32>());
        inputs.magnitude(memory.moves[target.index()].into(), 3);
        inputs.magnitude(memory.wins[target.index()].into(), 3);
        inputs.flag(memory.recent[target.seat()][0].is_some_and(|last| last.to == to));
        let side = features.rules.side(features.seat).iter();
        let raid = side.map(|owner| features.fronts[owner].distances[to.index()]).min().unwrap_or(FAR);
        inputs.one_of(raid.into(), 7);
        inputs.value(urgency(raid) * (wins + trades));
    }
    inputs.close(2, true, POLICY_INPUTS);
}
