//! A player's side of a table. Whoever hosts one is a client of it too, and is told no more.

mod state;
mod transport;
mod worker;

use std::{
    sync::{Arc, Mutex, MutexGuard, atomic::Ordering, mpsc},
    thread::JoinHandle,
};

use siguo_rules::{Marks, Seat};

use self::{
    transport::Input,
    worker::{Shared, Worker},
};
use super::{
    messages::{Goal, Request, Ticket},
    registry::RoomRegistry,
};

pub use state::{ClientGame, ClientState, ConnectionError, Notice, Status};
pub use transport::{Inbox, Membership, Transport};
pub use worker::ClientConfig;

/// It works on a thread of its own, so only [`Self::sync`] and dropping it wait for anything.
/// Dropping it is like losing the connection: the place is kept, and a local game is saved.
pub struct Client {
    shared: Arc<Shared>,
    inbox: Inbox,
    is_local: bool,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Client {
    /// It goes to `goal` if `membership` has no table to return to, or else to a server's list of tables.
    pub fn start<T: Transport + 'static>(
        config: ClientConfig,
        membership: Membership,
        goal: Option<Goal>,
        is_local: bool,
        connect: impl FnOnce(Inbox) -> T,
    ) -> Self {
        let (sender, inputs) = mpsc::channel();
        let inbox = Inbox(sender);
        let worker = Worker::new(config, membership, goal, is_local, Box::new(connect(inbox.clone())));
        let shared = worker.shared.clone();
        let thread = Mutex::new(Some(std::thread::spawn(move || worker.run(inputs))));
        Self { shared, inbox, is_local, thread }
    }

    /// At a network table in this process.
    pub fn in_process(config: ClientConfig, registry: Arc<RoomRegistry>, goal: Goal) -> Self {
        Self::start(config, Membership::new(Ticket::random()), Some(goal), false, |inbox| {
            inbox.connect_to(registry)
        })
    }

    /// The client's thread waits while this is held.
    pub fn state(&self) -> MutexGuard<'_, ClientState> {
        self.shared.state()
    }

    /// Nothing is kept for later: a request made without a connection is dropped, and this says so.
    pub fn send(&self, request: Request) -> bool {
        self.request(None, request)
    }

    /// For one of the client's seats.
    pub fn send_as(&self, seat: Seat, request: Request) -> bool {
        self.request(Some(seat), request)
    }

    fn request(&self, seat: Option<Seat>, request: Request) -> bool {
        self.shared.is_at_table.load(Ordering::SeqCst)
            && self.inbox.0.send(Input::Request(seat, request)).is_ok()
    }

    /// With or without a connection.
    pub fn keep_marks(&self, seat: Seat, marks: &Marks) {
        self.inbox.send(Input::Request(Some(seat), Request::Marks(marks.clone())));
    }

    /// From a server's list of tables, which `None` asks for again.
    pub fn choose(&self, goal: Option<Goal>) {
        self.inbox.send(Input::Choose(goal));
    }

    /// Waits until a room in this process has handled all that was sent and has ticked, and the state shows it.
    pub fn sync(&self) {
        // The second round covers what the client itself sends in answer to the first.
        for _ in 0..2 {
            let (pending, done) = mpsc::channel::<()>();
            self.inbox.send(Input::Sync(Box::new(move || drop(pending))));
            let _ = done.recv();
        }
    }

    /// Gives up the place at a network table, and closes it if it is the player's own.
    /// The thread that is returned ends once the host has been told. A local game is left as it is.
    pub fn leave(&self) -> Option<JoinHandle<()>> {
        let thread = self.thread.lock().ok()?.take_if(|_| !self.is_local)?;
        self.inbox.send(Input::Leave);
        Some(thread)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(thread) = self.thread.get_mut().ok().and_then(Option::take) {
            if self.is_local {
                self.send(Request::Run(false));
                self.sync();
            }
            self.inbox.send(Input::Stop);
            let _ = thread.join();
        }
    }
}
