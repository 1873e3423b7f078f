//! The messages between a client and a room.
//!
//! On a network they are in postcard's encoding, so the order of variants and fields, here and in the
//! types of `rules` that they carry, is the format. Those that serde skips are for local games only.

use std::fmt;

use serde::{Deserialize, Serialize};
use siguo_rules::{
    Action, BySeat, Event, Layout, Marks, Millis, Rank, Refusal, Rules, Seat, Signal, Spoken, TableOptions,
    TurnState,
};

use super::denial::Denial;

pub const PHRASES: u8 = 8;

/// Which messages a connection carries. Each has all of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Protocol {
    V1,
    V2,
    InProcess,
}

/// Known only to a guest and the host. Whoever has it owns the guest's place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket(pub [u8; 16]);

impl Ticket {
    pub fn random() -> Self {
        Self(super::secret::bytes())
    }
}

impl fmt::Debug for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Ticket")
    }
}

/// Random, so that it is all the key that a private table needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TableId(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClientMessage {
    List,
    Enter(EnterRequest),
    Request(Request),
    /// For one of the client's several seats.
    #[serde(skip)]
    RequestAs(Seat, Request),
}

impl ClientMessage {
    /// The first that has it.
    pub fn protocol(&self) -> Protocol {
        use Request::*;
        match self {
            Self::List | Self::Enter(_) => Protocol::V1,
            Self::Request(Sit(_) | Deploy(_) | Ready(_) | Act(..) | Say(_) | Manage(_) | Leave) => {
                Protocol::V1
            }
            Self::Request(Skip | Title(_) | Signal(_) | AllowCalls(_)) => Protocol::V2,
            Self::Request(_) | Self::RequestAs(..) => Protocol::InProcess,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EnterRequest {
    pub goal: Goal,
    pub ticket: Ticket,
    pub name: String,
    pub title: Rank,
    /// To start deployment from.
    pub layout: Layout,
    /// The game whose replay the guest has already.
    pub settled: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// A seat if one is free, or else to watch.
    Table(TableId),
    /// At this table, or at any listed one, or at a new one for four.
    FreeSeat(Option<TableId>),
    Open {
        options: TableOptions,
        listed: bool,
    },
}

/// From someone at a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// `None` is to watch.
    Sit(Option<Seat>),
    Deploy(Layout),
    Ready(bool),
    Act(Action, TurnStamp),
    Say(Words),
    Manage(Management),
    Leave,
    /// To the end of a game in which only computers stand.
    Skip,
    /// The player has been promoted.
    Title(Rank),
    /// To the partner alone.
    Signal(Signal),
    /// Only from the table's leader.
    AllowCalls(bool),
    #[serde(skip)]
    Run(bool),
    /// The least time that a computer takes over its turn.
    #[serde(skip)]
    Pace(Millis),
    /// To just before the last move or pass of the only person who plays.
    #[serde(skip)]
    TakeBack,
    /// The player has had help, so the game can bring no gain.
    #[serde(skip)]
    Assisted,
    #[serde(skip)]
    Marks(Marks),
    /// The client has stored this finished game, so its journal can go.
    #[serde(skip)]
    Stored(u64),
}

/// The turn that a guest saw, so that a move which was held up is never played on a later one.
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

/// Only from the table's leader.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Management {
    Options(TableOptions),
    /// A personality's word, or `None` to free the seat.
    Fill(Seat, Option<String>),
    Lock(bool),
    Remove(MemberId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Words {
    Text(String),
    /// Below [`PHRASES`]. Each guest reads it in their own language.
    Phrase(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ServerMessage {
    Tables(Vec<Listing>),
    Entered {
        table: TableId,
        you: MemberId,
        layout: Layout,
    },
    Roster(Roster),
    /// During deployment.
    PartnersLayout(Option<Layout>),
    /// The game's events follow, from the first.
    Begun {
        game: u64,
        rules: Rules,
        seat: Option<Seat>,
    },
    /// `clock` is the time since the start of play.
    Events {
        clock: Millis,
        events: Vec<Event>,
    },
    /// A game file, once the game is over.
    Replay(String),
    Said(Said),
    Refused(Refusal),
    Denied(Denial),
    /// The last message of a connection that is not to be made again.
    Farewell(Denial),
    /// By the client's seat or its partner.
    Spoken(Spoken),
    /// After each roster, whose form the first protocol has fixed.
    Extras(Extras),
    /// During deployment: all that any of the client's seats may see.
    #[serde(skip)]
    Layouts(Box<BySeat<Option<Layout>>>),
    /// After `Begun`, for each of the client's seats. The events that follow are the spectator's.
    #[serde(skip)]
    Seated {
        seat: Seat,
        first_event: Event,
        marks: Marks,
    },
    #[serde(skip)]
    Paused(bool),
    #[serde(skip)]
    Slept,
}

impl ServerMessage {
    /// The first that has it.
    pub fn protocol(&self) -> Protocol {
        match self {
            Self::Spoken(_) | Self::Extras(_) => Protocol::V2,
            Self::Layouts(_) | Self::Seated { .. } | Self::Paused(_) | Self::Slept => Protocol::InProcess,
            _ => Protocol::V1,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    pub calls: bool,
    /// The number of the campaign's table.
    pub campaign: Option<u8>,
    /// The player has had help in this game.
    pub assisted: bool,
    /// It began from a replay.
    pub practice: bool,
    pub scores: Vec<(MemberId, Score)>,
}

/// Of someone's games at one table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub table: TableId,
    pub leader: String,
    pub options: TableOptions,
    pub free_seats: u8,
    pub playing: bool,
    pub locked: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub options: TableOptions,
    pub locked: bool,
    pub playing: bool,
    pub leader: MemberId,
    pub members: Vec<Member>,
    /// By their personalities' words.
    pub computers: BySeat<Option<String>>,
}

impl Roster {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn seated(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        let is_free = |&seat: &Seat| self.computers[seat].is_none() && self.seated(seat).is_none();
        self.options.rules().seats().iter().filter(is_free)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub title: Rank,
    pub seat: Option<Seat>,
    pub ready: bool,
    pub present: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Said {
    /// Rises, also across a restart of the host.
    pub number: u64,
    pub name: String,
    pub seat: Option<Seat>,
    pub words: Words,
}
