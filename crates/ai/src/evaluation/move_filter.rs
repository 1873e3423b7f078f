//! Filters out the moves that lose something for certain and gain nothing.

use siguo_rules::{Move, PointKind, Rank, movement::Ground};

use super::{Exchange, Features, WORTH, worth};

/// A raider this near a flag is worth a bomb whatever it is.
const BOMB_A_RAIDER_WITHIN: u8 = 3;

/// The moves worth a thought: a certain flag if there is one, and all legal moves if none is sound.
pub fn sound_moves(features: &Features, keep_all: bool) -> Vec<Move> {
    let ground = Ground::new(&features.rules, &features.occupancy, features.seat);
    let (mut sound, mut unsound, mut winning) = (Vec::with_capacity(96), Vec::new(), Vec::new());
    let mut losing = Vec::new();
    let must_attack = features.quiet_moves_left == Some(1);
    for from in features.occupancy[features.seat] {
        let rank = features.rank(from);
        for to in ground.targets(from, rank) {
            let step = Move { from, to };
            if keep_all {
                sound.push(step);
            } else if features.enemies.contains(to) && features.chance(to, Rank::Flag) == 1.0 {
                winning.push(step);
            } else if must_attack && !features.enemies.contains(to) {
                losing.push(step);
            } else if is_waste(features, step, rank) {
                unsound.push(step);
            } else {
                sound.push(step);
            }
        }
    }
    [winning, sound, unsound, losing].into_iter().find(|moves| !moves.is_empty()).unwrap_or_default()
}

fn is_waste(features: &Features, step: Move, rank: Rank) -> bool {
    let back = Move { from: step.to, to: step.from };
    if !features.enemies.contains(step.to) {
        let shuffles = features.memory.recent[features.seat] == [Some(back), Some(step)];
        return shuffles || step.to.kind() == PointKind::Headquarters;
    }
    let odds = features.odds(step.to);
    if odds[Rank::Flag.index()] > 0.0 {
        return false;
    }
    let exchange = Exchange::attacking(rank, odds);
    let is_raider = features.raid_distance(step.to).is_some_and(|distance| distance <= BOMB_A_RAIDER_WITHIN);
    let may_open_a_flag = features.fronts[features.id(step.to).seat()].distances[step.to.index()] <= 2;
    let wastes_a_bomb =
        rank == Rank::Bomb && worth(odds) < WORTH[Rank::Colonel.index()] && !is_raider && !may_open_a_flag;
    step.to.kind() == PointKind::Headquarters || exchange.wins + exchange.trades == 0.0 || wastes_a_bomb
}
