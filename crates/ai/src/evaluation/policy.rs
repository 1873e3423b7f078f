//! What the policy network is told about each move that a seat could make.

use arrayvec::ArrayVec;
use siguo_rules::{Move, PieceId, Point, Rank};

use super::{
    Exchange, Features,
    army::{PIECE_INPUTS, TABLE_INPUTS, describe_piece, describe_table},
    move_filter,
    place::{Places, urgency},
    terrain::{Distances, FAR},
    worth,
};
use crate::{knowledge::Odds, models::PolicyNet, net, net::Inputs};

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

impl Mover {
    fn at(features: &Features, at: Point, preys: &[(Point, &Odds)]) -> Self {
        let rank = features.rank(at);
        let gain = Exchange::gain_by(rank);
        // Positive floats are in the order of their bits, and integers are compared without a branch.
        let key = |(place, (prey, odds)): (usize, &(Point, &Odds))| {
            let appeal = gain(odds) / f32::from(features.open_distances(*prey)[at.index()] + 1);
            i64::from(appeal.to_bits().cast_signed()) << 8 | place as i64
        };
        let best = preys.iter().enumerate().map(key).fold(0, i64::max);
        let prey = || (f32::from_bits((best >> 8) as u32), preys[best as usize % 256].0);
        Self { rank, prey: (best >> 8 > 0).then(prey) }
    }
}

impl Choices {
    /// Leaves out plain waste, unless told to `keep_all`.
    pub fn new(features: &Features, keep_all: bool) -> Self {
        let moves = move_filter::sound_moves(features, keep_all);
        let mut inputs = Inputs::default();
        inputs.values.reserve(moves.len() * 32 + 512);
        inputs.nodes.reserve(moves.len() + 24);
        let (enemy_army, mut places) = (describe_table(&mut inputs, features), Places::new(features));
        inputs.close(0, false, TABLE_INPUTS);
        let in_the_open = features.enemies - features.board.headquarters - features.board.camps;
        let preys: ArrayVec<_, { PieceId::COUNT }> =
            in_the_open.iter().map(|at| (at, features.odds(at))).collect();
        for group in moves.chunk_by(|a, b| a.from == b.from) {
            let mover = Mover::at(features, group[0].from, &preys);
            describe_piece(&mut inputs, features, &mut places, group[0].from, &enemy_army);
            inputs.value(mover.prey.map_or(0.0, |(appeal, _)| appeal * 5.0));
            inputs.close(1, false, PIECE_INPUTS);
            group.iter().for_each(|&step| describe_move(&mut inputs, features, &mut places, &mover, step));
        }
        Self { moves, inputs }
    }

    /// The log of each move's chance, but for a constant.
    pub fn scores(&self, policy: &PolicyNet) -> Vec<f32> {
        policy.outputs(&self.inputs).into_flattened()
    }

    /// The chance of each move. A lower temperature favours the best more.
    pub fn shares(&self, policy: &PolicyNet, temperature: f32) -> Vec<f32> {
        let mut scores = self.scores(policy);
        scores.iter_mut().for_each(|score| *score /= temperature);
        net::softmax(&mut scores);
        scores
    }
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
        let exposed = (features.reach.from(to) & features.occupancy[features.seat]) - board.camps;
        let loss = |own| -Exchange::defending(features.rank(own), odds).gain * 2.0;
        inputs.values([urgency(raid) * (wins + trades), exposed.iter().map(loss).fold(0.0, f32::max)]);
    }
    inputs.close(2, true, POLICY_INPUTS);
}
