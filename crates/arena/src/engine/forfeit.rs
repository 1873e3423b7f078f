//! What an engine can do to lose its game off the board.

use std::time::Duration;

use siguo_language::{Describe, Language, tr};
use siguo_rules::Defeat;

use super::lines::LINE_LIMIT;

/// Before one answer.
pub const MOST_LINES: usize = 1_000_000;
/// In characters.
const QUOTED: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum Forfeit {
    Crashed,
    Stalled(Duration),
    LineTooLong,
    TooManyLines,
    /// These two have its answer.
    IllegalMove(String),
    IllegalLayout(String),
}

impl Forfeit {
    pub fn defeat(&self) -> Defeat {
        match self {
            Self::Crashed => Defeat::Crashed,
            Self::Stalled(_) => Defeat::OutOfTime,
            Self::LineTooLong | Self::TooManyLines => Defeat::Flooded,
            Self::IllegalMove(_) => Defeat::IllegalMove,
            Self::IllegalLayout(_) => Defeat::IllegalLayout,
        }
    }
}

impl Describe for Forfeit {
    fn describe(&self, language: Language) -> String {
        let start = |answer: &str| answer.chars().take(QUOTED).collect::<String>();
        match self {
            Self::Crashed => tr!(language, "forfeit-crashed"),
            Self::Stalled(limit) => tr!(language, "forfeit-stalled", millis = limit.as_millis() as u64),
            Self::LineTooLong => tr!(language, "engine-too-long", limit = LINE_LIMIT),
            Self::TooManyLines => tr!(language, "forfeit-flooded", limit = MOST_LINES),
            Self::IllegalMove(answer) => tr!(language, "forfeit-illegal", answer = start(answer)),
            Self::IllegalLayout(answer) => tr!(language, "forfeit-layout", answer = start(answer)),
        }
    }
}
