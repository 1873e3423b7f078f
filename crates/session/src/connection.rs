//! One client's connection to a registry, as the host sees it.

use std::sync::{Arc, Mutex, PoisonError};

use siguo_language::Language;
use siguo_protocol::{Denial, ExportFormat, Request, ServerMessage, club::ClubMessage};
use siguo_rules::Layout;

use crate::{
    arranging, client::Uplink, limits, limits::TokenBucket, link::Link, machine::Job, narration::Narrator,
    registry::RoomRegistry, room::Room, shared_room::SharedRoom,
};

/// When it is dropped its member is away, and keeps their place for a while.
pub struct Connection {
    registry: Arc<RoomRegistry>,
    link: Link,
    room: Option<Arc<SharedRoom>>,
    rate: TokenBucket,
    language: Language,
    narrator: Option<Arc<Mutex<Narrator>>>,
}

impl Connection {
    pub fn new(registry: Arc<RoomRegistry>, link: Link) -> Self {
        Self {
            registry,
            link,
            room: None,
            rate: TokenBucket::default(),
            language: Language::En,
            narrator: None,
        }
    }

    pub fn is_at_table(&self) -> bool {
        self.room.is_some()
    }

    /// It has asked for games as stories, so it has no viewer for a replay.
    pub fn is_narrated(&self) -> bool {
        self.narrator.is_some()
    }

    /// `None` away from a table.
    pub fn update_table<T>(&self, update: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.room.as_ref()?.update(update)
    }

    /// Counts a request against the client's rate. An error is a reason to end the connection.
    pub fn charge(&mut self, request: &Request) -> Result<(), Denial> {
        // These look at every table, or at a whole game.
        let cost = match request {
            Request::List | Request::Enter(_) | Request::Export { .. } => 10,
            Request::Club { .. } => 3,
            _ => 1,
        };
        let now = self.registry.clock.now();
        if !self.link.is_hosts && !(0..cost).all(|_| self.rate.spend(limits::MESSAGE_RATE, now)) {
            return Err(Denial::TooFast);
        }
        Ok(())
    }

    /// An error is a reason to end the connection.
    pub fn receive(&mut self, request: Request) -> Result<(), Denial> {
        self.charge(&request)?;
        match (request, &self.room) {
            (Request::Club { .. }, _) => self.answer(ServerMessage::Club(ClubMessage::NoClub)),
            (Request::List, _) => self.answer(ServerMessage::Tables { tables: self.registry.listings() }),
            (Request::Unknown, _) => self.answer(ServerMessage::Denied { reason: Denial::UnknownRequest }),
            (Request::Ping, _) => self.link.deliver(ServerMessage::Pong),
            (Request::Narrate { language }, None) if self.narrator.is_none() => self.narrate(language),
            (Request::Export { format }, _) => self.export(format),
            (Request::Swap { army, from, to }, Some(_)) => {
                self.deploy(arranging::swapped(army, from, to, self.language));
            }
            (Request::Paste { text }, Some(_)) => self.deploy(arranging::pasted(&text, self.language)),
            (Request::Shuffle, Some(_)) => self.deploy(Ok(arranging::dealt())),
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

    fn narrate(&mut self, language: Language) {
        let narrator = Arc::new(Mutex::new(Narrator::new(language)));
        self.language = language;
        self.narrator = Some(narrator.clone());
        self.link = self.link.through(move |message, link| {
            let mut narrator = narrator.lock().unwrap_or_else(PoisonError::into_inner);
            narrator.relay(message, |message| link.deliver(message));
        });
    }

    fn export(&self, format: ExportFormat) {
        let file = self
            .narrator
            .as_ref()
            .ok_or(Denial::NotAllowed)
            .and_then(|narrator| narrator.lock().unwrap_or_else(PoisonError::into_inner).export(format));
        self.answer(file.unwrap_or_else(|reason| ServerMessage::Denied { reason }));
    }

    fn deploy(&self, army: Result<Layout, String>) {
        match (army, &self.room) {
            (Ok(army), Some(room)) => _ = room.update(|room| room.handle(&self.link, Request::deploy(army))),
            (Ok(_), None) => {}
            (Err(text), _) => self.answer(ServerMessage::BadLayout { text }),
        }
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
