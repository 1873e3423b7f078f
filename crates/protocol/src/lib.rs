//! The messages between a client and a table. `docs/reference/protocol.md` has an example of each.
//!
//! They are the same within one program and over a network, where each is a line of JSON. A reader
//! skips the fields, messages and events that it does not know, so adding one breaks no older program.

pub mod club;
pub mod limits;

mod denial;
mod game;
mod ids;
mod message;
mod request;
mod roster;
mod story;
mod wire;

pub use denial::Denial;
pub use game::{Commitment, GameResult, GameStart, Participant, Salt, TurnStamp};
pub use ids::{DealId, MemberId, TableId, Ticket};
pub use message::{Content, Line, PHRASES, ServerMessage};
pub use request::{Entrance, Goal, Request};
pub use roster::{DiskTrouble, Listing, Member, Permissions, Roster, Score, Stop};
use serde::{Serialize, de::DeserializeOwned};
pub use story::{ExportFormat, Fight, Motion, Settlement, Sighting, Step, Story};

/// Raised only for a change that a program cannot skip.
pub const VERSION: u16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Malformed,
    /// The message is about a table whose rules this program cannot play by.
    UnknownRules,
}

/// One line, without its end.
pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages are plain data")
}

pub fn decode<T: DeserializeOwned>(line: &[u8]) -> Result<T, DecodeError> {
    serde_json::from_slice(line).map_err(|error| match error.to_string().starts_with(wire::UNKNOWN_RULES) {
        true => DecodeError::UnknownRules,
        false => DecodeError::Malformed,
    })
}
