//! A player's side of a table. Whoever hosts one is a client of it too, and is told no more.

mod audit;
mod club;
mod core;
mod game;
mod keeping;
mod receive;
mod state;
mod transport;

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, channel},
    },
    thread::JoinHandle,
    time::Duration,
};

use siguo_protocol::{Goal, Request};
use siguo_rules::{Marks, Seat};

pub use self::{
    audit::Foul,
    club::ClubState,
    core::{ClientConfig, ClientCore},
    game::{ClientGame, Conclusion, recorded},
    state::{ClientState, ConnectionError, Notice, Obstacle, Status},
    transport::{Inbox, Input, Membership, Transport, Uplink},
};
use crate::clock::Clock;

/// How long a host is given to say farewell. It is real time, since the program may be closing.
const TIME_TO_LEAVE: Duration = Duration::from_secs(3);
const MOST_NOTICES: usize = 64;

/// What the client's thread leaves for whoever shows it.
#[derive(Default)]
struct Mailbox {
    state: Arc<ClientState>,
    notices: Vec<Notice>,
}

/// A [`ClientCore`] on a thread of its own, so only [`Self::sync`] and dropping it wait for anything.
/// Dropping it is like losing the connection: the place is kept, and a game at one screen is saved.
pub struct Client {
    inbox: Inbox,
    mailbox: Arc<Mutex<Mailbox>>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Client {
    /// It goes to `goal` if `membership` has no table to return to, or else to a club's hall.
    pub fn start<T: Transport + 'static>(
        config: ClientConfig,
        membership: Membership,
        goal: Option<Goal>,
        connect: impl FnOnce(Inbox) -> T,
    ) -> Self {
        let (sender, inputs) = channel();
        let inbox = Inbox(sender);
        let (clock, wake) = (config.clock.clone(), config.wake.clone());
        let core = ClientCore::new(config, membership, goal, Box::new(connect(inbox.clone())));
        let mailbox =
            Arc::new(Mutex::new(Mailbox { state: Arc::new(core.state().clone()), notices: Vec::new() }));
        let worker = Worker { core, mailbox: mailbox.clone(), clock, wake };
        let thread = Mutex::new(Some(std::thread::spawn(move || worker.run(&inputs))));
        Self { inbox, mailbox, thread }
    }

    /// As it is now. A later change makes a new one.
    pub fn state(&self) -> Arc<ClientState> {
        lock(&self.mailbox).state.clone()
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.mailbox).notices)
    }

    /// Nothing is kept for later: a request that is made away from the table is dropped.
    pub fn send(&self, request: Request) {
        self.inbox.send(Input::Request(request));
    }

    /// With or without a connection.
    pub fn keep_marks(&self, seat: Seat, marks: Marks) {
        self.inbox.send(Input::Marks(seat, marks));
    }

    /// From a club's hall.
    pub fn choose(&self, goal: Goal) {
        self.inbox.send(Input::Choose(goal));
    }

    /// Waits until a room in this process has handled all that was sent and has ticked, and the state shows it.
    pub fn sync(&self) {
        // The second round covers what the client itself sends in answer to the first.
        for _ in 0..2 {
            let (pending, done) = channel::<()>();
            let inbox = self.inbox.clone();
            self.inbox.send(Input::Sync(Box::new(move || inbox.after_earlier(move || drop(pending)))));
            let _ = done.recv();
        }
    }

    /// Gives up the place at the table, and closes the table if it is the player's own.
    /// The thread that is returned ends once the host has been told.
    pub fn leave(&self) -> Option<JoinHandle<()>> {
        self.inbox.send(Input::Leave);
        lock(&self.thread).take()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let Some(thread) = lock(&self.thread).take() else { return };
        if self.state().roster.permissions.clock {
            self.send(Request::Pause { on: true });
            self.sync();
        }
        self.inbox.send(Input::Stop);
        let _ = thread.join();
    }
}

struct Worker {
    core: ClientCore,
    mailbox: Arc<Mutex<Mailbox>>,
    clock: Arc<dyn Clock>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Worker {
    fn run(mut self, inputs: &Receiver<Input>) {
        while !self.core.has_ended() {
            let next = inputs.try_recv().ok().or_else(|| {
                self.publish();
                inputs.recv_timeout(self.patience()).ok()
            });
            match next {
                Some(Input::Barrier(done)) => {
                    self.publish();
                    done();
                }
                Some(input) => self.core.handle(input),
                None if self.core.is_leaving() => self.core.handle(Input::Lost(Obstacle::NoAnswer)),
                None => {}
            }
            self.core.retry_if_due();
        }
        self.publish();
    }

    fn patience(&self) -> Duration {
        match self.core.next_retry() {
            _ if self.core.is_leaving() => TIME_TO_LEAVE,
            Some(due) => self.clock.sleep_for(due - self.clock.now()),
            None => Duration::MAX,
        }
    }

    fn publish(&mut self) {
        let Some(notices) = self.core.take_news() else { return };
        let state = Arc::new(self.core.state().clone());
        let mut mailbox = lock(&self.mailbox);
        mailbox.state = state;
        mailbox.notices.extend(notices);
        mailbox.notices.truncate(MOST_NOTICES);
        drop(mailbox);
        (self.wake)();
    }
}
