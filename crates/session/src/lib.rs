//! Runs live games, without any socket.
//!
//! A room holds a table's seats and its referee. A [`Client`] sends it requests and keeps what it is
//! told in a [`ClientState`]. A local game is a room in the same process, whose one client has every
//! person's seat.

pub mod limits;
pub mod secret;

mod client;
mod clock;
mod computer;
mod connection;
mod deal;
mod denial;
mod finished;
mod journal;
mod link;
mod local;
mod messages;
mod registry;
mod room;
mod saves;
mod seats;
mod setup;
mod shared_room;

pub use client::{
    Client, ClientConfig, ClientGame, ClientState, ConnectionError, Inbox, Membership, Notice, Status,
    Transport,
};
pub use clock::{Clock, PlayTime, SystemClock, Uptime};
pub use computer::Question;
pub use connection::Connection;
pub use denial::Denial;
pub use finished::Conclusion;
pub use link::{Delivery, Link};
pub use local::LocalGame;
pub use messages::*;
pub use registry::RoomRegistry;
pub use room::RoomKind;
pub use saves::{ResumeError, UnfinishedGame, unfinished_games};
pub use setup::{Occupant, TableSetup};
