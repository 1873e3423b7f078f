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
    NoMarshal,
    /// The club has set the table's seats and rules.
    Fixed,
    Veiled,
    /// The member is wanted at another table, which the hall names.
    Summoned,
    NotMember,
    NoLongerMember,
    NameTaken,
    NameBlank,
    /// Of a club or a tournament.
    TitleLength,
    BadCode,
    ClubClosed,
    TooManyNewcomers,
    Banned,
    Muted,
    NotOrganiser,
    NotFound,
    Private,
    NotHere,
    EntriesClosed,
    TooFewEntrants,
    NeedsPartner,
    ClubTrouble,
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
            Self::NoMarshal => tr!(language, "denial-no-marshal"),
            Self::Fixed => tr!(language, "denial-fixed"),
            Self::Veiled => tr!(language, "denial-veiled"),
            Self::Summoned => tr!(language, "denial-summoned"),
            Self::NotMember => tr!(language, "denial-not-member"),
            Self::NameTaken => tr!(language, "denial-name-taken"),
            Self::NameBlank => tr!(language, "denial-name-blank"),
            Self::BadCode => tr!(language, "denial-bad-code"),
            Self::ClubClosed => tr!(language, "denial-club-closed"),
            Self::TooManyNewcomers => tr!(language, "denial-too-many-newcomers"),
            Self::Banned => tr!(language, "denial-banned"),
            Self::Muted => tr!(language, "denial-muted"),
            Self::NotOrganiser => tr!(language, "denial-not-organiser"),
            Self::NotFound => tr!(language, "denial-not-found"),
            Self::Private => tr!(language, "denial-private"),
            Self::NotHere => tr!(language, "denial-not-here"),
            Self::EntriesClosed => tr!(language, "denial-entries-closed"),
            Self::TooFewEntrants => tr!(language, "denial-too-few-entrants"),
            Self::NeedsPartner => tr!(language, "denial-needs-partner"),
            Self::ClubTrouble => tr!(language, "denial-club-trouble"),
            Self::TitleLength => tr!(language, "denial-title-length", limit = limits::CLUB_NAME),
            Self::NoLongerMember => tr!(language, "denial-no-longer-member"),
            Self::Other => tr!(language, "denial-other"),
        }
    }
}
