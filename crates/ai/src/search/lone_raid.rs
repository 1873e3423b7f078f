//! Whether one enemy piece, by itself, can force its way to a seat's flag.
//!
//! Only that piece and the seat's own army move, and all other pieces stand in the way. The raider always takes a
//! shortest way. The seat knows its own ranks, so the answer depends only on the raider's.

use siguo_rules::{
    Board, Move, Occupancy, Outcome, Point, PointSet, Rank, Rules, Seat, movement, movement::Ground,
};

use super::parameters::{LEAST_FEARED_ODDS, RAID_RISK, SUSPICION};
use crate::evaluation::Features;

/// Of the raider's own.
const MOST_MOVES: u8 = RAID_RISK.len() as u8;

#[derive(Clone, Copy)]
pub struct LoneRaid {
    rules: Rules,
    board: &'static Board,
    occupancy: Occupancy,
    victim: Seat,
    /// Of the victim's pieces.
    ranks: [Option<Rank>; Point::COUNT],
    /// Those of them that the raider beats, and lives.
    prey: PointSet,
    flag: Point,
    raider: Point,
    owner: Seat,
    rank: Rank,
}

impl LoneRaid {
    /// By the piece on `raider`, if it has this rank, against the seat that the features are of.
    pub fn new(features: &Features, raider: Point, rank: Rank) -> Option<Self> {
        let Features { rules, board, occupancy, seat: victim, .. } = *features;
        if !rank.is_mobile() || board.headquarters.contains(raider) {
            return None;
        }
        let flag = occupancy[victim].iter().find(|&at| features.chance(at, Rank::Flag) == 1.0)?;
        let owner = features.id(raider).seat();
        let (ranks, prey) = ([None; Point::COUNT], PointSet::EMPTY);
        let mut raid = Self { rules, board, occupancy, victim, ranks, prey, flag, raider, owner, rank };
        occupancy[victim].iter().for_each(|at| raid.put(at, features.rank(at)));
        Some(raid)
    }

    /// The moves that it needs if nobody hinders it, unless that is too many to call it a raid.
    pub fn length(&self) -> Option<u8> {
        self.shortest_ways(MOST_MOVES).map(|(length, _)| length)
    }

    /// With the raider to move: whether it takes the flag, whatever the victim does.
    pub fn succeeds(&self) -> bool {
        self.succeeds_within(MOST_MOVES)
    }

    /// Whether the raid fails after this move of the victim's. A piece that attacks anything else is taken to fall.
    pub fn is_stopped_by(&self, step: Move) -> bool {
        self.fails_after(step, MOST_MOVES)
    }

    fn reach(&self, from: Point) -> PointSet {
        let occupied = self.occupancy.all() - PointSet::of(self.raider);
        movement::reach(self.board, &occupied, from, self.rank == Rank::Engineer)
    }

    /// Their length, and where their first moves end. Lines run both ways, so they are found from the flag.
    fn shortest_ways(&self, most: u8) -> Option<(u8, PointSet)> {
        let walls = (self.occupancy.all() - (self.prey - self.board.camps)) | self.board.headquarters;
        let first_moves = self.reach(self.raider);
        let mut ring = PointSet::of(self.flag);
        let mut seen = ring;
        for length in 1..=most {
            if length > 1 {
                ring = ring.iter().fold(PointSet::EMPTY, |all, at| all | self.reach(at)) - walls - seen;
                seen |= ring;
            }
            if !(ring & first_moves).is_empty() {
                return Some((length, ring & first_moves));
            }
        }
        None
    }

    fn succeeds_within(&self, moves: u8) -> bool {
        let forces = |to: Point| {
            let mut next = Self { raider: to, ..*self };
            next.remove(to);
            next.occupancy[self.owner].remove(self.raider);
            next.occupancy[self.owner].insert(to);
            !next.can_be_stopped(moves - 1)
        };
        self.shortest_ways(moves).is_some_and(|(length, firsts)| length == 1 || firsts.iter().any(forces))
    }

    /// With the victim to move, and so many moves left to the raider.
    fn can_be_stopped(&self, moves: u8) -> bool {
        let ground = Ground::new(&self.rules, &self.occupancy, self.victim);
        let targets =
            |from: Point| self.ranks[from.index()].map_or(PointSet::EMPTY, |rank| ground.targets(from, rank));
        let stoppers = self.occupancy[self.victim] - self.prey;
        if stoppers.iter().any(|from| targets(from).contains(self.raider)) {
            return true;
        }
        // Nothing can come between a flag and its neighbour.
        if self.board.neighbours(self.raider).contains(self.flag) {
            return false;
        }
        // A piece that the raider beats can only get in the way of its next move.
        let next_moves = self.reach(self.raider);
        stoppers.iter().chain(self.prey).any(|from| {
            let useful = if self.prey.contains(from) { targets(from) & next_moves } else { targets(from) };
            (useful - self.occupancy.all()).iter().any(|to| self.fails_after(Move { from, to }, moves))
        })
    }

    fn fails_after(&self, Move { from, to }: Move, moves: u8) -> bool {
        if to == self.raider && !self.prey.contains(from) {
            return true;
        }
        let mut next = *self;
        next.remove(from);
        if let Some(rank) = self.ranks[from.index()].filter(|_| !self.occupancy.all().contains(to)) {
            next.put(to, rank);
        }
        !next.succeeds_within(moves)
    }

    fn put(&mut self, at: Point, rank: Rank) {
        self.ranks[at.index()] = Some(rank);
        self.occupancy[self.victim].insert(at);
        if !Outcome::of(self.rank, rank).attacker_falls() {
            self.prey.insert(at);
        }
    }

    fn remove(&mut self, at: Point) {
        self.ranks[at.index()] = None;
        self.occupancy[self.victim].remove(at);
        self.prey.remove(at);
    }
}

/// The enemies that could take a seat's flag by themselves if it did nothing.
pub struct Fears(Vec<Raider>);

struct Raider {
    /// One for each rank with which it would, and the odds of that rank.
    raids: Vec<(LoneRaid, f32)>,
}

impl Fears {
    pub fn of(features: &Features) -> Self {
        let raider = |at: Point| {
            let likely =
                Rank::ALL.into_iter().zip(*features.odds(at)).filter(|&(_, odds)| odds >= LEAST_FEARED_ODDS);
            let raids = likely.filter_map(|(rank, odds)| Some((LoneRaid::new(features, at, rank)?, odds)));
            Raider { raids: raids.filter(|(raid, _)| raid.succeeds()).collect() }
        };
        // A piece that has not moved is on no raid.
        let has_moved = |&at: &Point| features.memory.moves[features.id(at).index()] > 0;
        Self(features.enemies.iter().filter(has_moved).map(raider).collect())
    }

    /// The chance that the worst of the raiders takes the flag after this move.
    pub fn risk_after(&self, step: Move) -> f32 {
        self.0.iter().map(|raider| raider.risk_after(step)).fold(0.0, f32::max)
    }
}

impl Raider {
    fn risk_after(&self, step: Move) -> f32 {
        let fit: f32 = self.raids.iter().map(|(_, odds)| odds).sum();
        let lift = SUSPICION / (1.0 + (SUSPICION - 1.0) * fit);
        let unstopped = self.raids.iter().filter(|(raid, _)| !raid.is_stopped_by(step));
        let risk = |raid: &LoneRaid| raid.length().map_or(0.0, |moves| RAID_RISK[usize::from(moves - 1)]);
        unstopped.map(|(raid, odds)| lift * odds * risk(raid)).sum()
    }
}
