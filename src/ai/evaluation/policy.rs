//! What the policy network is told about each move that a seat could make.

use super::{
    Exchange, Features, WORTH, move_filter,
    terrain::{FAR, open_distances},
    worth,
};
use crate::{
    ai::{knowledge::Odds, models::PolicyNet, net, net::Inputs},
    rules::{Cell, Mode, Move, Point, PointSet, Rank, movement},
};

const TABLE_INPUTS: u16 = 100;
const PIECE_INPUTS: u16 = 400;
pub const POLICY_INPUTS: u16 = 760;
const STEPS: usize = FAR as usize + 1;

pub struct Choices {
    pub moves: Vec<Move>,
    pub inputs: Inputs,
}

/// The piece about to move, and the enemy that it would best hunt.
struct Mover {
    at: Point,
    rank: Rank,
    prey: Option<(f32, Point)>,
}

impl Choices {
    /// Leaves out plain waste, unless told to `keep_all`.
    pub fn new(features: &Features, keep_all: bool) -> Self {
        let moves = move_filter::sound_moves(features, keep_all);
        let mut inputs = Inputs::default();
        inputs.values.reserve(moves.len() * 32);
        let enemy_army = describe_table(&mut inputs, features);
        for group in moves.chunk_by(|a, b| a.from == b.from) {
            let mover = describe_piece(&mut inputs, features, group[0].from, &enemy_army);
            group.iter().for_each(|&step| describe_move(&mut inputs, features, &mover, step));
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
    for (role, seat) in features.roles().into_iter().enumerate() {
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
        inputs.flag(false);
        inputs.value(worth(&army) / 5.0);
        inputs.value(army[Rank::Bomb.index()] / 2.0);
        inputs.value(army[Rank::Engineer.index()] / 3.0);
        inputs.value(army[Rank::General.index()]);
        inputs.flag(features.status[seat].commander_fallen);
        inputs.maybe(features.fronts[seat].raider.map(|(distance, _)| distance.into()), STEPS);
    }
    inputs.value((lead / 3.0).clamp(-1.5, 1.5));
    inputs.close(0, false, TABLE_INPUTS);
    enemy_army
}

fn describe_piece(inputs: &mut Inputs, features: &Features, at: Point, enemy_army: &Odds) -> Mover {
    let (rank, index, memory) = (features.rank(at), features.id(at).index(), features.memory);
    let appeal = |prey: Point| {
        let distance = open_distances(features.rules.board, prey)[at.index()];
        (Exchange::attacking(rank, features.odds(prey)).gain / f32::from(distance + 1), prey)
    };
    let prey = (features.enemies - features.board.headquarters - features.board.camps)
        .iter()
        .map(appeal)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let mover = Mover { at, rank, prey: prey.filter(|&(appeal, _)| appeal > 0.0) };

    inputs.start(TABLE_INPUTS);
    inputs.one_of(rank.index(), 10);
    inputs.value(WORTH[rank.index()]);
    inputs.magnitude(memory.moves[index].into(), 4);
    inputs.magnitude(memory.wins[index].into(), 3);
    inputs.flag(memory.turned_corner[index]);
    memory.recent[features.seat].iter().for_each(|step| inputs.flag(step.is_some_and(|step| step.to == at)));
    let rivals = Exchange::defending(rank, enemy_army);
    inputs.value(rivals.loses.min(1.0));
    inputs.value(rivals.loses.min(8.0) / 8.0);
    inputs.value(rivals.trades.min(4.0) / 4.0);
    inputs.value(mover.prey.map_or(0.0, |(appeal, _)| appeal * 5.0));
    describe_place(inputs, features, &mover, at);
    inputs.close(1, false, PIECE_INPUTS);
    mover
}

fn describe_move(inputs: &mut Inputs, features: &Features, mover: &Mover, step: Move) {
    let (board, memory, Move { from, to }) = (features.board, features.memory, step);
    inputs.start(PIECE_INPUTS);
    describe_place(inputs, features, mover, to);
    inputs.flag(board.neighbours(from).contains(to));
    let index = features.id(from).index();
    let shows_engineer =
        mover.rank == Rank::Engineer && !movement::reach(board, &features.occupied, from, false).contains(to);
    inputs.flag(shows_engineer && !memory.turned_corner[index]);
    inputs.flag(memory.last_step[index].is_some_and(|last| last.from == to));
    inputs.flag(memory.recent[features.seat][0] == Some(Move { from: to, to: from }));
    let gains = |distances: &[u8]| {
        (f32::from(distances[from.index()]) - f32::from(distances[to.index()])).clamp(-2.0, 2.0) / 2.0
    };
    inputs.value(mover.prey.map_or(0.0, |(_, prey)| gains(open_distances(features.rules.board, prey))));
    for (role, seat) in features.roles().into_iter().enumerate() {
        let front = seat.map(|seat| &features.fronts[seat]);
        inputs.value(front.map_or(0.0, |front| gains(&front.distances)));
        let raider = front.and_then(|front| front.raider).filter(|_| role % 2 == 0);
        inputs.value(raider.map_or(0.0, |(distance, at)| {
            gains(open_distances(features.rules.board, at)) * urgency(distance)
        }));
    }
    if features.enemies.contains(to) {
        let (odds, target) = (features.odds(to), features.id(to));
        let Exchange { wins, trades, loses, gain } = Exchange::attacking(mover.rank, odds);
        for value in
            [1.0, wins, trades, loses, gain * 2.0, gain.max(0.0) * 2.0, worth(odds), wins * wins * wins]
        {
            inputs.value(value);
        }
        for rank in [Rank::Commander, Rank::General, Rank::Engineer, Rank::Bomb, Rank::Mine, Rank::Flag] {
            inputs.value(odds[rank.index()]);
        }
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

fn urgency(distance: u8) -> f32 {
    2.0 / f32::from(distance.max(1))
}

/// What it is like for the mover to stand on a point.
fn describe_place(inputs: &mut Inputs, features: &Features, mover: &Mover, at: Point) {
    let (board, roles) = (features.board, features.roles());
    let zone = match at.home() {
        Some((owner, cell)) if features.standing.contains(owner) => {
            let cell = if features.fronts[owner].on_the_right { cell.mirrored() } else { cell };
            let role = roles.iter().position(|&role| role == Some(owner)).unwrap_or(0);
            [0, 1, 2, 1][role] * Cell::COUNT + cell.index()
        }
        Some((_, cell)) => 3 * Cell::COUNT + cell.row(),
        None => 3 * Cell::COUNT + Cell::ROWS + usize::from(at.grid().0 == 8) + usize::from(at.grid().1 == 8),
    };
    inputs.one_of(zone, 3 * Cell::COUNT + Cell::ROWS + 3);
    let in_camp = board.camps.contains(at);
    inputs.flag(in_camp);

    // Lines run both ways: whatever the mover would reach from here reaches it too.
    let gone = PointSet::of(mover.at);
    let reach = movement::reach(board, &(features.occupied - gone), at, false) - gone;
    inputs.value((reach - features.occupied).len() as f32 / 12.0);
    describe_enemies(inputs, features, mover.rank, reach & features.enemies, in_camp);
    describe_friends(inputs, features, at, (reach & features.occupied) - features.enemies);

    for (role, seat) in roles.into_iter().enumerate() {
        let front = seat.filter(|&seat| features.standing.contains(seat)).map(|seat| &features.fronts[seat]);
        let distance = front.map(|front| front.distances[at.index()]);
        inputs.maybe(
            distance.filter(|&distance| distance < if role % 2 == 0 { 5 } else { FAR }).map(usize::from),
            STEPS,
        );
        let raid = front
            .zip(front.and_then(|front| front.raider))
            .filter(|&(_, (near, _))| role % 2 == 0 && near <= 6);
        let Some((front, (near, raider))) = raid.filter(|&(_, (_, raider))| reach.contains(raider)) else {
            inputs.skip(4);
            continue;
        };
        let (held, struck) = (
            Exchange::defending(mover.rank, features.odds(raider)),
            Exchange::attacking(mover.rank, features.odds(raider)),
        );
        let blocks = f32::from(front.distances[at.index()] < near) * urgency(near);
        for value in
            [urgency(near), blocks, blocks * (1.0 - held.loses), urgency(near) * (1.0 - struck.loses)]
        {
            inputs.value(value);
        }
    }
}

fn describe_enemies(inputs: &mut Inputs, features: &Features, rank: Rank, enemies: PointSet, in_camp: bool) {
    let mut most = [0.0_f32; 14];
    for enemy in enemies {
        let (odds, id) = (features.odds(enemy), features.id(enemy));
        let (wins, has_moved) = (features.memory.wins[id.index()], features.memory.moves[id.index()] > 0);
        let mut seen = [0.0; 14];
        if !in_camp && !features.board.headquarters.contains(enemy) {
            let met = Exchange::defending(rank, odds);
            let is_fresh = features.memory.recent[id.seat()][0].is_some_and(|last| last.to == enemy);
            let moves_next = features.roles()[1] == Some(id.seat());
            let danger = met.loses + met.trades;
            let threat = [
                1.0,
                met.loses,
                met.trades,
                -met.gain * 2.0,
                danger * f32::from(has_moved),
                danger * f32::from(is_fresh),
                danger * f32::from(moves_next),
                f32::from(wins > 0),
            ];
            seen[..8].copy_from_slice(&threat);
        }
        if features.board.camps.contains(enemy) {
            seen[8] = 1.0;
        } else {
            let met = Exchange::attacking(rank, odds);
            let [flag, mine] = [Rank::Flag, Rank::Mine].map(|rank| odds[rank.index()]);
            seen[9..].copy_from_slice(&[1.0, met.wins, met.gain * 2.0, flag, mine]);
        }
        most = std::array::from_fn(|index| most[index].max(seen[index]));
    }
    most.into_iter().for_each(|value| inputs.value(value));
    inputs.value(enemies.len().saturating_sub(1) as f32 / 2.0);
}

fn describe_friends(inputs: &mut Inputs, features: &Features, at: Point, friends: PointSet) {
    let mut most = [0.0_f32; 7];
    for friend in friends - features.board.headquarters {
        let (odds, id) = (features.odds(friend), features.id(friend));
        let is_own = id.seat() == features.seat;
        let bomb = odds[Rank::Bomb.index()];
        let strength = (worth(odds) - bomb * WORTH[Rank::Bomb.index()]) * (1.0 - odds[Rank::Mine.index()]);
        let is_active = features.memory.recent[id.seat()][0].is_some_and(|last| last.to == friend);
        let is_in_its_way = features.rules.enemies(features.seat).iter().any(|enemy| {
            let distances = &features.fronts[enemy].distances;
            distances[at.index()] < distances[friend.index()]
        });
        let exposed = if features.board.camps.contains(friend) { 0.0 } else { worth(odds) };
        let seen = match is_own {
            true => [strength, bomb, exposed, 0.0, 0.0, 0.0, 0.0],
            false => [0.0, 0.0, 0.0, 1.0, strength, bomb, f32::from(is_active && is_in_its_way)],
        };
        most = std::array::from_fn(|index| most[index].max(seen[index]));
    }
    most.into_iter().for_each(|value| inputs.value(value));
}
