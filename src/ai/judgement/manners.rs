//! Moves that no learnt player considers, because they lose something for certain and gain nothing.

use super::{Exchange, Outlook, WORTH, worth};
use crate::rules::{Move, PointKind, Rank, movement::Ground};

/// A raider this near a flag is worth a bomb whatever it is.
const BOMB_A_RAIDER_WITHIN: u8 = 3;

/// The moves worth a thought: a certain flag if there is one, and all legal moves if none is sound.
pub fn sound_moves(outlook: &Outlook, keep_all: bool) -> Vec<Move> {
    let ground = Ground::new(&outlook.rules, &outlook.occupancy, outlook.seat);
    let (mut sound, mut unsound, mut winning) = (Vec::with_capacity(96), Vec::new(), Vec::new());
    for from in outlook.occupancy[outlook.seat] {
        let rank = outlook.rank(from);
        for to in ground.targets(from, rank) {
            let step = Move { from, to };
            match () {
                () if keep_all => sound.push(step),
                () if outlook.enemies.contains(to) && outlook.chance(to, Rank::Flag) == 1.0 => {
                    winning.push(step)
                }
                () if is_waste(outlook, step, rank) => unsound.push(step),
                () => sound.push(step),
            }
        }
    }
    [winning, sound, unsound].into_iter().find(|moves| !moves.is_empty()).unwrap_or_default()
}

fn is_waste(outlook: &Outlook, step: Move, rank: Rank) -> bool {
    let back = Move { from: step.to, to: step.from };
    if !outlook.enemies.contains(step.to) {
        let shuffles = outlook.memory.recent[outlook.seat] == [Some(back), Some(step)];
        return shuffles || step.to.kind() == PointKind::Headquarters;
    }
    let odds = outlook.odds(step.to);
    if odds[Rank::Flag.index()] > 0.0 {
        return false;
    }
    let exchange = Exchange::attacking(rank, odds);
    let is_raider = outlook.raid_distance(step.to).is_some_and(|distance| distance <= BOMB_A_RAIDER_WITHIN);
    let may_open_a_flag = outlook.fronts[outlook.id(step.to).seat()].distances[step.to.index()] <= 2;
    let wastes_a_bomb =
        rank == Rank::Bomb && worth(odds) < WORTH[Rank::Colonel.index()] && !is_raider && !may_open_a_flag;
    step.to.kind() == PointKind::Headquarters || exchange.wins + exchange.trades == 0.0 || wastes_a_bomb
}
