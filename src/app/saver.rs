//! The one thread on which the window's changes reach the disk, in the order in which they were made.

use std::{
    sync::{
        Arc, OnceLock,
        mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel},
    },
    time::{Duration, Instant},
};

use bevy::{platform::cell::SyncCell, prelude::*};
use siguo_language::{Describe, Language, tr};
use siguo_storage::{
    disk::DiskError,
    store::{Removed, Store},
};

use super::{notices::Notice, overlay::UiContext, schedule::AppSet, states::Screen};

/// What is being typed is saved this often.
const DELAY: Duration = Duration::from_millis(400);

type Change = Box<dyn FnOnce(&Store) -> Result<(), DiskError> + Send>;

enum Task {
    /// With a key it waits, and a later change with the same key takes its place.
    Save(Option<String>, Change),
    Flush(SyncSender<()>),
}

/// What it takes to undo a deletion.
pub struct Deletion(Arc<OnceLock<Removed>>);

#[derive(Resource)]
pub struct Saver {
    tasks: Sender<Task>,
    errors: SyncCell<Receiver<DiskError>>,
}

pub(super) fn plugin(app: &mut App) {
    let (store, ctx) = (app.world().resource::<Store>().clone(), app.world().resource::<UiContext>().clone());
    let ((tasks, queue), (failed, errors)) = (channel(), channel());
    std::thread::spawn(move || {
        work(&queue, |change| {
            if let Err(error) = change(&store) {
                let _ = failed.send(error);
                ctx.request_repaint();
            }
        });
    });
    app.insert_resource(Saver { tasks, errors: SyncCell::new(errors) });
    app.add_systems(PreUpdate, flush_between_screens).add_systems(Update, report.in_set(AppSet::Receive));
}

impl Saver {
    pub fn save(&self, change: impl FnOnce(&Store) -> Result<(), DiskError> + Send + 'static) {
        let _ = self.tasks.send(Task::Save(None, Box::new(change)));
    }

    /// For a change that the next key pressed may overtake.
    pub fn save_soon(
        &self,
        key: impl Into<String>,
        change: impl FnOnce(&Store) -> Result<(), DiskError> + Send + 'static,
    ) {
        let _ = self.tasks.send(Task::Save(Some(key.into()), Box::new(change)));
    }

    pub fn delete(
        &self,
        delete: impl FnOnce(&Store) -> Result<Removed, DiskError> + Send + 'static,
    ) -> Deletion {
        let removed = Arc::new(OnceLock::new());
        let deletion = Deletion(removed.clone());
        self.save(move |store| delete(store).map(|file| drop(removed.set(file))));
        deletion
    }

    pub fn restore(&self, Deletion(removed): Deletion) {
        self.save(move |store| removed.get().map_or(Ok(()), |file| store.restore(file)));
    }

    /// Waits until all that was asked for is on the disk.
    pub fn flush(&self) {
        let (done, wait) = sync_channel(1);
        let _ = self.tasks.send(Task::Flush(done));
        let _ = wait.recv();
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.flush();
    }
}

fn work(queue: &Receiver<Task>, apply: impl Fn(Change)) {
    let (mut waiting, mut due) = (Vec::<(Option<String>, Change)>::new(), None::<Instant>);
    loop {
        let task = queue
            .recv_timeout(due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now())));
        let flushed = match task {
            Ok(Task::Save(key, change)) => {
                let may_wait = key.is_some();
                waiting.retain(|(other, _)| *other != key);
                waiting.push((key, change));
                if may_wait && *due.get_or_insert(Instant::now() + DELAY) > Instant::now() {
                    continue;
                }
                None
            }
            Ok(Task::Flush(done)) => Some(done),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        waiting.drain(..).for_each(|(_, change)| apply(change));
        due = None;
        drop(flushed);
    }
}

/// The next screen reads what this one has changed.
fn flush_between_screens(saver: Res<Saver>, next: Res<NextState<Screen>>) {
    if !matches!(*next, NextState::Unchanged) {
        saver.flush();
    }
}

fn report(mut saver: ResMut<Saver>, language: Res<Language>, mut notices: MessageWriter<Notice>) {
    for error in saver.errors.get().try_iter() {
        notices.write(Notice::Warning(tr!(language, "changes-unsaved", cause = error.describe(*language))));
    }
}
