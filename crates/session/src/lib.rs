//! Runs live games, without any socket.
//!
//! A room holds a table's members, its seats and its referee. A [`Client`] sends it requests, and keeps
//! what it is told in a [`ClientState`]. A game at one screen is a room in the same process, whose one
//! client holds every person's seat.

pub mod limits;
pub mod secret;

mod archive;
mod arranging;
mod client;
mod clock;
mod computer;
mod connection;
mod journal;
mod link;
mod machine;
mod narration;
mod one_screen;
mod registry;
mod room;
mod saves;
mod seal;
mod setup;
mod shared_room;
mod state;

pub use archive::{Archive, Kept, Stake, collect};
pub use client::{
    Client, ClientConfig, ClientCore, ClientGame, ClientState, ClubState, Conclusion, ConnectionError, Foul,
    Inbox, Input, Membership, Notice, Obstacle, Status, Transport, Uplink,
};
pub use clock::{Clock, PlayTime, SystemClock, Uptime};
pub use computer::Question;
pub use connection::Connection;
pub use journal::{Change, Journal};
pub use link::Link;
pub use machine::{Job, Machine, ThisMachine};
pub use one_screen::LocalGame;
pub use registry::RoomRegistry;
pub use room::{FinishedGame, Room, RoomKind, TableReport, Visitor};
pub use saves::{ResumeError, UnfinishedGame, unfinished_games};
pub use seal::TicketHash;
pub use setup::{Occupant, TableSetup};
pub use state::Fixture;
