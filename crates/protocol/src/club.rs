//! What a club and its members say to each other.
//!
//! A client asks for the [`Hall`] every few seconds. All else is a [`Page`] in the member's language, whose buttons
//! carry the [`Deed`] to send back, so the window and the phone show the same club without knowing its rules.

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language};
use siguo_rules::{Mode, Rank, Rules, Seating, TableOptions};

use crate::{Denial, Line, Listing, TableId, Ticket, wire};

/// A member of a club, or one of its own computers.
pub type PersonId = u32;
pub type TournamentId = u32;

/// Each has a ladder of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    FourDark,
    FourPartners,
    FourOpen,
    DuelDark,
    DuelOpen,
    Flip,
}

siguo_rules::enum_words!(GameKind: FourDark = "four_dark", FourPartners = "four_partners", FourOpen = "four_open",
    DuelDark = "duel_dark", DuelOpen = "duel_open", Flip = "flip");

impl GameKind {
    pub fn of(rules: &Rules) -> Self {
        match (rules.seating == Seating::Four, rules.mode) {
            (_, Mode::Flip) => Self::Flip,
            (true, Mode::Dark) => Self::FourDark,
            (true, Mode::Partners) => Self::FourPartners,
            (true, Mode::Open) => Self::FourOpen,
            (false, Mode::Open) => Self::DuelOpen,
            (false, _) => Self::DuelDark,
        }
    }

    pub fn is_duel(self) -> bool {
        self >= Self::DuelDark
    }

    pub fn options(self) -> TableOptions {
        let mode = match self {
            Self::FourDark | Self::DuelDark => Mode::Dark,
            Self::FourPartners => Mode::Partners,
            Self::FourOpen | Self::DuelOpen => Mode::Open,
            Self::Flip => Mode::Flip,
        };
        TableOptions { duel: self.is_duel(), mode, ..TableOptions::default() }
    }
}

impl Describe for GameKind {
    fn describe(&self, language: Language) -> String {
        language.mode_name(&self.options().rules())
    }
}

/// Those that take a text are sent with one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Deed {
    /// Says whose device this is. For a new secret the text is the name to join by, or a code.
    Hello {
        #[serde(with = "wire")]
        secret: Ticket,
        language: Language,
        #[serde(default)]
        computer: bool,
    },
    /// The text narrows its people and tables to those with such a name.
    Hall,
    /// The text is for the hall's chat.
    Say,
    /// The next `Hall` sends the member there.
    Go {
        #[serde(with = "wire")]
        table: TableId,
    },
    /// From a table: asks the member whom the text names to it.
    Invite,
    /// Asks the person to a duel. They have to ask for the same.
    Challenge {
        person: PersonId,
        kind: GameKind,
    },
    /// Drops the invitation that the person has made.
    Decline {
        person: PersonId,
    },
    /// Waits for a quick seat. A partner has to ask for the same.
    Seek {
        kind: GameKind,
        partner: Option<PersonId>,
    },
    StopSeeking,
    /// Whoever has waited long enough plays with the club's computers.
    TakeComputers,
    /// Enters a tournament. A partner has to ask for the same.
    Enlist {
        tournament: TournamentId,
        partner: Option<PersonId>,
    },
    /// The member, or for the organiser any `person`, leaves a tournament.
    Withdraw {
        tournament: TournamentId,
        person: Option<PersonId>,
    },
    /// The answer is a page with a code for a second device.
    LinkDevice,
    /// The member's name is removed from the club.
    Forget,
    Open {
        page: PageName,
    },
    /// The answer is a `File` with the replay, or with a web page of it.
    Replay {
        game: i64,
    },
    /// The answer is a `File` in CSV.
    Standings {
        tournament: TournamentId,
    },
    /// For an organiser.
    Order {
        order: Order,
    },
    /// A later release's deed.
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum PageName {
    QuickSeat,
    Ladder {
        kind: GameKind,
    },
    /// Its games are those before that one, or the latest.
    Member {
        person: PersonId,
        before: Option<i64>,
    },
    /// The text narrows them.
    Members,
    Tournaments,
    Tournament {
        tournament: TournamentId,
    },
    NewTournament {
        kind: GameKind,
        swiss: bool,
    },
    /// One game of a tournament. Both numbers count from 1.
    Pairing {
        tournament: TournamentId,
        round: usize,
        board: usize,
    },
    Settings,
}

