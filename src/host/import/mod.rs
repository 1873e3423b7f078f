//! Plays another program's replay at our own table, and holds each of its claims against the referee.

mod checker;
mod fault;
mod opened;
mod own;

use crate::{
    files::qq::Replay,
    rules::{Ending, Record},
};
use checker::Checker;
pub use fault::{Cause, Fault, describe_outcome, describe_result};
pub use opened::{Opened, open};
pub use own::{Refereed, judge, referee};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub moves: usize,
    pub fights: usize,
    /// The mover's legal moves, summed over all moves.
    pub choices: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checked {
    /// The whole game, or all of it before the fault.
    pub record: Record,
    pub tally: Tally,
    pub result: Result<Ending, Fault>,
}

pub fn check(replay: &Replay) -> Checked {
    let mut checker = Checker::new(replay.setup);
    let result = checker.follow(&replay.notes).and_then(|ending| match replay.damage {
        Some(damage) => Err(Cause::Damaged(damage)),
        None => ending.ok_or(Cause::NoEnding),
    });
    let (record, tally) = checker.into_verified();
    Checked { record, tally, result: result.map_err(|cause| Fault { after_moves: tally.moves, cause }) }
}
