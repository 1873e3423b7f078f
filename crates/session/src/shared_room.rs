//! A room that any thread may use, and that says nothing before it is on the disk.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak},
};

use tokio::runtime::{Builder, Runtime};

use super::{
    clock::Clock,
    journal::{Journal, SavedTable},
    link::{Delivery, Link},
    room::{Room, RoomKind},
};

/// Threads that wait for the disk, started as they are needed. A room uses at most one at a time.
static WRITERS: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_current_thread()
        .max_blocking_threads(64)
        .thread_name("journal")
        .build()
        .expect("it needs no resource")
});

struct Inner {
    room: Room,
    /// `None` while a writer has it.
    journal: Option<Journal>,
}

pub struct SharedRoom {
    inner: Mutex<Inner>,
    clock: Arc<dyn Clock>,
}

impl SharedRoom {
    pub fn new(saved: SavedTable, mut journal: Journal, kind: RoomKind, clock: Arc<dyn Clock>) -> Arc<Self> {
        journal.is_damaged = saved.is_damaged;
        Arc::new_cyclic(|shared: &Weak<Self>| {
            let shared = shared.clone();
            let answered = Arc::new(move || {
                shared.upgrade().and_then(|shared| shared.update(Room::play)).unwrap_or_default()
            });
            let room = Room::new(saved, kind, answered, clock.uptime());
            Self { inner: Mutex::new(Inner { room, journal: Some(journal) }), clock }
        })
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Room) -> T) -> T {
        read(&self.lock().room)
    }

    /// `None` if the room is closed. A panic closes it, and no other.
    pub fn update<T>(self: &Arc<Self>, update: impl FnOnce(&mut Room) -> T) -> Option<T> {
        let mut inner = self.lock();
        let room = Some(&mut inner.room).filter(|room| !room.is_closed())?;
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            room.set_time(self.clock.uptime());
            update(room)
        }));
        if outcome.is_err() {
            room.outbox.retain(|(_, delivery)| !matches!(delivery, Delivery::Message(_)));
            room.abandon();
        }
        self.flush(&mut inner);
        outcome.ok()
    }

    /// After all that the room has said so far.
    pub fn deliver(self: &Arc<Self>, link: Link, delivery: Delivery) {
        let mut inner = self.lock();
        inner.room.outbox.push((link, delivery));
        self.flush(&mut inner);
    }

    /// It is closed, and has nothing more to write.
    pub fn is_finished(&self) -> bool {
        let inner = self.lock();
        inner.room.is_closed() && inner.journal.is_some()
    }

    /// What happens during one write is saved together by the next.
    fn flush(self: &Arc<Self>, inner: &mut Inner) {
        let Some(mut journal) = inner.journal.take() else { return };
        let (change, outbox) = (inner.room.take_change(&mut journal), std::mem::take(&mut inner.room.outbox));
        let deliver = || outbox.into_iter().for_each(|(link, delivery)| link.deliver(delivery));
        let Some(change) = change else {
            if inner.room.is_closed() {
                journal.unlock();
            }
            inner.journal = Some(journal);
            return deliver();
        };
        let shared = self.clone();
        WRITERS.spawn_blocking(move || {
            let outcome = journal.apply(change);
            deliver();
            let mut inner = shared.lock();
            inner.room.note_save(outcome);
            inner.journal = Some(journal);
            shared.flush(&mut inner);
        });
    }
}
