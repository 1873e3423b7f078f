//! The rooms of one host: a player's one, or a server's many.

use std::{
    collections::BTreeMap,
    fs,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

use siguo_career::NAME_LIMIT;
use siguo_rules::{Millis, TableOptions};
use siguo_storage::has_extension;

use super::{
    clock::Clock,
    denial::Denial,
    journal,
    journal::{Journal, SavedTable},
    limits,
    link::{Delivery, Link},
    messages::{EnterRequest, Goal, Listing, Protocol, TableId},
    room::{Room, RoomKind},
    seats::Seats,
    secret,
    shared_room::SharedRoom,
};

const TICK: Millis = Millis(50);

type Rooms = BTreeMap<TableId, Arc<SharedRoom>>;

pub struct RoomRegistry {
    folder: PathBuf,
    kind: RoomKind,
    pub(super) clock: Arc<dyn Clock>,
    /// Locked before any room.
    rooms: Mutex<Rooms>,
}

impl RoomRegistry {
    pub(super) fn new(folder: PathBuf, kind: RoomKind, clock: Arc<dyn Clock>) -> Arc<Self> {
        Arc::new(Self { folder, kind, clock, rooms: Mutex::default() })
    }

    /// With the tables whose journals `folder` holds, each at its last acknowledged move.
    pub fn open(folder: PathBuf, kind: RoomKind, clock: Arc<dyn Clock>) -> Arc<Self> {
        let paths = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let registry = Self::new(folder, kind, clock);
        for path in paths.filter(|path| has_extension(path, &[journal::EXTENSION])) {
            match journal::read(&path) {
                Ok(saved) => {
                    if saved.is_damaged {
                        tracing::error!(?path, "table damaged; it resumes from the last sound action");
                    }
                    registry.add(&mut registry.rooms(), saved, Journal::at(path, false));
                }
                Err(error) => {
                    tracing::error!(?path, ?error, kept = ?journal::set_aside(&path, &error), "table not read")
                }
            }
        }
        registry
    }

    pub(super) fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn all(&self) -> Vec<Arc<SharedRoom>> {
        self.rooms().values().cloned().collect()
    }

    pub(super) fn add(&self, rooms: &mut Rooms, saved: SavedTable, journal: Journal) -> Arc<SharedRoom> {
        let room = SharedRoom::new(saved, journal, self.kind, self.clock.clone());
        rooms.insert(room.read(Room::id), room.clone());
        room
    }

    /// Runs the clocks and the computers, and closes tables that everyone has left.
    pub fn tick(&self) {
        for room in self.all() {
            room.update(Room::tick);
        }
        self.rooms().retain(|_, room| !room.is_finished());
    }

    /// On a thread of its own, until the registry is dropped.
    pub fn keep_ticking(self: &Arc<Self>) {
        let (registry, pause) = (Arc::downgrade(self), self.clock.sleep_for(TICK));
        thread::spawn(move || {
            while registry.upgrade().map(|registry| registry.tick()).is_some() {
                thread::sleep(pause);
            }
        });
    }

    /// Waits until all that has happened so far is saved and delivered.
    pub fn flush(&self) {
        let (pending, done) = mpsc::channel::<()>();
        for room in self.all() {
            let pending = pending.clone();
            room.deliver(
                Link::new(Protocol::InProcess, drop),
                Delivery::Barrier(Box::new(move || drop(pending))),
            );
        }
        drop(pending);
        let _ = done.recv();
    }

    /// Closes every table for good.
    pub fn close(&self) {
        for room in self.all() {
            room.update(Room::close);
        }
        self.flush();
    }

    /// Lets go of every table's journal once it is up to date.
    pub(super) fn release(&self) {
        self.flush();
        for room in self.all() {
            room.update(Room::abandon);
        }
        self.flush();
    }

    pub fn tables(&self) -> usize {
        self.all().iter().filter(|room| !room.read(Room::is_closed)).count()
    }

    pub(super) fn listings(&self) -> Vec<Listing> {
        self.all().iter().filter_map(|room| room.read(Room::listing)).collect()
    }

    pub(super) fn enter(
        &self,
        request: &EnterRequest,
        link: &Link,
        is_owner: bool,
    ) -> Result<Arc<SharedRoom>, Denial> {
        if request.name.chars().count() > NAME_LIMIT {
            return Err(Denial::NameTooLong);
        }
        let mut rooms = self.rooms();
        let may_open = (is_owner || self.kind == RoomKind::Server) && rooms.len() < limits::TABLES;
        let open = |rooms: &mut Rooms, options, listed| {
            let seats = Seats::new(TableId(secret::number()), options, listed);
            self.add(rooms, SavedTable::new(seats, &[], false), Journal::new(&self.folder, false))
        };
        let room = match request.goal {
            Goal::Table(id) | Goal::FreeSeat(Some(id)) => {
                rooms.get(&id).cloned().ok_or(Denial::NoSuchTable)?
            }
            // A guest whose answer was lost asks again, and must not get a second place.
            _ if let Some(room) =
                rooms.values().find(|room| room.read(|room| room.knows(request.ticket))) =>
            {
                room.clone()
            }
            Goal::FreeSeat(None) if let Some(room) = fullest_open(&rooms) => room,
            _ if !may_open => return Err(Denial::TooManyTables),
            Goal::FreeSeat(None) => open(&mut rooms, TableOptions::default(), true),
            Goal::Open { options, listed } => open(&mut rooms, options, listed),
        };
        // `rooms` stays locked, or a tick could close a new room as empty.
        room.update(|room| room.enter(request, link)).ok_or(Denial::NoSuchTable)??;
        Ok(room)
    }
}

fn fullest_open(rooms: &Rooms) -> Option<Arc<SharedRoom>> {
    let free_seats = |room: &Arc<SharedRoom>| {
        let is_open = |listing: &Listing| !listing.playing && !listing.locked && listing.free_seats > 0;
        Some((room.read(Room::listing).filter(is_open)?.free_seats, room.clone()))
    };
    rooms.values().filter_map(free_seats).min_by_key(|&(free, _)| free).map(|(_, room)| room)
}
