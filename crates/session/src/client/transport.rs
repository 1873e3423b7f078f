//! What a client's thread is sent, and what it needs of its way to a host.

use std::sync::{Arc, mpsc::Sender};

use siguo_replays::games::marks;
use siguo_rules::Seat;
use siguo_storage::disk::DiskError;

use super::state::ConnectionError;
use crate::{
    connection::Connection,
    link::{Delivery, Link},
    messages::{ClientMessage, Goal, Protocol, Request, TableId, Ticket},
    registry::RoomRegistry,
};

/// What brings a client back to its place.
#[derive(Clone)]
pub struct Membership {
    pub ticket: Ticket,
    pub table: Option<TableId>,
    /// The last game whose replay has been kept.
    pub settled: Option<u64>,
    /// With the game that they were made in.
    pub marks: Option<(u64, marks::MarksFile)>,
}

impl Membership {
    pub fn new(ticket: Ticket) -> Self {
        Self { ticket, table: None, settled: None, marks: None }
    }
}

/// It is used, and at the end dropped, on the client's thread.
pub trait Transport: Send {
    /// Keeps it for a later run. Without a table, there is nothing to come back to.
    fn remember(&mut self, _: &Membership) -> Result<(), DiskError> {
        Ok(())
    }
}

/// A transport that keeps nothing.
impl Transport for () {}

pub(super) enum Uplink {
    InProcess(Connection),
    Remote(Protocol, Box<dyn Fn(ClientMessage) + Send>),
}

pub(super) enum Input {
    Request(Option<Seat>, Request),
    Choose(Option<Goal>),
    Sync(Box<dyn FnOnce() + Send>),
    Leave,
    Stop,
    Connected(Uplink),
    Delivery(Delivery),
    Lost,
    Failed(ConnectionError),
}

/// A transport's way to its client. Nothing here waits.
#[derive(Clone)]
pub struct Inbox(pub(super) Sender<Input>);

impl Inbox {
    pub(super) fn send(&self, input: Input) {
        // A client that has closed needs to hear nothing more.
        let _ = self.0.send(input);
    }

    /// To rooms in this process.
    pub fn connect_to(&self, registry: Arc<RoomRegistry>) {
        let inbox = self.clone();
        let link = Link::new(Protocol::InProcess, move |delivery| inbox.deliver(delivery));
        self.send(Input::Connected(Uplink::InProcess(Connection::new(registry, link))));
    }

    pub fn connected(&self, protocol: Protocol, send: impl Fn(ClientMessage) + Send + 'static) {
        self.send(Input::Connected(Uplink::Remote(protocol, Box::new(send))));
    }

    pub fn deliver(&self, delivery: Delivery) {
        self.send(Input::Delivery(delivery));
    }

    /// The transport is making the connection again.
    pub fn lost(&self) {
        self.send(Input::Lost);
    }

    pub fn failed(&self, error: ConnectionError) {
        self.send(Input::Failed(error));
    }
}
