//! What the policy network is told about each move that a seat could make.

use super::{
    Exchange, Outlook, WORTH, manners,
    terrain::{FAR, open_distances},
    worth,
};
use crate::{
    ai::{
        knowledge::Odds,
        net::{self, Inputs, Net},
    },
    rules::{Cell, Mode, Move, Point, PointSet, Rank, movement},
};

pub type PolicyNet = Net<64, 16, 1>;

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
    pub fn new(outlook: &Outlook, keep_all: bool) -> Self {
        let moves = manners::sound_moves(outlook, keep_all);
        let mut inputs = Inputs::default();
        inputs.values.reserve(moves.len() * 32);
        let enemy_army = describe_table(&mut inputs, outlook);
        for group in moves.chunk_by(|a, b| a.from == b.from) {
            let mover = describe_piece(&mut inputs, outlook, group[0].from, &enemy_army);
            group.iter().for_each(|&step| describe_move(&mut inputs, outlook, &mover, step));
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
}

/// Returns how many of each rank the enemies are expected to have.
fn describe_table(inputs: &mut Inputs, outlook: &Outlook) -> Odds {
    let mut enemy_army = [0.0; Rank::COUNT];
    let mut lead = 0.0;
    inputs.one_of(outlook.flow.moves as usize / 30, 8);
    inputs.value((outlook.flow.quiet_moves as f32 / 35.0).min(2.0));
    inputs.flag(outlook.rules.partner(outlook.seat).is_none());
    inputs.flag(outlook.rules.mode == Mode::Open);
    for (role, seat) in outlook.roles().into_iter().enumerate() {
        let Some(seat) = seat.filter(|&seat| outlook.standing.contains(seat)) else {
            inputs.flag(true);
            inputs.skip(5 + STEPS);
            continue;
        };
        let mut army = [0.0; Rank::COUNT];
        (outlook.occupancy[seat] - outlook.board.headquarters)
            .iter()
            .for_each(|at| net::add_scaled(&mut army, outlook.odds(at), 1.0));
        let is_enemy = role % 2 == 1;
        net::add_scaled(&mut enemy_army, &army, f32::from(is_enemy));
        lead += worth(&army) * if is_enemy { -1.0 } else { 1.0 };
        inputs.flag(false);
        inputs.value(worth(&army) / 5.0);
        inputs.value(army[Rank::Bomb.index()] / 2.0);
        inputs.value(army[Rank::Engineer.index()] / 3.0);
        inputs.value(army[Rank::General.index()]);
        inputs.flag(outlook.status[seat].commander_fallen);
        inputs.maybe(outlook.fronts[seat].raider.map(|(distance, _)| distance.into()), STEPS);
    }
    inputs.value((lead / 3.0).clamp(-1.5, 1.5));
    inputs.close(0, false, TABLE_INPUTS);
    enemy_army
}

fn describe_piece(inputs: &mut Inputs, outlook: &Outlook, at: Point, enemy_army: &Odds) -> Mover {
    let (rank, index, memory) = (outlook.rank(at), outlook.id(at).index(), outlook.memory);
    let appeal = |prey: Point| {
        let distance = open_distances(outlook.rules.board, prey)[at.index()];
        (Exchange::attacking(rank, outlook.odds(prey)).gain / f32::from(distance + 1), prey)
    };
    let prey = (outlook.enemies - outlook.board.headquarters - outlook.board.camps)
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
    memory.recent[outlook.seat].iter().for_each(|step| inputs.flag(step.is_some_and(|step| step.to == at)));
    let rivals = Exchange::defending(rank, enemy_army);
    inputs.value(rivals.loses.min(1.0));
    inputs.value(rivals.loses.min(8.0) / 8.0);
    inputs.value(rivals.trades.min(4.0) / 4.0);
    inputs.value(mover.prey.map_or(0.0, |(appeal, _)| appeal * 5.0));
    describe_place(inputs, outlook, &mover, at);
    inputs.close(1, false, PIECE_INPUTS);
    mover
}

fn describe_move(inputs: &mut Inputs, outlook: &Outlook, mover: &Mover, step: Move) {
    let (board, memory, Move { from, to }) = (outlook.board, outlook.memory, step);
    inputs.start(PIECE_INPUTS);
    describe_place(inputs, outlook, mover, to);
    inputs.flag(board.neighbours(from).contains(to));
    let index = outlook.id(from).index();
    let shows_engineer =
        mover.rank == Rank::Engineer && !movement::reach(board, &outlook.occupied, from, false).contains(to);
    inputs.flag(shows_engineer && !memory.turned_corner[index]);
    inputs.flag(memory.last_step[index].is_some_and(|last| last.from == to));
    inputs.flag(memory.recent[outlook.seat][0] == Some(Move { from: to, to: from }));
    let gains = |distances: &[u8]| {
        (f32::from(distances[from.index()]) - f32::from(distances[to.index()])).clamp(-2.0, 2.0) / 2.0
    };
    inputs.value(mover.prey.map_or(0.0, |(_, prey)| gains(open_distances(outlook.rules.board, prey))));
    for (role, seat) in outlook.roles().into_iter().enumerate() {
        let front = seat.map(|seat| &outlook.fronts[seat]);
        inputs.value(front.map_or(0.0, |front| gains(&front.distances)));
        let raider = front.and_then(|front| front.raider).filter(|_| role % 2 == 0);
        inputs.value(raider.map_or(0.0, |(distance, at)| {
            gains(open_distances(outlook.rules.board, at)) * urgency(distance)
        }));
    }
    if outlook.enemies.contains(to) {
        let (odds, target) = (outlook.odds(to), outlook.id(to));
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
        let raid = outlook
            .rules
            .side(outlook.seat)
            .iter()
            .map(|owner| outlook.fronts[owner].distances[to.index()])
            .min()
            .unwrap_or(FAR);
        inputs.one_of(raid.into(), 7);
        inputs.value(urgency(raid) * (wins + trades));
    }
    inputs.close(2, true, POLICY_INPUTS);
}

fn urgency(distance: u8) -> f32 {
    2.0 / f32::from(distance.max(1))
}

/// What it is like for the mover to stand on a point.
fn describe_place(inputs: &mut Inputs, outlook: &Outlook, mover: &Mover, at: Point) {
    let (board, roles) = (outlook.board, outlook.roles());
    let zone = match at.home() {
        Some((owner, cell)) if outlook.standing.contains(owner) => {
            let cell = if outlook.fronts[owner].on_the_right { cell.mirrored() } else { cell };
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
    let reach = movement::reach(board, &(outlook.occupied - gone), at, false) - gone;
    inputs.value((reach - outlook.occupied).len() as f32 / 12.0);
    describe_enemies(inputs, outlook, mover.rank, reach & outlook.enemies, in_camp);
    describe_friends(inputs, outlook, at, (reach & outlook.occupied) - outlook.enemies);

    for (role, seat) in roles.into_iter().enumerate() {
        let front = seat.filter(|&seat| outlook.standing.contains(seat)).map(|seat| &outlook.fronts[seat]);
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
            Exchange::defending(mover.rank, outlook.odds(raider)),
            Exchange::attacking(mover.rank, outlook.odds(raider)),
        );
        let blocks = f32::from(front.distances[at.index()] < near) * urgency(near);
        for value in
            [urgency(near), blocks, blocks * (1.0 - held.loses), urgency(near) * (1.0 - struck.loses)]
        {
            inputs.value(value);
        }
    }
}

fn describe_enemies(inputs: &mut Inputs, outlook: &Outlook, rank: Rank, enemies: PointSet, in_camp: bool) {
    let mut most = [0.0_f32; 14];
    for enemy in enemies {
        let (odds, id) = (outlook.odds(enemy), outlook.id(enemy));
        let (wins, has_moved) = (outlook.memory.wins[id.index()], outlook.memory.moves[id.index()] > 0);
        let mut seen = [0.0; 14];
        if !in_camp && !outlook.board.headquarters.contains(enemy) {
            let met = Exchange::defending(rank, odds);
            let is_fresh = outlook.memory.recent[id.seat()][0].is_some_and(|last| last.to == enemy);
            let moves_next = outlook.roles()[1] == Some(id.seat());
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
        if outlook.board.camps.contains(enemy) {
            seen[8] = 1.0;
        } else {
            let met = Exchange::attacking(rank, odds);
            seen[9..].copy_from_slice(&[
                1.0,
                met.wins,
                met.gain * 2.0,
                odds[Rank::Flag.index()],
                odds[Rank::Mine.index()],
            ]);
        }
        most = std::array::from_fn(|index| most[index].max(seen[index]));
    }
    most.into_iter().for_each(|value| inputs.value(value));
    inputs.value(enemies.len().saturating_sub(1) as f32 / 2.0);
}

fn describe_friends(inputs: &mut Inputs, outlook: &Outlook, at: Point, friends: PointSet) {
    let mut most = [0.0_f32; 7];
    for friend in friends - outlook.board.headquarters {
        let (odds, id) = (outlook.odds(friend), outlook.id(friend));
        let is_own = id.seat() == outlook.seat;
        let bomb = odds[Rank::Bomb.index()];
        let strength = (worth(odds) - bomb * WORTH[Rank::Bomb.index()]) * (1.0 - odds[Rank::Mine.index()]);
        let is_active = outlook.memory.recent[id.seat()][0].is_some_and(|last| last.to == friend);
        let is_in_its_way = outlook.rules.enemies(outlook.seat).iter().any(|enemy| {
            let distances = &outlook.fronts[enemy].distances;
            distances[at.index()] < distances[friend.index()]
        });
        let seen = match is_own {
            true => [
                strength,
                bomb,
                if outlook.board.camps.contains(friend) { 0.0 } else { worth(odds) },
                0.0,
                0.0,
                0.0,
                0.0,
            ],
            false => [0.0, 0.0, 0.0, 1.0, strength, bomb, f32::from(is_active && is_in_its_way)],
        };
        most = std::array::from_fn(|index| most[index].max(seen[index]));
    }
    most.into_iter().for_each(|value| inputs.value(value));
}
