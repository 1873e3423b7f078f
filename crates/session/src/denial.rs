//! Why a host says no, or goodbye.

use serde::{Deserialize, Serialize};
use siguo_career::NAME_LIMIT;
use siguo_language::{Describe, Language, tr};

use super::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum Denial {
    Malformed,
    TooFast,
    TooSlow,
    TooManyTables,
    NoSuchTable,
    TableFull,
    Locked,
    NoSeat,
    NameTooLong,
    ChatTooLong,
    ChatTooFast,
    SeatTaken,
    NotLeader,
    InGame,
    NotPlaying,
    /// Not a refusal: someone who saw this guest's army is no longer entitled to.
    LayoutSeen,
    Removed,
    Replaced,
    Left,
    Closed,
    /// This one is not in the first protocol, and answers only a request that is not either.
    NoCalls,
}

impl Describe for Denial {
    fn describe(&self, language: Language) -> String {
        let key = match self {
            Self::Malformed => "denial-malformed",
            Self::TooFast => "denial-too-fast",
            Self::TooSlow => "denial-too-slow",
            Self::TooManyTables => "denial-tables",
            Self::NoSuchTable => "denial-no-table",
            Self::TableFull => return tr!(language, "denial-table-full", limit = limits::MEMBERS),
            Self::Locked => "denial-locked",
            Self::NoSeat => "denial-no-seat",
            Self::NameTooLong => return tr!(language, "denial-name", limit = NAME_LIMIT),
            Self::ChatTooLong => return tr!(language, "denial-chat", limit = limits::CHAT),
            Self::ChatTooFast => "denial-chat-too-fast",
            Self::SeatTaken => "denial-seat-taken",
            Self::NotLeader => "denial-not-leader",
            Self::InGame => "denial-in-game",
            Self::NotPlaying => "denial-not-playing",
            Self::LayoutSeen => "denial-layout-seen",
            Self::Removed => "denial-removed",
            Self::Replaced => "denial-replaced",
            Self::Left => "denial-left",
            Self::Closed => "denial-closed",
            Self::NoCalls => "denial-no-calls",
        };
        tr!(language, key)
    }
}
