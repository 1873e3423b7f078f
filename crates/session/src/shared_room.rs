//! A room that any thread may use, and the writing of its journal.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use crate::{
    clock::Clock,
    computer::Thinking,
    journal::{Journal, SavedTable},
    machine::{Job, Machine},
    room::{Room, RoomKind},
};

struct Inner {
    room: Room,
    /// `None` while a write is under way.
    journal: Option<Box<dyn Journal>>,
    /// To be run once the next write has ended.
    waiting: Vec<Job>,
}

pub struct SharedRoom {
    inner: Mutex<Inner>,
    clock: Arc<dyn Clock>,
    machine: Arc<dyn Machine>,
}

impl SharedRoom {
    pub fn new(
        saved: SavedTable,
        journal: Box<dyn Journal>,
        kind: RoomKind,
        clock: Arc<dyn Clock>,
        machine: Arc<dyn Machine>,
    ) -> Arc<Self> {
        Arc::new_cyclic(|shared: &Weak<Self>| {
            let shared = shared.clone();
            // What a computer has decided is played at once, and not only at the next tick.
            let answered = Arc::new(move || _ = shared.upgrade().and_then(|shared| shared.update(|_| ())));
            let room =
                Room::new(saved, kind, Thinking { machine: machine.clone(), answered }, clock.uptime());
            Self {
                inner: Mutex::new(Inner { room, journal: Some(journal), waiting: Vec::new() }),
                clock,
                machine,
            }
        })
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Room) -> T) -> T {
        read(&self.lock().room)
    }

    /// `None` if the room is closed.
    pub fn update<T>(self: &Arc<Self>, update: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let mut inner = self.lock();
        let outcome = self.run(&mut inner.room, update);
        self.save(&mut inner);
        outcome
    }

    /// A panic closes this room, and no other.
    fn run<T>(&self, room: &mut Room, update: impl FnOnce(&mut Room) -> T) -> Option<T> {
        if room.is_closed() {
            return None;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| room.at(self.clock.uptime(), update)));
        outcome.inspect_err(|_| room.abandon()).ok()
    }

    /// Runs the job when all that has happened so far is saved and told, or has failed to be saved.
    pub fn once_saved(self: &Arc<Self>, job: Job) {
        let mut inner = self.lock();
        inner.waiting.push(job);
        self.save(&mut inner);
    }

    /// It is closed, and has nothing more to write.
    pub fn is_finished(&self) -> bool {
        let inner = self.lock();
        inner.room.is_closed() && inner.journal.is_some()
    }

    /// Starts a write if one is due. What happens during one write is saved together by the next.
    fn save(self: &Arc<Self>, inner: &mut Inner) {
        let Some(mut journal) = inner.journal.take() else { return };
        let waiting = std::mem::take(&mut inner.waiting);
        let Some((change, covered)) = inner.room.take_change() else {
            if inner.room.is_closed() {
                journal.release();
            }
            inner.journal = Some(journal);
            return waiting.into_iter().for_each(|job| job());
        };
        let shared = self.clone();
        self.machine.write(Box::new(move || {
            let outcome = journal.apply(change);
            let mut inner = shared.lock();
            shared.run(&mut inner.room, |room| room.note_save(covered, outcome));
            if inner.room.is_closed() && !inner.room.has_change() {
                journal.release();
            }
            inner.journal = Some(journal);
            waiting.into_iter().for_each(|job| job());
            shared.save(&mut inner);
        }));
    }
}
