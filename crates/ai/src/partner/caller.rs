//! The calls that a computer makes, from what its seat knows.

use siguo_rules::{Call, Point, Rank, Seat};

use crate::evaluation::Features;

/// Its own turns between two calls. A cry for help may come after half of them.
const REST: u32 = 10;
/// In steps from a flag.
const PERIL: u8 = 3;

#[derive(Default)]
pub struct Caller {
    last: Option<Call>,
    turns: u32,
}

impl Caller {
    /// Once on each of its turns. It never makes the same call twice running.
    pub fn call(&mut self, features: &Features) -> Option<Call> {
        self.turns += 1;
        let is_in_peril = features.fronts[features.seat].raider.is_some_and(|(near, _)| near <= PERIL);
        let help = (is_in_peril && self.turns >= REST / 2).then_some(Call::Defend);
        let others = [mine, bomb, passage, weak_enemy].into_iter().filter(|_| self.turns >= REST);
        let mut calls = help.into_iter().chain(others.filter_map(|find| find(features)));
        let call = calls.find(|&call| Some(call) != self.last)?;
        *self = Self { last: Some(call), turns: 0 };
        Some(call)
    }
}

fn own<'a>(features: &'a Features, suits: impl Fn(Rank) -> bool + 'a) -> impl Iterator<Item = Point> + 'a {
    let afield = features.occupancy[features.seat] - features.board.headquarters;
    afield.iter().filter(move |&at| suits(features.rank(at)))
}

/// Steps from a point of an enemy's home to that enemy's flag.
fn steps_to_flag(features: &Features, at: Point) -> Option<u8> {
    let (owner, _) = at.home().filter(|_| !features.is_at_home(at))?;
    Some(features.fronts[owner].distances[at.index()])
}

/// A likely mine stands between a flag and one of its strong pieces, and no engineer of its own gets there.
fn mine(features: &Features) -> Option<Call> {
    let is_door =
        |&at: &Point| features.chance(at, Rank::Mine) >= 0.6 && steps_to_flag(features, at) == Some(1);
    let is_held_up = |&door: &Point| {
        let is_near = |at: Point| features.open_distances(door)[at.index()] <= 2;
        let rails = features.fronts[features.id(door).seat()].rails;
        own(features, |rank| rank <= Rank::Brigadier).any(is_near)
            && own(features, |rank| rank == Rank::Engineer).all(|at| !rails.contains(at))
    };
    features.enemies.iter().filter(is_door).find(is_held_up).map(Call::ClearMine)
}

/// A likely commander or general is loose in the partner's home, or anywhere once its own bombs are gone.
fn bomb(features: &Features) -> Option<Call> {
    let has_bomb = own(features, |rank| rank == Rank::Bomb).next().is_some();
    let is_target = |&at: &Point| {
        let is_with_partner = at.home().is_some_and(|(owner, _)| owner == features.seat.opposite());
        features.chance(at, Rank::Commander) + features.chance(at, Rank::General) >= 0.75
            && features.memory.moves[features.id(at).index()] > 0
            && (is_with_partner || !has_bomb)
    };
    (features.enemies - features.board.camps).iter().find(is_target).map(Call::Bomb)
}

/// In an enemy's home, a piece of the partner's that has never fought is ahead of its commander or general.
fn passage(features: &Features) -> Option<Call> {
    own(features, |rank| rank <= Rank::General).find_map(|leader| {
        let behind = steps_to_flag(features, leader)?;
        let blocks = |&at: &Point| {
            steps_to_flag(features, at).is_some_and(|ahead| ahead < behind)
                && features.memory.wins[features.id(at).index()] == 0
        };
        let partners = features.occupancy[features.seat.opposite()] - features.board.camps;
        (features.reach.from(leader) & partners).iter().find(blocks).map(Call::LetPass)
    })
}

/// One enemy has lost its commander and is well behind the other.
fn weak_enemy(features: &Features) -> Option<Call> {
    let size = |seat| features.occupancy[seat].len();
    let is_weak =
        |&enemy: &Seat| features.status[enemy].commander_fallen && size(enemy) + 4 <= size(enemy.opposite());
    let mut standing =
        features.rules.enemies(features.seat).iter().filter(|&enemy| features.standing.contains(enemy));
    standing.find(is_weak).map(Call::Attack)
}
