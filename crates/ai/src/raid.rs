//! Proofs that a flag falls, with every rank known.

use std::cell::Cell;

use siguo_rules::{GameState, Point, PointSet, Position, Rank, Seat, SeatSet, movement};

use super::proof::after;

/// An attack on one seat's flag.
#[derive(Clone, Copy)]
pub struct Raid {
    pub victim: Seat,
    pub flag: Point,
    /// The points beside the flag.
    pub doors: PointSet,
}

impl Raid {
    /// Those on these seats for which an attacker is near enough.
    pub fn all_on(position: &Position, victims: SeatSet) -> impl Iterator<Item = Self> {
        let flags =
            position.pieces().filter(move |&(id, rank, _)| victims.contains(id.seat()) && rank == Rank::Flag);
        let raids = flags.map(|(id, _, flag)| Self {
            victim: id.seat(),
            flag,
            doors: position.board().neighbours(flag),
        });
        raids.filter(|raid| !raid.raiders(position).is_empty())
    }

    /// The attackers that stand at a door or can go to one.
    pub fn raiders(self, position: &Position) -> PointSet {
        let attackers = position.rules().enemies(self.victim).iter();
        let raiders = attackers.flat_map(|seat| position.occupancy()[seat].iter().map(move |at| (seat, at)));
        let gets_there = |&(seat, at): &(Seat, Point)| {
            movement::targets(position, seat, at)
                .is_ok_and(|to| to.contains(self.flag) || !(to & self.doors).is_empty())
        };
        raiders.filter(gets_there).map(|(_, at)| at).collect()
    }

    /// Whether it succeeds within so many turns against every defence. The attackers only go to the flag or a
    /// door, or pass, and the search gives up after `effort` positions. So a raid that fails here may yet work.
    pub fn succeeds(self, position: &Position, turns: u8, effort: &Cell<usize>) -> bool {
        let mover = position.turn_state().turn;
        if position.status(self.victim).defeat.is_some()
            || position.is_over()
            || turns == 0
            || effort.get() == 0
        {
            return position.status(self.victim).defeat.is_some();
        }
        effort.set(effort.get() - 1);
        let mut moves = position.legal_moves();
        let goes_on = |step| self.succeeds(&after(position, step), turns - 1, effort);
        if position.rules().side(self.victim).contains(mover) {
            // Fights at the doors are the likeliest defences.
            moves.sort_by_key(|step| !self.doors.contains(step.to));
            return moves.into_iter().all(goes_on);
        }
        let mut waiting = *position;
        waiting.pass();
        moves.iter().any(|step| step.to == self.flag)
            || moves.into_iter().filter(|step| self.doors.contains(step.to)).any(goes_on)
            || !self.raiders(position).is_empty() && self.succeeds(&waiting, turns - 1, effort)
    }
}
