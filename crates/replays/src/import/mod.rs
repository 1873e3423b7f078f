//! Plays another program's replay at our own table, and holds each of its claims against the referee.

mod checker;
mod error;
mod opened;
mod own;

use checker::Checker;
use siguo_rules::{Ending, Record, Setup};

use crate::qq::{Finish, Note, Replay};

pub use error::{CheckError, Mismatch, describe_outcome, describe_result};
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
    pub result: Result<Ending, CheckError>,
}

pub fn check(replay: &Replay) -> Checked {
    let checked = check_from(replay.setup, replay);
    let is_abandoned = replay.notes.contains(&Note::End(Finish::Abandoned));
    if checked.result.is_ok() || !is_abandoned {
        return checked;
    }
    // QQ can call a game abandoned on the very move that reaches the quiet limit, and its word stands. With a limit
    // one higher the record reaches that ending by itself, also when it is saved and read again.
    let mut setup = replay.setup;
    setup.rules.quiet_draw = setup.rules.quiet_draw.map(|limit| limit + 1);
    let later_limit = check_from(setup, replay);
    if later_limit.result.is_ok() && later_limit.tally == checked.tally { later_limit } else { checked }
}

fn check_from(setup: Setup, replay: &Replay) -> Checked {
    let mut checker = Checker::new(setup);
    let result = checker.follow(&replay.notes).and_then(|ending| match replay.damage {
        Some(damage) => Err(Mismatch::Damaged(damage)),
        None => ending.ok_or(Mismatch::NoEnding),
    });
    let (record, tally) = checker.into_verified();
    Checked { record, tally, result: result.map_err(|cause| CheckError { after_moves: tally.moves, cause }) }
}
