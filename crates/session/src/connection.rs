//! One client's connection to a registry, as the host sees it.

use std::sync::Arc;

use super::{
    denial::Denial,
    limits,
    limits::TokenBucket,
    link::{Delivery, Link},
    messages::{ClientMessage, Protocol, ServerMessage},
    registry::RoomRegistry,
    shared_room::SharedRoom,
};

/// When it is dropped its person is away, and keeps their place for a while.
pub struct Connection {
    registry: Arc<RoomRegistry>,
    link: Link,
    room: Option<Arc<SharedRoom>>,
    rate: TokenBucket,
}

impl Connection {
    pub fn new(registry: Arc<RoomRegistry>, link: Link) -> Self {
        Self { registry, link, room: None, rate: TokenBucket::default() }
    }

    pub fn is_at_table(&self) -> bool {
        self.room.is_some()
    }

    /// An error is a reason to end the connection.
    pub fn receive(&mut self, message: ClientMessage) -> Result<(), Denial> {
        let (is_owner, now) = (self.link.protocol == Protocol::InProcess, self.registry.clock.now());
        // These look at every table.
        let cost = if matches!(message, ClientMessage::List | ClientMessage::Enter(_)) { 10 } else { 1 };
        if !is_owner && !(0..cost).all(|_| self.rate.spend(limits::MESSAGE_RATE, now)) {
            return Err(Denial::TooFast);
        }
        let (room, seat, request) = match (message, &self.room) {
            (message, _) if message.protocol() > self.link.protocol => return Err(Denial::Malformed),
            (ClientMessage::Request(request), Some(room)) => (room, None, request),
            (ClientMessage::RequestAs(seat, request), Some(room)) => (room, Some(seat), request),
            (ClientMessage::List, _) => {
                self.send(ServerMessage::Tables(self.registry.listings()));
                return Ok(());
            }
            (ClientMessage::Enter(request), None) => {
                let entered = self.registry.enter(&request, &self.link, is_owner);
                self.room = entered.map_err(|denial| self.send(ServerMessage::Denied(denial))).ok();
                return Ok(());
            }
            _ => return Err(Denial::Malformed),
        };
        // Turns come no faster than the other players allow.
        if room.update(|room| room.handle(&self.link, seat, request)) == Some(true) {
            self.rate.refund(limits::MESSAGE_RATE);
        }
        Ok(())
    }

    /// After all that its room has said so far.
    pub fn send(&self, message: ServerMessage) {
        self.deliver(Delivery::Message(message));
    }

    /// Ticks, and has the client call `done` when it has dealt with all that came of it.
    pub(super) fn sync(&self, done: Box<dyn FnOnce() + Send>) {
        self.registry.tick();
        self.deliver(Delivery::Barrier(done));
    }

    fn deliver(&self, delivery: Delivery) {
        match &self.room {
            Some(room) => room.deliver(self.link.clone(), delivery),
            None => self.link.deliver(delivery),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(room) = &self.room {
            room.update(|room| room.lose(&self.link));
        }
    }
}
