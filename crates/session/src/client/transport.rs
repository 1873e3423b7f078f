//! What a client is sent, and what it needs of its way to a host.

use std::sync::{Arc, mpsc::Sender};

use siguo_protocol::{DealId, Goal, Request, ServerMessage, TableId, Ticket};
use siguo_replays::games::marks::MarksFile;
use siguo_rules::{Marks, Seat};
use siguo_storage::disk::DiskError;

use super::state::{ConnectionError, Obstacle};
use crate::{archive::Stake, connection::Connection, link::Link, machine::Job, registry::RoomRegistry};

/// What brings a client back to its place.
#[derive(Clone)]
pub struct Membership {
    pub ticket: Ticket,
    pub table: Option<TableId>,
    /// The game that the player is in, until its result is kept.
    pub stake: Option<Stake>,
    /// With the game that they were made in.
    pub marks: Option<(DealId, MarksFile)>,
    /// For a host that may be a club.
    pub club_secret: Option<Ticket>,
}

impl Membership {
    pub fn new(ticket: Ticket) -> Self {
        Self { ticket, table: None, stake: None, marks: None, club_secret: None }
    }
}

/// It is used, and at the end dropped, on the client's thread.
pub trait Transport: Send {
    /// Keeps it for a later run. Without a table, there is nothing to come back to.
    fn remember(&mut self, _: &Membership) -> Result<(), DiskError> {
        Ok(())
    }

    /// The host is a club of this name, and knows the player by this secret.
    fn remember_club(&mut self, _name: &str, _secret: Ticket) -> Result<(), DiskError> {
        Ok(())
    }
}

/// A transport that keeps nothing.
impl Transport for () {}

/// One connection's way to the host. Nothing here waits.
pub trait Uplink: Send {
    fn send(&mut self, request: Request);

    /// Calls `done` once the host has dealt with all that was sent, if that can be known, or else at once.
    fn sync(&mut self, done: Job) {
        done();
    }
}

impl<F: FnMut(Request) + Send> Uplink for F {
    fn send(&mut self, request: Request) {
        self(request);
    }
}

pub enum Input {
    Request(Request),
    Marks(Seat, Marks),
    Choose(Goal),
    Leave,
    /// The program is done with the client, which keeps its place.
    Stop,
    Connected(Box<dyn Uplink>),
    Message(ServerMessage),
    /// There is no connection, and the transport goes on trying.
    Lost(Obstacle),
    Failed(ConnectionError),
    /// For the uplink's [`Uplink::sync`].
    Sync(Job),
    /// To be called once every earlier input has been dealt with.
    Barrier(Job),
}

/// A transport's way to its client. Nothing here waits.
#[derive(Clone)]
pub struct Inbox(pub(super) Sender<Input>);

impl Inbox {
    pub fn send(&self, input: Input) {
        // A client that has ended needs to hear nothing more.
        let _ = self.0.send(input);
    }

    /// As the host's own client, to rooms in this process.
    pub fn connect_to(&self, registry: Arc<RoomRegistry>) {
        let inbox = self.clone();
        let link = Link::to_host(move |message| inbox.send(Input::Message(message)));
        self.send(Input::Connected(Box::new(Connection::new(registry, link))));
    }

    /// `done` is dropped without being called if the client has ended.
    pub fn after_earlier(&self, done: impl FnOnce() + Send + 'static) {
        self.send(Input::Barrier(Box::new(done)));
    }
}
