//! What a client is told at the start of a game and at its end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use siguo_rules::{BySeat, Entry, Millis, Rules, Seat, SeatSet, Spoken, TurnState};

use crate::{DealId, wire};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameStart {
    #[serde(with = "wire")]
    pub game: DealId,
    #[serde(with = "wire")]
    pub rules: Rules,
    /// Unix seconds.
    pub date: i64,
    /// The client's own. A spectator has none.
    #[serde(with = "wire")]
    pub seats: SeatSet,
    /// Those whose players show their hands to this spectator.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shown: Vec<Seat>,
    pub players: BTreeMap<Seat, Participant>,
    /// They bind the host to the armies, which only the game's end shows.
    #[serde(with = "wire")]
    pub commitments: BySeat<Option<Commitment>>,
    /// A move has been taken back, or a hint given.
    #[serde(default)]
    pub assisted: bool,
    /// It began from a replay.
    #[serde(default)]
    pub practice: bool,
    /// Those that the client has left with the table.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub marks: BTreeMap<Seat, BTreeMap<String, String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Participant {
    #[serde(default)]
    pub name: String,
    /// Its personality's word, if it is a computer of the table's.
    pub computer: Option<String>,
}

/// All that a client needs, beside the armies, to referee the game again and to keep it as a replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub first: Seat,
    #[serde(with = "wire")]
    pub actions: Vec<Entry>,
    #[serde(with = "wire")]
    pub salts: BySeat<Option<Salt>>,
    /// Of both sides.
    #[serde(default, with = "wire")]
    pub calls: Vec<Spoken>,
    /// Players who had been away for over two minutes at the end. Each has lost, whatever the result.
    #[serde(default, with = "wire")]
    pub absent: SeatSet,
    /// The game was skipped to its end, and from there each `marshal` played as a `general`.
    #[serde(default)]
    pub hurried: bool,
    #[serde(default)]
    pub assisted: bool,
    /// The people's, where they were hidden until now.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<Seat, String>,
}

/// The SHA-256 of a [`Salt`] and an army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(pub [u8; 32]);

/// Random, so that nobody can find an army by trying likely ones against its commitment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Salt(pub [u8; 16]);

/// Names a turn, so that a move which was held up is never played on a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnStamp {
    moves: u32,
    started: Millis,
}

impl TurnStamp {
    pub fn of(turn_state: &TurnState) -> Self {
        Self { moves: turn_state.moves, started: turn_state.turn_started }
    }
}
