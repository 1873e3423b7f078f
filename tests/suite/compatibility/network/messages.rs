//! Version 1 of the protocol, frozen. It shares no type with the program, so it cannot change along with it.
//!
//! postcard writes a variant without fields as its number, so those enums are `u8` here.

use serde::{Deserialize, Serialize};

pub type Seat = u8;
pub type Layout = [u8; 25];
pub type Ticket = [u8; 16];
/// From a point, to a point.
pub type Move = (u8, u8);
/// The moves so far, and when the turn began.
pub type Turn = (u32, u64);

pub const SOUTH: Seat = 0;
pub const WEST: Seat = 1;
pub const NORTH: Seat = 2;
pub const EAST: Seat = 3;

macro_rules! wire_types {
    ($($item:item)*) => { $(#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)] $item)* };
}

wire_types! {
    pub enum ToServer {
        List,
        Enter { goal: Goal, ticket: Ticket, name: String, title: u8, layout: Layout, settled: Option<u64> },
        Order(Order),
    }

    pub enum Goal { Table(u64), FreeSeat(Option<u64>), Open { options: Options, listed: bool } }

    pub enum Order {
        Sit(Option<Seat>), Deploy(Layout), Ready(bool), Act(Action, Turn), Say(Words), Manage(Manage), Leave,
    }

    pub enum Action { Move(Move), Pass, OfferDraw, AcceptDraw, RefuseDraw, Surrender, Leave }

    pub enum Manage { Options(Options), Fill(Seat, Option<String>), Lock(bool), Remove(u32) }

    pub enum Words { Text(String), Phrase(u8) }

    pub enum ToClient {
        Tables(Vec<Listing>),
        Entered { table: u64, you: u32, layout: Layout },
        Roster(Roster),
        PartnersLayout(Option<Layout>),
        Begun { game: u64, rules: Rules, seat: Option<Seat> },
        Events { clock: u64, events: Vec<Event> },
        Replay(String),
        Said { number: u64, name: String, seat: Option<Seat>, words: Words },
        Refused(Refusal),
        Denied(Denial),
        Farewell(Denial),
    }

    #[derive(Copy, Default)]
    pub struct Options {
        pub duel: bool, pub board: u8, pub mode: u8, pub rules: u8, pub move_seconds: Option<u16>,
        pub quiet_draw: bool, pub tracker: bool, pub stand_in: bool,
    }

    pub struct Listing {
        pub table: u64, pub leader: String, pub options: Options, pub free_seats: u8, pub playing: bool,
        pub locked: bool,
    }

    #[derive(Default)]
    pub struct Roster {
        pub options: Options, pub locked: bool, pub playing: bool, pub leader: u32, pub members: Vec<Member>,
        pub computers: [Option<String>; 4],
    }

    pub struct Member {
        pub id: u32, pub name: String, pub title: u8, pub seat: Option<Seat>, pub ready: bool, pub present: bool,
    }

    pub struct Rules {
        board: u8, seating: u8, mode: u8, direction: u8, blocked: Blocked, quiet_draw: Option<u16>,
        surrender_lock: SurrenderLock, move_seconds: Option<u16>, tracker: bool,
    }

    pub enum Blocked { OutOnTurn(u8), AsRecorded }

    pub enum SurrenderLock { None, Seconds(u16), Moves(u16) }

    pub enum Event {
        Revealed([Option<Layout>; 4]),
        Moved(Seat, Move, Option<Outcome>),
        FlagShown(Seat, u8),
        TimedOut(Seat),
        Blocked(Seat),
        Defeated(Seat, Defeat),
        DrawOffered(Seat),
        DrawAccepted(Seat),
        DrawRefused(Seat),
        DrawLapsed,
        Ended(Ending),
        Settled(Progress, [Status; 4]),
    }

    pub enum Outcome { AttackerWon, AttackerFell, BothFell }

    pub enum Defeat { FlagTaken, NothingMobile, Timeouts, Blocked, Surrendered, Left }

    pub enum Ending {
        Won { winners: [bool; 4], last: Seat, cause: Defeat }, AgreedDraw, QuietDraw, Void(Option<Seat>),
    }

    pub struct Progress {
        pub turn: Seat, pub turn_started: u64, pub moves: u32, quiet_moves: u32, pub offer: Option<Offer>,
        pub ending: Option<Ending>, played_on: bool,
    }

    pub struct Offer { by: Seat, pub lapses: u64, agreed: [bool; 4] }

    pub struct Status {
        timeouts: u8, blocked_turns: u8, offer_wait: u8, commander_fallen: bool, defeat: Option<Defeat>,
    }

    pub enum Refusal {
        GameOver, NotStanding, NotYourTurn, Move(IllegalMove), SurrenderInSeconds(u64), SurrenderInMoves(u32),
        OfferPending, OfferInTurns(u8), NothingToAnswer, NotAnImportedGame, StillHasMove,
    }

    pub enum IllegalMove {
        NotYourPiece, NeverMoves(u8), InHeadquarters, OntoOwnSide, CampOccupied, OnlyEngineersTurn, PathBlocked,
        OutOfReach,
    }

    pub enum Denial {
        Malformed, TooFast, TooSlow, TooManyTables, NoSuchTable, TableFull, Locked, NoSeat, NameTooLong,
        ChatTooLong, ChatTooFast, SeatTaken, NotLeader, InGame, NotPlaying, LayoutSeen, Removed, Replaced, Left,
        Closed,
    }
}

/// With its length in front.
pub fn frame(message: &impl Serialize) -> Vec<u8> {
    let body = postcard::to_stdvec(message).unwrap();
    [&(body.len() as u32).to_le_bytes()[..], &body].concat()
}

pub fn latest_progress(events: &[Event]) -> Option<&Progress> {
    events.iter().rev().find_map(|event| match event {
        Event::Settled(progress, _) => Some(progress),
        _ => None,
    })
}
