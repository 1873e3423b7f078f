//! What the policy and the value both are told of a seat's situation, and of each of its pieces.

use siguo_rules::{Mode, Point, Rank};

use super::{
    Exchange, Features, WORTH,
    place::{Places, STEPS, urgency},
    worth,
};
use crate::{knowledge::Odds, net, net::Inputs};

/// Where the inputs of each part end.
pub const TABLE_INPUTS: u16 = 100;
pub const PIECE_INPUTS: u16 = 400;

/// Returns how many of each rank the enemies are expected to have.
pub fn describe_table(inputs: &mut Inputs, features: &Features) -> Odds {
    let mut enemy_army = [0.0; Rank::COUNT];
    let mut lead = 0.0;
    inputs.start(0);
    inputs.one_of(features.turn_state.moves as usize / 30, 8);
    inputs.value((features.drawing_moves() / 35.0).min(2.0));
    inputs.flag(features.rules.partner(features.seat).is_none());
    inputs.flag(features.rules.mode == Mode::Open);
    for (role, seat) in features.roles.into_iter().enumerate() {
        let Some(seat) = seat.filter(|&seat| features.standing.contains(seat)) else {
            inputs.flag(true);
            inputs.skip(5 + STEPS + 3);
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
        let front = &features.fronts[seat];
        inputs.maybe(front.raider.map(|(distance, _)| distance.into()), STEPS);
        let raid = front.raider.map_or(0.0, |(distance, at)| urgency(distance) * worth(features.odds(at)));
        inputs.values([raid, urgency(front.second_raider), front.engineer]);
    }
    inputs.value((lead / 3.0).clamp(-1.5, 1.5));
    inputs.flag(features.rules.mode == Mode::Partners);
    inputs.values(features.pressure_to_attack());
    inputs.value(features.memory.idleness(features.rules.enemies(features.seat)));
    inputs.end_part(TABLE_INPUTS);
    enemy_army
}

/// The last input of its part is left to the caller.
pub fn describe_piece(
    inputs: &mut Inputs,
    features: &Features,
    places: &mut Places,
    at: Point,
    enemy_army: &Odds,
) {
    let (rank, index, memory) = (features.rank(at), features.id(at).index(), features.memory);
    places.pick_up(at, rank);

    inputs.start(TABLE_INPUTS);
    inputs.one_of(rank.index(), Rank::COUNT);
    inputs.value(WORTH[rank.index()]);
    inputs.magnitude(memory.moves[index].into(), 4);
    inputs.magnitude(memory.wins[index].into(), 3);
    inputs.flag(memory.turned_corner[index]);
    memory.recent[features.seat].iter().for_each(|step| inputs.flag(step.is_some_and(|step| step.to == at)));
    let rivals = Exchange::defending(rank, enemy_army);
    inputs.values([rivals.loses.min(1.0), rivals.loses.min(8.0) / 8.0, rivals.trades.min(4.0) / 4.0]);
    places.describe(inputs, at);
    inputs.end_part(PIECE_INPUTS - 1);
}
