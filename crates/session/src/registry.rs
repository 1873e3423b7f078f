//! The rooms of one host: a player's one, or a server's many.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

use siguo_ai::Personality;
use siguo_protocol::{Denial, Entrance, Goal, Listing, TableId, Ticket};
use siguo_rules::{Millis, Rules, Seat, TableOptions};

use crate::{
    clock::Clock,
    journal,
    journal::{Change, Journal, SavedTable, StoredTable},
    limits,
    link::Link,
    machine::Machine,
    room::{Room, RoomKind, TableReport},
    seal::{TicketHash, Unopened},
    shared_room::SharedRoom,
    state::{Chair, Fixture, TableState},
};

const TICK: Millis = Millis(50);

#[derive(Default)]
struct Tables {
    open: BTreeMap<TableId, Arc<SharedRoom>>,
    /// Those of an earlier run whose games wait for a guest's ticket.
    sealed: BTreeMap<TableId, (StoredTable, Box<dyn Journal>)>,
}

pub struct RoomRegistry {
    pub kind: RoomKind,
    machine: Arc<dyn Machine>,
    pub clock: Arc<dyn Clock>,
    sealed_until: Millis,
    /// Locked before any room.
    tables: Mutex<Tables>,
}

impl RoomRegistry {
    fn new(machine: Arc<dyn Machine>, kind: RoomKind, clock: Arc<dyn Clock>) -> Arc<Self> {
        let sealed_until = clock.uptime().awake + limits::UNCLAIMED;
        Arc::new(Self { kind, machine, clock, sealed_until, tables: Mutex::default() })
    }

    /// With the tables that the machine's journals hold, each at its last acknowledged move.
    pub fn open(machine: Arc<dyn Machine>, kind: RoomKind, clock: Arc<dyn Clock>) -> Arc<Self> {
        let registry = Self::new(machine, kind, clock);
        for mut journal in registry.machine.journals() {
            match journal::read(journal.as_ref(), kind) {
                Ok(stored) => registry.resume(&mut registry.lock(), stored, journal, None),
                Err(error) => tracing::error!(?error, kept = ?journal.set_aside(&error), "table not read"),
            }
        }
        registry
    }

    /// With this one table.
    pub(crate) fn of_one(
        saved: SavedTable,
        journal: Box<dyn Journal>,
        machine: Arc<dyn Machine>,
        clock: Arc<dyn Clock>,
    ) -> Arc<Self> {
        let registry = Self::new(machine, RoomKind::OneScreen, clock);
        registry.add(&mut registry.lock(), saved, journal);
        registry
    }

