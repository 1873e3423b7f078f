//! A table as its members see it, and as a server lists it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{BySeat, Millis, Rank, Rules, Seat, SeatSet};

use crate::{MemberId, Participant, TableId, wire};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    #[serde(with = "wire")]
    pub rules: Rules,
    pub permissions: Permissions,
    /// Partners may call to each other.
    pub calls: bool,
    pub locked: bool,
    pub leader: MemberId,
    pub members: Vec<Member>,
    /// By their personalities' words.
    #[serde(with = "wire")]
    pub computers: BySeat<Option<String>>,
    pub playing: bool,
    /// Why the game's clock stands still.
    pub stop: Option<Stop>,
    /// Why the host cannot save the table.
    pub unsaved: Option<DiskTrouble>,
    /// The player has had help in this game.
    #[serde(default)]
    pub assisted: bool,
    /// The number of the campaign's table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<u8>,
}

impl Roster {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn seated(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seats.contains(seat))
    }

    pub fn is_ready(&self, seat: Seat) -> bool {
        self.seated(seat).is_some_and(|member| member.ready.contains(seat))
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.rules
            .seats()
            .iter()
            .filter(|&seat| self.computers[seat].is_none() && self.seated(seat).is_none())
    }

    pub fn watchers(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.seats.is_empty())
    }
}

/// What a table allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Permissions {
    /// People come and go, change seats and talk, and the leader runs the table.
    pub company: bool,
    /// The player sets the computers' pace, and may put the game away for later. It opens and wakes paused.
    pub clock: bool,
    /// Hints and take-backs.
    pub help: bool,
    /// The table keeps the player's marks. Where it has other people, marks stay with the client.
    pub marks: bool,
    /// It shares the cores with other tables, so it has no `marshal` to offer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shared: bool,
    /// A player may show their hand to a spectator.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub showing: bool,
    /// No name is shown until the game's end, and only set phrases are allowed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub veiled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    /// No other member has the same, unless it is empty.
    pub name: String,
    pub title: Rank,
    /// None for a spectator.
    #[serde(with = "wire")]
    pub seats: SeatSet,
    /// Those of their seats that are ready.
    #[serde(with = "wire")]
    pub ready: SeatSet,
    pub present: bool,
    /// A computer plays for them.
    #[serde(default)]
    pub stand_in: bool,
    /// The time until a computer will, for a player whose connection is lost.
    pub countdown: Option<Millis>,
    #[serde(default)]
    pub wants_pause: bool,
    #[serde(default)]
    pub score: Score,
}

impl Member {
    /// The first of their seats.
    pub fn seat(&self) -> Option<Seat> {
        self.seats.iter().next()
    }
}

/// Of someone's games at one table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// The host's machine has slept, and the game has woken paused.
    Slept,
    /// For players to come back, after a restart or when all were away.
    Waiting,
    Unsaved,
    /// Also for any reason that a later release gives.
    #[serde(other)]
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DiskTrouble {
    Full,
    ReadOnly,
    Forbidden,
    #[serde(other)]
    Other,
}

impl Describe for DiskTrouble {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Full => tr!(language, "disk-full"),
            Self::ReadOnly => tr!(language, "disk-read-only"),
            Self::Forbidden => tr!(language, "disk-forbidden"),
            Self::Other => tr!(language, "disk-unwritable"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    #[serde(with = "wire")]
    pub table: TableId,
    pub leader: String,
    /// `None` if this program does not know them.
    #[serde(serialize_with = "wire::serialize", deserialize_with = "wire::known_rules")]
    pub rules: Option<Rules>,
    pub free_seats: u8,
    pub playing: bool,
    pub locked: bool,
    /// Those that are taken.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub seats: BTreeMap<Seat, Participant>,
    /// How many have been made in the game that runs.
    pub moves: Option<u32>,
}
