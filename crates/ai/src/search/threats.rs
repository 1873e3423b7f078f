//! Forced raids on flags, which a tree that follows the policy can overlook.

use std::cell::Cell;

use siguo_rules::{GameState, Move, Position};

use super::parameters::PROOF_TURNS;
use crate::{proof::after, raid::Raid};

/// The first move of the quickest raid that cannot be stopped.
pub fn attack(position: &Position, effort: usize) -> Option<Move> {
    let (enemies, effort) = (position.rules().enemies(position.turn_state().turn), &Cell::new(effort));
    let raids: Vec<Raid> = Raid::all_on(position, enemies).collect();
    let mut moves = position.legal_moves();
    moves.sort_by_key(|step| raids.iter().all(|raid| !raid.doors.contains(step.to)));
    (0..PROOF_TURNS).step_by(2).find_map(|turns| {
        let forces = |&step: &Move| {
            let next = after(position, step);
            raids.iter().any(|raid| raid.succeeds(&next, turns, effort))
                && is_safe(&next, position, turns, effort)
        };
        moves.iter().copied().find(forces)
    })
}

/// The first of `moves` after which no flag of the mover's side can be forced, or else the first of all.
pub fn defend(position: &Position, moves: &[Move], effort: usize) -> Option<Move> {
    let effort = &Cell::new(effort);
    let holds = |step: &&Move| is_safe(&after(position, **step), position, PROOF_TURNS, effort);
    // Once the effort is spent, no raid is found and every move seems safe.
    let safe = moves.iter().find(holds).filter(|_| effort.get() > 0);
    safe.or(moves.first()).copied()
}

fn is_safe(next: &Position, before: &Position, turns: u8, effort: &Cell<usize>) -> bool {
    let side = before.rules().side(before.turn_state().turn);
    Raid::all_on(next, side).all(|raid| !raid.succeeds(next, turns, effort))
}
