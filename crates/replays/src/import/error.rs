//! Where a replay goes wrong, and why.

use siguo_language::{Describe, Language, tr};
use siguo_rules::{Defeat, Ending, Move, Outcome, Refusal, Seat};

use crate::qq::{Finish, RecordError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub struct CheckError {
    /// The sound moves before it.
    pub after_moves: usize,
    pub cause: Mismatch,
}

/// `recorded` is the file's word and `ruled` is the referee's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum Mismatch {
    IllegalMove { seat: Seat, step: Move, refusal: Refusal },
    WrongOutcome { step: Move, recorded: Option<Outcome>, ruled: Option<Outcome> },
    WrongFlag { step: Move },
    RefusedTimeout { seat: Seat, refusal: Refusal },
    WrongTimeoutCount { seat: Seat, recorded: u8, ruled: u8 },
    RefusedDefeat { seat: Seat, recorded: Defeat, refusal: Refusal },
    WrongDefeat { seat: Seat, recorded: Defeat },
    MissingDefeat { seat: Seat, ruled: Defeat },
    LeftStanding { seat: Seat },
    WrongEnding { recorded: Finish, ruled: Option<Ending> },
    RefusedAction { number: usize, seat: Seat, refusal: Refusal },
    WrongResult { stated: Ending, ruled: Option<Ending> },
    NoEnding,
    Damaged(RecordError),
}

impl Describe for CheckError {
    fn describe(&self, language: Language) -> String {
        let cause = self.cause.describe(language);
        match self.cause {
            Mismatch::IllegalMove { step, .. }
            | Mismatch::WrongOutcome { step, .. }
            | Mismatch::WrongFlag { step } => {
                let (number, step) = (self.after_moves + 1, step.to_string());
                tr!(language, "fault-in-move", number = number, step = step, cause = cause)
            }
            _ if self.after_moves == 0 => tr!(language, "fault-at-start", cause = cause),
            _ => tr!(language, "fault-after-move", number = self.after_moves, cause = cause),
        }
    }
}

impl Describe for Mismatch {
    fn describe(&self, language: Language) -> String {
        let say = |thing: &dyn Describe| thing.describe(language);
        match *self {
            Self::IllegalMove { seat, refusal, .. } => {
                tr!(language, "fault-illegal", seat = say(&seat), why = say(&refusal))
            }
            Self::WrongOutcome { recorded, ruled, .. } => {
                let (recorded, ruled) =
                    (describe_outcome(recorded, language), describe_outcome(ruled, language));
                tr!(language, "fault-outcome", recorded = recorded, ruled = ruled)
            }
            Self::WrongFlag { .. } => tr!(language, "fault-flag"),
            Self::RefusedTimeout { seat, refusal } => {
                tr!(language, "fault-timeout", seat = say(&seat), why = say(&refusal))
            }
            Self::WrongTimeoutCount { seat, recorded, ruled } => {
                tr!(language, "fault-timeout-count", seat = say(&seat), recorded = recorded, ruled = ruled)
            }
            Self::RefusedDefeat { seat, recorded, refusal } => {
                let (seat, recorded, why) = (say(&seat), say(&recorded), say(&refusal));
                tr!(language, "fault-defeat-refused", seat = seat, recorded = recorded, why = why)
            }
            Self::WrongDefeat { seat, recorded } => {
                tr!(language, "fault-defeat-wrong", seat = say(&seat), recorded = say(&recorded))
            }
            Self::MissingDefeat { seat, ruled } => {
                tr!(language, "fault-defeat-missing", seat = say(&seat), ruled = say(&ruled))
            }
            Self::LeftStanding { seat } => tr!(language, "fault-left-standing", seat = say(&seat)),
            Self::WrongEnding { recorded, ruled } => {
                let recorded = match recorded {
                    Finish::Win => tr!(language, "replay-decided"),
                    Finish::Draw => tr!(language, "replay-draw"),
                    Finish::Abandoned => tr!(language, "replay-abandoned"),
                };
                let ruled = ruled
                    .map_or_else(|| tr!(language, "replay-unfinished"), |end| describe_result(end, language));
                tr!(language, "fault-ending", recorded = recorded, ruled = ruled)
            }
            Self::RefusedAction { number, seat, refusal } => {
                tr!(language, "fault-action", number = number, seat = say(&seat), why = say(&refusal))
            }
            Self::WrongResult { stated, ruled } => {
                let in_full = |ending| format!("{} ({})", describe_result(ending, language), say(&ending));
                let ruled = ruled.map_or_else(|| tr!(language, "replay-unfinished"), in_full);
                tr!(language, "fault-ending", recorded = in_full(stated), ruled = ruled)
            }
            Self::NoEnding => tr!(language, "fault-no-ending"),
            Self::Damaged(RecordError::Cut { found, promised }) => {
                tr!(language, "fault-cut", found = found, promised = promised)
            }
            Self::Damaged(RecordError::BadRecord { number }) => {
                tr!(language, "fault-bad-record", number = number)
            }
        }
    }
}

pub fn describe_outcome(outcome: Option<Outcome>, language: Language) -> String {
    match outcome {
        None => tr!(language, "replay-no-fight"),
        Some(Outcome::AttackerWon) => tr!(language, "replay-attacker-won"),
        Some(Outcome::AttackerFell) => tr!(language, "replay-attacker-fell"),
        Some(Outcome::BothFell) => tr!(language, "replay-both-fell"),
    }
}

/// An ending in a few words, for a line about a replay.
pub fn describe_result(ending: Ending, language: Language) -> String {
    match ending {
        Ending::Won { winners, .. } => {
            let names: Vec<String> = winners.iter().map(|seat| language.compass(seat)).collect();
            tr!(language, "replay-won", seats = names.join(&tr!(language, "replay-partners-sign")))
        }
        Ending::AgreedDraw | Ending::QuietDraw | Ending::Deadlock => tr!(language, "replay-draw"),
        Ending::Void { .. } => tr!(language, "replay-abandoned"),
    }
}
