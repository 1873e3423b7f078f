//! Why a host says no, or goodbye.

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};

use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Denial {
    Malformed,
    UnknownRequest,
    TooFast,
    TooSlow,
    /// The host has too many connections, or too many from the client's address.
    Crowded,
    TooManyTables,
    NoSuchTable,
    /// The host has restarted, and cannot read the table's game until one of its guests is back.
    Sealed,
    TableFull,
    Locked,
    NoSeat,
    NameTooLong,
    ChatTooLong,
    ChatTooFast,
    SeatTaken,
    NotLeader,
    /// The table lacks the permission.
    NotAllowed,
    InGame,
    NotPlaying,
    /// The game's clock stands still.
    Stopped,
    NoCalls,
    Removed,
    Replaced,
    Left,
    Closed,
    /// A later release's reason.
    #[serde(other)]
    Other,
}

impl Describe for Denial {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Malformed => tr!(language, "denial-malformed"),
            Self::UnknownRequest => tr!(language, "denial-unknown-request"),
            Self::TooFast => tr!(language, "denial-too-fast"),
            Self::TooSlow => tr!(language, "denial-too-slow"),
            Self::Crowded => tr!(language, "denial-crowded"),
            Self::TooManyTables => tr!(language, "denial-tables"),
            Self::NoSuchTable => tr!(language, "denial-no-table"),
            Self::Sealed => tr!(language, "denial-sealed"),
            Self::TableFull => tr!(language, "denial-table-full", limit = limits::MEMBERS),
            Self::Locked => tr!(language, "denial-locked"),
            Self::NoSeat => tr!(language, "denial-no-seat"),
            Self::NameTooLong => tr!(language, "denial-name", limit = limits::NAME),
            Self::ChatTooLong => tr!(language, "denial-chat", limit = limits::CHAT),
            Self::ChatTooFast => tr!(language, "denial-chat-too-fast"),
            Self::SeatTaken => tr!(language, "denial-seat-taken"),
            Self::NotLeader => tr!(language, "denial-not-leader"),
            Self::NotAllowed => tr!(language, "denial-not-allowed"),
            Self::InGame => tr!(language, "denial-in-game"),
            Self::NotPlaying => tr!(language, "denial-not-playing"),
            Self::Stopped => tr!(language, "denial-stopped"),
            Self::NoCalls => tr!(language, "denial-no-calls"),
            Self::Removed => tr!(language, "denial-removed"),
            Self::Replaced => tr!(language, "denial-replaced"),
            Self::Left => tr!(language, "denial-left"),
            Self::Closed => tr!(language, "denial-closed"),
            Self::Other => tr!(language, "denial-other"),
        }
    }
}
