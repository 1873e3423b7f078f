//! Who stands better by the armies and the flags, in a position in which every rank is known or guessed.

use siguo_rules::{Mode, PieceId, PointSet, Position, Rank, Seat};

use super::{Exchange, Features, WORTH, terrain::FAR};
use crate::{
    knowledge::{Memory, Odds, certain},
    net,
    net::Inputs,
};

/// The last says that the two sides are not equal players.
pub const VALUE_INPUTS: u16 = 400;

/// The position from the side of the seat to move.
pub fn situation(position: &Position, memory: &Memory) -> Inputs {
    describe(&Features::of_position(position, &true_odds(position), memory))
}

pub fn true_odds(position: &Position) -> [Odds; PieceId::COUNT] {
    let mut odds = [[0.0; Rank::COUNT]; PieceId::COUNT];
    position.pieces().for_each(|(id, rank, _)| odds[id.index()] = certain(rank));
    odds
}

pub(super) fn describe(features: &Features) -> Inputs {
    let mut inputs = Inputs::default();
    inputs.values.reserve(256);
    inputs.one_of(features.turn_state.moves as usize / 40, 6);
    inputs.value((features.drawing_moves() / 70.0).min(1.0).powi(2));
    inputs.flag(features.rules.partner(features.seat).is_none());
    inputs.flag(features.rules.mode == Mode::Open);
    inputs.values(features.pressure_to_attack());

    let mut sides = [[0.0_f32; Rank::COUNT]; 2];
    for (role, seat) in features.roles.into_iter().enumerate() {
        inputs.start(20 + role as u16 * 80);
        if let Some(seat) = seat.filter(|&seat| features.standing.contains(seat)) {
            net::add_scaled(&mut sides[role % 2], &describe_seat(&mut inputs, features, seat), 1.0);
        }
    }
    inputs.start(340);
    // How many more pieces of at least each strength the mover's side has.
    let mut lead = 0.0;
    for rank in Rank::ALL {
        let more = sides[0][rank.index()] - sides[1][rank.index()];
        lead += more;
        inputs.value(more / 2.0);
        inputs.value(if rank <= Rank::Colonel { (lead / 2.0).clamp(-2.0, 2.0) } else { 0.0 });
    }
    let [ours, theirs] = sides.map(|army| super::worth(&army) + 0.5);
    inputs.value((ours / theirs).ln().clamp(-2.0, 2.0));
    for army in sides {
        inputs.maybe(army[..9].iter().position(|&count| count > 0.0), 6);
    }
    inputs.close(0, true, VALUE_INPUTS - 1);
    inputs
}

/// Returns how many pieces of each rank it has in play.
fn describe_seat(inputs: &mut Inputs, features: &Features, seat: Seat) -> [f32; Rank::COUNT] {
    let (board, enemies) = (features.board, features.enemies_of(seat));
    let in_play = features.occupancy[seat] - board.headquarters;
    let mut army = [0.0; Rank::COUNT];
    let [mut best_take, mut abroad, mut deep, mut camped_abroad, mut exposed, mut guard] = [0.0_f32; 6];
    let front = &features.fronts[seat];
    for at in in_play {
        let (rank, index) = (features.rank(at), features.id(at).index());
        let worth = WORTH[rank.index()];
        army[rank.index()] += 1.0;
        if !rank.is_mobile() {
            continue;
        }
        for prey in (features.reach.from(at) & enemies) - board.camps - board.headquarters {
            best_take = best_take.max(Exchange::attacking(rank, features.odds(prey)).gain);
        }
        match at.home() {
            Some((owner, cell))
                if features.rules.enemies(seat).contains(owner) && features.standing.contains(owner) =>
            {
                abroad += worth;
                deep += worth * f32::from(cell.row() >= 3);
                camped_abroad += f32::from(board.camps.contains(at)) / 2.0;
            }
            Some((owner, cell)) if owner == seat && cell.row() >= 2 => guard += worth,
            _ => {}
        }
        exposed += worth * f32::from(features.memory.wins[index] > 0 || features.memory.turned_corner[index]);
    }
    inputs.flag(true);
    inputs.flag(features.status[seat].commander_fallen);
    Rank::ALL.into_iter().for_each(|rank| inputs.value(army[rank.index()] / rank.count() as f32));
    let mobile = in_play.len() as f32 - army[Rank::Mine.index()];
    for value in [best_take * 2.0, abroad, deep, camped_abroad, exposed, guard / 2.0, 2.0 / (mobile + 1.0)] {
        inputs.value(value);
    }
    let gates: PointSet = in_play.iter().filter(|at| front.distances[at.index()] == 1).collect();
    inputs.one_of(gates.len(), 4);
    inputs.one_of(gates.iter().filter(|&at| features.rank(at) == Rank::Mine).count(), 4);

    if let Some((distance, at)) = front.raider {
        let rank = features.rank(at);
        let stoppers = (features.occupied - enemies - board.headquarters).iter().filter(|&own| {
            features.rank(own).is_mobile()
                && Exchange::attacking(features.rank(own), features.odds(at)).loses == 0.0
        });
        let nearest = stoppers.map(|own| features.open_distances(at)[own.index()]).min();
        let urgency = 2.0 / f32::from(distance);
        inputs.one_of(distance.into(), FAR.into());
        inputs.value(urgency * WORTH[rank.index()]);
        inputs.value(urgency * f32::from(rank == Rank::Engineer));
        inputs.value(urgency * f32::from(board.camps.contains(at)));
        inputs.value(urgency * f32::from(nearest.unwrap_or(6).min(6)) / 3.0);
        inputs.flag(nearest.is_none_or(|nearest| nearest > distance) && distance <= 4);
    }
    army
}
