//! What a host sends.

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tables, tr};
use siguo_rules::{BySeat, Event, Layout, Millis, Move, Refusal, Rules, Seat, Signal};

use crate::{
    Denial, GameResult, GameStart, Listing, MemberId, Roster, Settlement, Story, TableId, TurnStamp,
    club::ClubMessage, wire,
};

/// How many set phrases there are.
pub const PHRASES: u8 = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// The answer to `List`.
    Tables { tables: Vec<Listing> },
    /// The client is at the table. The recent chat follows, then the roster, and then any game.
    Entered {
        #[serde(with = "wire")]
        table: TableId,
        you: MemberId,
    },
    /// Sent whenever anything in it has changed.
    Roster(Roster),
    /// Follows each roster between games: the client's own armies, and a partner's that it may see.
    Armies {
        #[serde(with = "wire")]
        armies: BySeat<Option<Layout>>,
        /// The client's army is mostly one that a possible opponent has seen.
        #[serde(default)]
        seen: bool,
    },
    /// A game's events follow, from the first. It comes again after a lost connection or a take-back.
    Game(Box<GameStart>),
    /// What has happened. It is on the host's disk already. Without events it only sets the clock.
    Events {
        /// The time since the start of play.
        clock: Millis,
        #[serde(with = "wire")]
        events: Vec<Event>,
    },
    /// One of the client's seats is to move.
    Turn {
        seat: Seat,
        turn: TurnStamp,
        /// Every legal one.
        #[serde(with = "wire")]
        moves: Vec<Move>,
    },
    /// Follows a game's last events. A player gets the game again on each entrance until they say `Kept`.
    Result(Box<GameResult>),
    /// A line of the chat.
    Line(Line),
    /// The client's seat or its partner has called or replied.
    Call {
        /// How many moves had been made.
        moves: u32,
        seat: Seat,
        #[serde(with = "wire")]
        signal: Signal,
    },
    /// The referee has refused the client's action.
    Refused {
        #[serde(with = "wire")]
        refusal: Refusal,
    },
    /// The table has turned down the client's request.
    Denied { reason: Denial },
    /// The last message of a connection that is not to be made again.
    Farewell { reason: Denial },
    /// The answer to `Club`.
    Club(ClubMessage),
    /// The answer to `Ping`.
    Pong,
    /// Why a `Swap` or a `Paste` gives no army, in the client's language.
    BadLayout { text: String },

    /// For a client that has asked to `Narrate`, as are the next three. It follows each `Events` that has any.
    Story(Story),
    /// Follows `Result`, after the story has been told again with every rank.
    Settlement(Box<Settlement>),
    /// Comes just before each `Line`, `Call`, `Refused`, `Denied` and `Farewell`, and says the same in words.
    Words { text: String },
    /// The answer to `Export`, and to a club's deeds that ask for a file.
    File { name: String, text: String },

    /// A later release's message, which a client skips.
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Rises, also across a restart of the host, so that a client can drop lines that it has had.
    pub number: u64,
    /// Of whoever said or did it.
    pub name: String,
    pub seat: Option<Seat>,
    #[serde(flatten)]
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Content {
    Text {
        text: String,
    },
    Phrase {
        phrase: u8,
    },
    Came,
    Left,
    /// Their connection is lost.
    Dropped,
    Returned,
    RulesChanged {
        #[serde(with = "wire")]
        before: Rules,
        #[serde(with = "wire")]
        after: Rules,
    },
    CallsChanged {
        on: bool,
    },
    PartnersChanged,
    /// A later release's line, which a client skips.
    #[serde(other, skip_serializing)]
    Unknown,
}

/// What was said, or a whole sentence about what was done.
impl Describe for Line {
    fn describe(&self, language: Language) -> String {
        self.content.words(&tables::shown_name(&self.name, self.seat, language), language)
    }
}

impl Content {
    /// `name` is that of whoever said or did it.
    pub fn words(&self, name: &str, language: Language) -> String {
        match self {
            Self::Text { text } => text.clone(),
            Self::Phrase { phrase } => tr!(language, &format!("phrase-{phrase}")),
            Self::Came => tr!(language, "chat-came", name = name),
            Self::Left => tr!(language, "chat-left", name = name),
            Self::Dropped => tr!(language, "chat-dropped", name = name),
            Self::Returned => tr!(language, "chat-returned", name = name),
            Self::RulesChanged { before, after } => {
                tr!(
                    language,
                    "chat-rules",
                    name = name,
                    changes = tables::rule_changes(before, after, language)
                )
            }
            Self::CallsChanged { on: true } => tr!(language, "chat-calls-on", name = name),
            Self::CallsChanged { on: false } => tr!(language, "chat-calls-off", name = name),
            Self::PartnersChanged => tr!(language, "chat-partners", name = name),
            Self::Unknown => String::new(),
        }
    }
}
