//! Carries a session's messages over a network: invitations, discovery, the server, its page for phones, and its clients.

pub mod discovery;
pub mod endpoint;
pub mod frame;

mod admission;
mod bot;
mod cards;
mod client;
mod dialer;
mod guest;
mod identity;
mod invitation;
mod rejoin;
mod relay;
mod server;
mod stream;
mod web;

pub use bot::{Bot, BotError};
pub use cards::known_clubs;
pub use client::{Remote, host, join, rejoin};
pub use guest::Venue;
pub use invitation::{Invitation, InvitationError, Relay, USUAL_RELAY, is_on_lan};
pub use rejoin::RejoinRecord;
pub use server::{Reach, RelayState, Server, ServerConfig, ServerError};
pub use stream::{serve_stream, use_stream};
pub use web::{Certificate, WebConfig};
