//! What a client sends.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use siguo_language::Language;
use siguo_rules::{Action, Layout, Millis, Point, Rank, Seat, Signal, TableOptions};

use crate::{DealId, ExportFormat, MemberId, TableId, Ticket, TurnStamp, club::Deed, wire};

/// A `seat` that may be left out chooses among the client's own, and is the first of them by default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// The host answers with its listed tables.
    List,
    /// The host answers with `Entered` and all that there is to know of the table, or with `Denied`.
    Enter(Entrance),
    /// The client gives up its place. If it is still in a game, that is an escape.
    Leave,
    /// The host answers with `Pong`, so a client can tell that its connection is alive.
    Ping,
    /// From now on the host also tells games as a `Story`, and messages in `Words`. It comes before `Enter`.
    Narrate { language: Language },
    /// The host answers with the last game that it has narrated to its end, as a `File`.
    Export { format: ExportFormat },

    /// For a server's club. Any other host answers that it has none.
    Club {
        deed: Deed,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        text: String,
    },

    /// The client moves to a free seat, or without one stands up to watch.
    Sit { seat: Option<Seat> },
    /// The seat gets another army, and is no longer ready.
    Deploy {
        seat: Option<Seat>,
        #[serde(with = "wire")]
        army: Layout,
    },
    /// As `Deploy`, with two pieces of the army swapped. The points may be those of any home.
    Swap {
        #[serde(with = "wire")]
        army: Layout,
        #[serde(with = "wire")]
        from: Point,
        #[serde(with = "wire")]
        to: Point,
    },
    /// As `Deploy`, with the first layout in a text as people type it.
    Paste { text: String },
    /// As `Deploy`, with an army that the host deals.
    Shuffle,
    /// The game begins once every seat is taken and ready.
    Ready { seat: Option<Seat>, ready: bool },

    /// The referee judges the action. A move or a pass counts only on the `turn` that it names.
    Act {
        seat: Option<Seat>,
        #[serde(with = "wire")]
        action: Action,
        turn: Option<TurnStamp>,
    },
    /// The partner, and nobody else, hears a call or a reply.
    Call {
        #[serde(with = "wire")]
        signal: Signal,
    },
    /// The clock stops once all the people in the game have asked. Any of them can start it again.
    Pause { on: bool },
    /// A computer plays the client's seats, until the client takes them back or the game ends.
    StandIn { on: bool },
    /// A spectator sees the client's army for the rest of the game. Only at a private table.
    ShowHand { member: MemberId },
    /// A game in which only computers stand is played to its end at once.
    Skip,
    /// The client has stored the game's result, so the table need not keep it any longer.
    Kept {
        #[serde(with = "wire")]
        game: DealId,
    },

    /// Everyone at the table reads the text.
    Say { text: String },
    /// Everyone reads a set phrase, each in their own language.
    Phrase { number: u8 },
    /// The roster shows the client's new title.
    Title { title: Rank },

    /// The leader changes the rules, and nobody is ready any more.
    Options {
        #[serde(with = "wire")]
        options: TableOptions,
    },
    /// The leader lets partners call to each other, or stops that. Nobody is ready any more.
    AllowCalls { on: bool },
    /// The leader seats a computer, by its personality's word, or without one frees the seat.
    Fill { seat: Seat, computer: Option<String> },
    /// The leader stays seated and the other three move on one seat, so that everyone has a new partner.
    ChangePartners,
    /// The leader keeps newcomers out, or lets them in again.
    Lock { on: bool },
    /// The leader sends away someone who is not in the game. They cannot come back.
    Remove { member: MemberId },

    /// Computers take about this long over a turn. It needs the permission `clock`.
    Pace { time: Millis },
    /// The game goes back to before the last turn of the only person in it. It needs `help`.
    TakeBack,
    /// The player has had a hint, so the game brings no gain. It needs `help`.
    Hinted,
    /// The table keeps a seat's marks with the game, by the points on which the pieces began. It needs `marks`.
    Marks { seat: Seat, marks: BTreeMap<String, String> },

    /// A later release's request. The host denies it, and the connection goes on.
    #[serde(other, skip_serializing)]
    Unknown,
}

impl Request {
    pub const fn club(deed: Deed) -> Self {
        Self::Club { deed, text: String::new() }
    }

    /// For the client's first seat.
    pub const fn ready(ready: bool) -> Self {
        Self::Ready { seat: None, ready }
    }

    /// For the client's first seat.
    pub const fn deploy(army: Layout) -> Self {
        Self::Deploy { seat: None, army }
    }

    /// For the client's first seat.
    pub const fn act(action: Action, turn: TurnStamp) -> Self {
        Self::Act { seat: None, action, turn: Some(turn) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrance {
    #[serde(with = "wire")]
    pub goal: Goal,
    /// The same ticket again takes the same place back.
    #[serde(with = "wire")]
    pub ticket: Ticket,
    #[serde(default)]
    pub name: String,
    pub title: Option<Rank>,
    /// To start deployment from. Without one the host deals one.
    #[serde(default, with = "wire")]
    pub army: Option<Layout>,
    /// Rises from one connection to the next, so that one which was held up cannot displace a later one.
    pub attempt: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
