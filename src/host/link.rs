//! The window's line to a local table, which runs on a thread of its own.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread::JoinHandle,
};

use super::{
    Clock, Conclusion, PlayTime, Sitting,
    live::{Inbound, LiveTable},
};
use crate::{
    files::disk::DiskFault,
    rules::{Action, Event, Marks, Millis, Refusal, Seat, Viewer},
};

#[derive(Clone, Debug)]
pub enum Request {
    Act(Seat, Action),
    /// A table starts paused.
    Run(bool),
    /// The least time that a computer takes over its turn.
    Pace(Millis),
    Marks(Seat, Marks),
    /// Back to just before the seat's last move or pass. Ignored unless it has one and is the only person.
    TakeBack(Seat),
    /// The player has had help, so the game is unrated.
    Assisted,
}

#[derive(Debug)]
pub enum Update {
    /// The same stretch of the game for the spectator and for each person at this screen.
    Events(Vec<(Viewer, Vec<Event>)>),
    Refused(Refusal),
    Time(PlayTime),
    /// A move was taken back, and the events start again from number 0.
    Rewound,
    /// Sent once. The game goes on, and saving is tried again.
    Unsaved(DiskFault),
    /// Follows the last events.
    Concluded(Box<Conclusion>),
}

/// Dropping it closes the table, and waits until the game is saved.
pub struct Link {
    inbox: Sender<Inbound>,
    updates: Receiver<Update>,
    thread: Option<JoinHandle<()>>,
}

impl Link {
    /// `wake` is called whenever an update is waiting. The events so far and the time already are.
    pub fn open(sitting: Sitting, clock: Arc<dyn Clock>, wake: impl Fn() + Send + 'static) -> Self {
        let (inbox, inbound) = channel();
        let (outbox, updates) = channel();
        let tell = move |update| {
            if outbox.send(update).is_ok() {
                wake();
            }
        };
        let table = LiveTable::new(sitting, clock, inbox.clone(), Box::new(tell));
        let thread = Some(std::thread::spawn(move || table.run(&inbound)));
        Self { inbox, updates, thread }
    }

    pub fn send(&self, request: Request) {
        // The table only goes away when this link does.
        let _ = self.inbox.send(Inbound::Request(request));
    }

    pub fn updates(&self) -> impl Iterator<Item = Update> {
        self.updates.try_iter()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.inbox.send(Inbound::Close);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
