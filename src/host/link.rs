//! The window's line to a local table, which runs on a thread of its own.

use std::sync::{
    Arc,
    mpsc::{Receiver, Sender, channel},
};

use super::{
    Clock, Deployment, PlayTime,
    live::{Inbound, LiveTable},
};
use crate::rules::{Action, Event, Millis, Refusal, Seat, Viewer};

#[derive(Clone, Copy, Debug)]
pub enum Request {
    Act(Seat, Action),
    /// A table starts paused.
    Run(bool),
    /// The least time that a computer takes over its turn.
    Pace(Millis),
}

#[derive(Clone, Debug)]
pub enum Update {
    /// The same stretch of the game for the spectator and for each person at this screen.
    Events(Vec<(Viewer, Vec<Event>)>),
    Refused(Refusal),
    Time(PlayTime),
}

/// Dropping it closes the table.
pub struct Link {
    inbox: Sender<Inbound>,
    updates: Receiver<Update>,
}

impl Link {
    /// `wake` is called whenever an update is waiting.
    pub fn open(deployment: &Deployment, clock: Arc<dyn Clock>, wake: impl Fn() + Send + 'static) -> Self {
        let (inbox, inbound) = channel();
        let (outbox, updates) = channel();
        let tell = move |update| {
            if outbox.send(update).is_ok() {
                wake();
            }
        };
        let table = LiveTable::new(deployment, clock, &inbox, Box::new(tell));
        std::thread::spawn(move || table.run(&inbound));
        Self { inbox, updates }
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
    }
}
