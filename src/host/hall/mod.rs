//! The host's side of network play: a hall of tables, whether a player's one or a server's many.

mod attend;
mod journal;
mod link;
mod room;
mod server;

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use attend::attend;
pub use server::{Reach, Server, ServerFault, ServerPlan};

use self::{journal::Journal, link::Link, room::Room};
use super::Clock;
use crate::{
    ai::Budget,
    files::profile::NAME_LIMIT,
    net::{self, Denial, Entry, Goal, Listing, TableId, limits},
    rules::{Millis, Terms},
};

type SharedRoom = Arc<Mutex<Room>>;

/// One table's fault leaves the others alone.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HallKind {
    /// A player's own table, which only they may open.
    OneTable,
    Server,
}

impl HallKind {
    /// A server's cores are shared among all its tables.
    fn budget(self) -> Budget {
        if self == Self::Server { Budget::Nodes(256) } else { Budget::Full }
    }
}

/// It opens no socket, and is given the time.
pub struct Hall {
    folder: PathBuf,
    kind: HallKind,
    pub(super) clock: Arc<dyn Clock>,
    /// Locked before any room.
    rooms: Mutex<BTreeMap<TableId, SharedRoom>>,
}

impl Hall {
    /// With the tables that `folder` holds, each at its last acknowledged move.
    pub fn open(folder: PathBuf, kind: HallKind, clock: Arc<dyn Clock>) -> Self {
        let restore = |(journal, seats, entries)| {
            let room = Room::restore(journal, seats, entries, kind.budget(), clock.now());
            (room.id(), Arc::new(Mutex::new(room)))
        };
        let rooms = Mutex::new(Journal::read_all(&folder).into_iter().map(restore).collect());
        Self { folder, kind, clock, rooms }
    }

    /// Runs the clocks and the computers, and closes tables that everyone has left.
    pub fn tick(&self) {
        let rooms: Vec<SharedRoom> = lock(&self.rooms).values().cloned().collect();
        rooms.iter().for_each(|room| lock(room).tick(self.clock.now()));
        lock(&self.rooms).retain(|_, room| !lock(room).close_if_empty());
    }

    /// For good: nobody is to come back.
    pub fn close(&self) {
        std::mem::take(&mut *lock(&self.rooms)).values().for_each(|room| lock(room).close(self.clock.now()));
    }

    pub fn tables(&self) -> usize {
        lock(&self.rooms).len()
    }

    fn listings(&self) -> Vec<Listing> {
        lock(&self.rooms).values().filter_map(|room| lock(room).listing()).collect()
    }

    fn enter(&self, entry: &Entry, link: &Link, is_owner: bool) -> Result<SharedRoom, Denial> {
        if entry.name.chars().count() > NAME_LIMIT {
            return Err(Denial::NameTooLong);
        }
        let (mut rooms, now) = (lock(&self.rooms), self.clock.now());
        let may_open = is_owner || self.kind == HallKind::Server;
        let room = match entry.goal {
            Goal::Table(id) | Goal::FreeSeat(Some(id)) => {
                rooms.get(&id).cloned().ok_or(Denial::NoSuchTable)?
            }
            // A guest whose answer was lost asks again, and must not get a second place.
            _ if let Some(room) = rooms.values().find(|room| lock(room).knows(entry.ticket)) => room.clone(),
            Goal::FreeSeat(None) if let Some(room) = fullest_open(&rooms) => room,
            _ if !may_open || rooms.len() >= limits::TABLES => return Err(Denial::TooManyTables),
            Goal::FreeSeat(None) => self.add(&mut rooms, Terms::default(), true, now),
            Goal::Open { terms, listed } => self.add(&mut rooms, terms, listed, now),
        };
        lock(&room).enter(entry, link, now)?;
        Ok(room)
    }

    fn add(
        &self,
        rooms: &mut BTreeMap<TableId, SharedRoom>,
        terms: Terms,
        listed: bool,
        now: Millis,
    ) -> SharedRoom {
        let id = TableId(net::secret_number());
        let room = Room::open(Journal::new(&self.folder), id, terms, listed, self.kind.budget(), now);
        rooms.entry(id).or_insert(Arc::new(Mutex::new(room))).clone()
    }
}

fn fullest_open(rooms: &BTreeMap<TableId, SharedRoom>) -> Option<SharedRoom> {
    let free_seats = |room: &SharedRoom| {
        let is_open = |listing: &Listing| !listing.playing && !listing.locked && listing.free_seats > 0;
        Some((lock(room).listing().filter(is_open)?.free_seats, room.clone()))
    };
    rooms.values().filter_map(free_seats).min_by_key(|&(free, _)| free).map(|(_, room)| room)
}