    fn lock(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rooms(&self) -> Vec<Arc<SharedRoom>> {
        self.lock().open.values().cloned().collect()
    }

    fn add(&self, tables: &mut Tables, saved: SavedTable, journal: Box<dyn Journal>) -> Arc<SharedRoom> {
        let id = saved.state.id;
        let room = SharedRoom::new(saved, journal, self.kind, self.clock.clone(), self.machine.clone());
        tables.open.insert(id, room.clone());
        room
    }

    fn resume(
        &self,
        tables: &mut Tables,
        stored: StoredTable,
        mut journal: Box<dyn Journal>,
        ticket: Option<Ticket>,
    ) {
        match stored.open(ticket) {
            Ok(saved) => {
                if saved.is_damaged {
                    tracing::error!("table damaged; it resumes from the last sound action");
                }
                // An older version's journal has the armies in words, and is written anew at once.
                self.add(tables, saved, journal).update(Room::save_anew);
            }
            Err(Unopened::NeedsGuest) => drop(tables.sealed.insert(stored.id(), (stored, journal))),
            Err(Unopened::Damaged) => {
                tracing::error!(kept = ?journal.set_aside(&journal::unreadable()), "table not read");
            }
        }
    }

    /// Runs the clocks and the computers, and closes tables that everyone has left.
    pub fn tick(&self) {
        for room in self.rooms() {
            room.update(Room::tick);
        }
        let mut tables = self.lock();
        tables.open.retain(|_, room| !room.is_finished());
        if !tables.sealed.is_empty() && self.clock.uptime().awake >= self.sealed_until {
            for (_, (_, mut journal)) in std::mem::take(&mut tables.sealed) {
                self.machine.write(Box::new(move || drop(journal.apply(Change::Remove))));
            }
        }
    }

    /// On a thread of its own, until the registry is dropped.
    pub fn keep_ticking(self: &Arc<Self>) {
        let registry = Arc::downgrade(self);
        let pause = self.clock.sleep_for(TICK);
        thread::spawn(move || {
            while registry.upgrade().map(|registry| registry.tick()).is_some() {
                thread::sleep(pause);
            }
        });
    }

    /// Waits until all that has happened so far is saved and told.
    pub fn flush(&self) {
        // Telling a game's end changes the table once more.
        for _ in 0..2 {
            let (pending, done) = mpsc::channel::<()>();
            for room in self.rooms() {
                let pending = pending.clone();
                room.once_saved(Box::new(move || drop(pending)));
            }
            drop(pending);
            let _ = done.recv();
        }
    }

    /// Closes every table for good.
    pub fn close(&self) {
        self.end_all(Room::close);
    }

    /// Lets go of every table's journal once it is up to date.
    pub(crate) fn release(&self) {
        self.end_all(Room::abandon);
    }

    fn end_all(&self, end: fn(&mut Room)) {
        self.flush();
        for room in self.rooms() {
            room.update(end);
        }
        self.flush();
    }

    pub fn tables(&self) -> usize {
        let sealed = self.lock().sealed.len();
        sealed + self.rooms().iter().filter(|room| !room.read(Room::is_closed)).count()
    }

    /// Every open table, and the ids of those that wait for a guest to unseal them.
    pub fn reports(&self) -> (Vec<TableReport>, Vec<TableId>) {
        let tables = self.lock();
        let (rooms, sealed) =
            (Vec::from_iter(tables.open.values().cloned()), tables.sealed.keys().copied().collect());
        drop(tables);
        (
            rooms
                .iter()
                .filter_map(|room| room.read(|room| (!room.is_closed()).then(|| room.report())))
                .collect(),
            sealed,
        )
    }

    /// `None` if there is no such table open.
    pub fn update<T>(&self, id: TableId, update: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let room = self.lock().open.get(&id).cloned();
        room?.update(update)
    }

    /// Opens a table for a club's game, unless it is there already. `computers` take their seats at once.
    pub fn open_fixture(
        &self,
        id: TableId,
        rules: Rules,
        fixture: Fixture,
        computers: &[(Seat, Personality)],
    ) -> Result<(), Denial> {
        let mut tables = self.lock();
        if tables.open.contains_key(&id) || tables.sealed.contains_key(&id) {
            return Ok(());
        }
        make_room(&tables)?;
        let mut state = TableState {
            listed: true,
            is_recorded: true,
            fixture: Some(fixture),
            ..TableState::new(id, rules)
        };
        computers.iter().for_each(|&(seat, computer)| state.chairs.0[seat] = Chair::computer(computer));
        self.add(&mut tables, SavedTable::new(state, &[], false), self.machine.new_journal());
        Ok(())
    }

    pub(crate) fn listings(&self) -> Vec<Listing> {
        self.rooms().iter().filter_map(|room| room.read(Room::listing)).collect()
    }

    pub(crate) fn enter(&self, entrance: &Entrance, link: &Link) -> Result<Arc<SharedRoom>, Denial> {
        if entrance.name.chars().count() > limits::NAME {
            return Err(Denial::NameTooLong);
        }
        let ticket = TicketHash::of(entrance.ticket);
        let mut tables = self.lock();
        let room = match entrance.goal {
            Goal::Table(id) | Goal::FreeSeat(Some(id)) => self.find(&mut tables, id, entrance.ticket)?,
            // A guest whose answer was lost asks again, and must not get a second place.
            _ if let Some(room) = tables.open.values().find(|room| room.read(|room| room.knows(&ticket))) => {
                room.clone()
            }
            Goal::FreeSeat(None) if let Some(room) = fullest_open(&tables) => room,
            Goal::FreeSeat(None) => self.open_table(&mut tables, link, TableOptions::default(), true)?,
            Goal::Open { options, listed } => self.open_table(&mut tables, link, options, listed)?,
        };
        // `tables` stays locked, or a tick could close a new room as empty.
        room.update(|room| room.enter(entrance, link)).ok_or(Denial::NoSuchTable)??;
        Ok(room)
    }

    fn find(&self, tables: &mut Tables, id: TableId, ticket: Ticket) -> Result<Arc<SharedRoom>, Denial> {
        if let Some((stored, journal)) = tables.sealed.remove(&id) {
            self.resume(tables, stored, journal, Some(ticket));
        }
        let absence = if tables.sealed.contains_key(&id) { Denial::Sealed } else { Denial::NoSuchTable };
        tables.open.get(&id).cloned().ok_or(absence)
    }

    fn open_table(
        &self,
        tables: &mut Tables,
        link: &Link,
        options: TableOptions,
        listed: bool,
    ) -> Result<Arc<SharedRoom>, Denial> {
        if !link.is_hosts && self.kind != RoomKind::Server {
            return Err(Denial::TooManyTables);
        }
        make_room(tables)?;
        let state = TableState { listed, ..TableState::new(TableId(self.machine.seed()), options.rules()) };
        Ok(self.add(tables, SavedTable::new(state, &[], false), self.machine.new_journal()))
    }
}

/// At the limit, a table that only holds results for people who have gone makes room.
fn make_room(tables: &Tables) -> Result<(), Denial> {
    if tables.open.len() + tables.sealed.len() >= limits::TABLES {
        tables
            .open
            .values()
            .find(|room| room.read(Room::is_spare))
            .ok_or(Denial::TooManyTables)?
            .update(Room::close);
    }
    Ok(())
}

fn fullest_open(tables: &Tables) -> Option<Arc<SharedRoom>> {
    let free_seats = |room: &Arc<SharedRoom>| {
        let is_open = |listing: &Listing| !listing.playing && !listing.locked && listing.free_seats > 0;
        Some((room.read(Room::listing).filter(is_open)?.free_seats, room.clone()))
    };
    tables.open.values().filter_map(free_seats).min_by_key(|&(free, _)| free).map(|(_, room)| room)
}
