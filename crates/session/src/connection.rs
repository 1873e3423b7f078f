//! One client's connection to a registry, as the host sees it.

use std::sync::Arc;

use siguo_protocol::{Denial, Request, ServerMessage};

use crate::{
    client::Uplink, limits, limits::TokenBucket, link::Link, machine::Job, registry::RoomRegistry,
    shared_room::SharedRoom,
};

/// When it is dropped its member is away, and keeps their place for a while.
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
    pub fn receive(&mut self, request: Request) -> Result<(), Denial> {
        // These look at every table.
        let cost = if matches!(request, Request::List | Request::Enter(_)) { 10 } else { 1 };
        let now = self.registry.clock.now();
        if !self.link.is_hosts && !(0..cost).all(|_| self.rate.spend(limits::MESSAGE_RATE, now)) {
            return Err(Denial::TooFast);
        }
        match (request, &self.room) {
            (Request::List, _) => self.answer(ServerMessage::Tables { tables: self.registry.listings() }),
            (Request::Unknown, _) => self.answer(ServerMessage::Denied { reason: Denial::UnknownRequest }),
            (Request::Enter(entrance), None) => match self.registry.enter(&entrance, &self.link) {
                Ok(room) => self.room = Some(room),
                Err(reason) => self.answer(ServerMessage::Denied { reason }),
            },
            (Request::Enter(_), Some(_)) | (_, None) => return Err(Denial::Malformed),
            (request, Some(room)) => {
                // Turns come no faster than the other players allow.
                if room.update(|room| room.handle(&self.link, request)) == Some(true) {
                    self.rate.refund(limits::MESSAGE_RATE);
                }
            }
        }
        Ok(())
    }

    /// The answer follows all that came of the client's earlier requests.
    pub fn answer(&self, message: ServerMessage) {
        let link = self.link.clone();
        self.once_saved(Box::new(move || link.deliver(message)));
    }

    fn once_saved(&self, job: Job) {
        match &self.room {
            Some(room) => room.once_saved(job),
            None => job(),
        }
    }
}

/// For a client in the host's own process.
impl Uplink for Connection {
    fn send(&mut self, request: Request) {
        if let Err(reason) = self.receive(request) {
            self.answer(ServerMessage::Farewell { reason });
        }
    }

    fn sync(&mut self, done: Job) {
        self.registry.tick();
        self.once_saved(done);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(room) = &self.room {
            room.update(|room| room.lose(&self.link));
        }
    }
}