/// What an organiser can do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub enum Order {
    Mute {
        person: PersonId,
        on: bool,
    },
    Ban {
        person: PersonId,
        on: bool,
    },
    Appoint {
        person: PersonId,
        on: bool,
    },
    Remove {
        person: PersonId,
    },
    /// The answer has a code with which they get their place back.
    Restore {
        person: PersonId,
    },
    Close {
        on: bool,
    },
    /// Quick seats and tournaments play by QQ's rules.
    QqRules {
        on: bool,
    },
    /// These three take a text.
    Rename,
    Announce,
    Found {
        kind: GameKind,
        swiss: bool,
    },
    Start {
        tournament: TournamentId,
    },
    Decide {
        tournament: TournamentId,
        round: usize,
        board: usize,
        result: Decision,
    },
}

/// The result of a tournament's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    First,
    Draw,
    Second,
    /// Both have lost, as when neither came.
    Neither,
}

siguo_rules::enum_words!(Decision: First = "first", Draw = "draw", Second = "second", Neither = "neither");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum ClubMessage {
    /// The host is one player's table.
    NoClub,
    /// The secret is no member's. With why the name or the code did not help, if one was given.
    Stranger {
        reason: Option<Denial>,
    },
    /// The secret is the member's, which after a code differs from the one in `Hello`.
    Welcome {
        club: String,
        #[serde(with = "wire")]
        secret: Ticket,
    },
    Hall(Box<Hall>),
    Page(Page),
    /// The deed leads back to the hall.
    Done,
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hall {
    pub name: String,
    pub notice: String,
    pub you: PersonId,
    /// How many there are in all. The lists have only the first few.
    pub people_count: usize,
    pub table_count: usize,
    pub people: Vec<Person>,
    pub tables: Vec<Listing>,
    pub chat: Vec<Line>,
    /// What waits for this member: invitations, their quick seat, their table.
    pub notes: Vec<Note>,
    /// The client enters this table now.
    #[serde(default, with = "wire")]
    pub go: Option<TableId>,
    /// Milliseconds until the client should ask again.
    pub wait: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    pub title: Rank,
    pub computer: bool,
    pub doing: Doing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doing {
    Seeking,
    Idle,
    Seated,
    Watching,
    #[serde(other)]
    Playing,
}

siguo_rules::enum_words!(Doing: Seeking = "seeking", Idle = "idle", Seated = "seated", Watching = "watching", Playing = "playing");
siguo_language::named_by_key!(Doing => "doing");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    pub actions: Vec<Action>,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub label: String,
    pub deed: Deed,
    #[serde(default)]
    pub lit: bool,
    /// To be confirmed first.
    pub warning: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub title: String,
    pub blocks: Vec<Block>,
    /// For a page that changes while it is read: what to ask for along with the hall.
    pub again: Option<Deed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "block", rename_all = "snake_case")]
pub enum Block {
    Heading {
        text: String,
    },
    Text {
        text: String,
    },
    Actions {
        actions: Vec<Action>,
    },
    /// The column numbered `wide`, from 0, takes the spare room.
    Table {
        columns: Vec<String>,
        wide: usize,
        rows: Vec<Row>,
    },
    /// What is typed is sent with the action's deed.
    Field {
        value: String,
        placeholder: String,
        limit: usize,
        action: Action,
    },
    /// To be read out, or scanned as its link.
    Code {
        code: String,
        link: Option<String>,
    },
    #[serde(other, skip_serializing)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub cells: Vec<String>,
    pub deed: Option<Deed>,
    /// It is about the reader.
    #[serde(default)]
    pub lit: bool,
}
