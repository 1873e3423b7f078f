//! The reason that a hint gives for a move, from what its seat knows.

use crate::{
    ai::evaluation::{Exchange, Features, WORTH, worth},
    language::{Describe, Language},
    rules::{Move, Point, PointSet, Rank, Seat, movement},
    tr,
};

/// An enemy this many steps from a flag is a threat to it.
const RAID: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    TakesFlag,
    /// This one and the others with a number carry a chance, from 0 to 1.
    TriesFlag(f32),
    StopsRaid(Seat),
    ClearsMine(f32),
    Bombs,
    Wins(f32),
    Trades(f32),
    Probes,
    Guards(Seat),
    Escapes(Seat),
    Threatens(Seat),
    Advances(Seat),
    Camps,
    Prepares,
}

impl Reason {
    pub fn of(features: &Features, step: Move) -> Self {
        if features.enemies.contains(step.to) {
            of_attack(features, step)
        } else {
            of_quiet_move(features, step)
        }
    }
}

/// The flags of the seat's side that have an enemy near, each with how near and where.
fn raids<'a>(features: &'a Features) -> impl Iterator<Item = (Seat, u8, Point)> + 'a {
    features.rules.side(features.seat).iter().filter_map(|owner| {
        let (distance, raider) = features.fronts[owner].raider?;
        (distance <= RAID).then_some((owner, distance, raider))
    })
}

fn of_attack(features: &Features, Move { from, to }: Move) -> Reason {
    let (rank, chance) = (features.rank(from), |rank| features.chance(to, rank));
    let Exchange { wins, trades, .. } = Exchange::attacking(rank, features.odds(to));
    match raids(features).find(|&(.., raider)| raider == to) {
        _ if chance(Rank::Flag) == 1.0 => Reason::TakesFlag,
        _ if chance(Rank::Flag) > 0.0 => Reason::TriesFlag(chance(Rank::Flag)),
        Some((owner, ..)) => Reason::StopsRaid(owner),
        None if rank == Rank::Engineer && chance(Rank::Mine) >= 0.25 => {
            Reason::ClearsMine(chance(Rank::Mine))
        }
        None if rank == Rank::Bomb && worth(features.odds(to)) >= WORTH[Rank::Brigadier.index()] => {
            Reason::Bombs
        }
        None if wins >= 0.5 => Reason::Wins(wins),
        None if wins + trades >= 0.5 => Reason::Trades(wins + trades),
        None => Reason::Probes,
    }
}

fn of_quiet_move(features: &Features, Move { from, to }: Move) -> Reason {
    let (board, rank) = (features.board, features.rank(from));
    let others = features.occupied - PointSet::of(from);
    let in_reach = |at| (movement::reach(board, &others, at, false) & features.enemies) - board.headquarters;
    let threat = |at: Point| {
        let is_threat = |&enemy: &Point| Exchange::defending(rank, features.odds(enemy)).gain < -0.1;
        in_reach(at).iter().find(is_threat).filter(|_| !board.camps.contains(at))
    };
    let prey = |at: Point| {
        (in_reach(at) - board.camps)
            .iter()
            .find(|&enemy| Exchange::attacking(rank, features.odds(enemy)).gain > 0.1)
    };
    let nears = |seat: Seat| {
        let distances = &features.fronts[seat].distances;
        distances[to.index()] < distances[from.index()]
    };
    let guards = |&(owner, distance, raider): &(Seat, u8, Point)| {
        in_reach(to).contains(raider)
            || nears(owner) && features.fronts[owner].distances[to.index()] <= distance
    };
    let target = features.rules.enemies(features.seat).iter().find(|&enemy| {
        features.standing.contains(enemy)
            && nears(enemy)
            && to.home().is_some_and(|(owner, _)| owner == enemy)
    });
    (raids(features).find(guards).map(|(owner, ..)| Reason::Guards(owner)))
        .or(threat(from).filter(|_| threat(to).is_none()).map(|at| Reason::Escapes(features.id(at).seat())))
        .or(target.map(Reason::Advances))
        .or(prey(to).map(|at| Reason::Threatens(features.id(at).seat())))
        .unwrap_or(if board.camps.contains(to) { Reason::Camps } else { Reason::Prepares })
}

impl Describe for Reason {
    fn describe(&self, language: Language) -> String {
        let with_chance = |key, chance: f32| tr!(language, key, percent = (chance * 100.0).round());
        let with_seat = |key, seat: Seat| tr!(language, key, seat = seat.describe(language));
        match *self {
            Self::TakesFlag => tr!(language, "reason-takes-flag"),
            Self::TriesFlag(chance) => with_chance("reason-tries-flag", chance),
            Self::StopsRaid(seat) => with_seat("reason-stops-raid", seat),
            Self::ClearsMine(chance) => with_chance("reason-clears-mine", chance),
            Self::Bombs => tr!(language, "reason-bombs"),
            Self::Wins(chance) => with_chance("reason-wins", chance),
            Self::Trades(chance) => with_chance("reason-trades", chance),
            Self::Probes => tr!(language, "reason-probes"),
            Self::Guards(seat) => with_seat("reason-guards", seat),
            Self::Escapes(seat) => with_seat("reason-escapes", seat),
            Self::Threatens(seat) => with_seat("reason-threatens", seat),
            Self::Advances(seat) => with_seat("reason-advances", seat),
            Self::Camps => tr!(language, "reason-camps"),
            Self::Prepares => tr!(language, "reason-prepares"),
        }
    }
}
