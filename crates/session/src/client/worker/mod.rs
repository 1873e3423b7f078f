//! A client's thread: it passes requests on, and writes files without holding the state.

mod receive;

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use siguo_career::campaign::Stage;
use siguo_replays::games::{Game, GameId, marks};
use siguo_rules::{Ending, Layout, Millis, Rank, Seat};
use siguo_storage::{disk::DiskError, store::Store};

use super::{
    state::{ClientGame, ClientState, ConnectionError, Notice, Status},
    transport::{Input, Membership, Transport, Uplink},
};
use crate::{
    clock::Clock,
    denial::Denial,
    finished,
    link::Delivery,
    messages::{ClientMessage, EnterRequest, Goal, Protocol, Request, TableId},
    secret,
};

const MOST_NOTICES: usize = 16;
const TIME_TO_LEAVE: Duration = Duration::from_secs(3);
const RETRY: Millis = Millis::from_seconds(3);

pub struct ClientConfig {
    pub name: String,
    pub title: Rank,
    /// To start deployment from. Without one, the player is given one.
    pub layout: Option<Layout>,
    /// Only a person's games count in the career.
    pub is_person: bool,
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    /// Called, from another thread, whenever the state has changed.
    pub wake: Box<dyn Fn() + Send + Sync>,
}

pub struct Shared {
    state: Mutex<ClientState>,
    pub is_at_table: AtomicBool,
}

impl Shared {
    pub fn state(&self) -> MutexGuard<'_, ClientState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Worker {
    pub shared: Arc<Shared>,
    config: ClientConfig,
    is_local: bool,
    uplink: Option<Uplink>,
    transport: Box<dyn Transport>,
    membership: Membership,
    /// Where to go when there is no table to return to. `None` is a server's list of tables.
    goal: Option<Goal>,
    /// Where it has asked to go, until it is answered. A new connection asks again.
    entering: Option<Goal>,
    /// A game that has been announced, until its first events come.
    beginning: Option<ClientGame>,
    is_paused: bool,
    has_warned: bool,
    /// Finished games that could not be stored yet.
    unstored: Vec<(u64, GameId, Game, Ending)>,
    retry_at: Millis,
    /// When to stop waiting for the host's farewell.
    leave_by: Option<Instant>,
}

impl Worker {
    pub fn new(
        config: ClientConfig,
        membership: Membership,
        goal: Option<Goal>,
        is_local: bool,
        transport: Box<dyn Transport>,
    ) -> Self {
        let status = if membership.table.is_some() { Status::Reconnecting } else { Status::Connecting };
        let state =
            Mutex::new(ClientState { status, is_local, table: membership.table, ..ClientState::default() });
        Self {
            shared: Arc::new(Shared { state, is_at_table: AtomicBool::new(false) }),
            uplink: None,
            entering: None,
            beginning: None,
            is_paused: is_local,
            has_warned: false,
            unstored: Vec::new(),
            retry_at: Millis::ZERO,
            leave_by: None,
            config,
            is_local,
            transport,
            membership,
            goal,
        }
    }

    pub fn run(mut self, inputs: Receiver<Input>) {
        let error = loop {
            let retry = (!self.unstored.is_empty()).then(|| self.config.clock.sleep_for(RETRY));
            let wait = self.leave_by.map(|time| time.saturating_duration_since(Instant::now())).or(retry);
            match inputs.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Ok(Input::Stop) => break None,
                Ok(input) => {
                    if let Err(error) = self.handle(input) {
                        break Some(error);
                    }
                }
                Err(RecvTimeoutError::Timeout) if self.leave_by.is_none() => {}
                Err(_) => break Some(ConnectionError::Denied(Denial::Left)),
            }
            if self.retry_at <= self.config.clock.now() {
                self.store_finished();
            }
        };
        self.store_finished();
        let Some(error) = error else { return };
        // After any other error the place may still be there, for a later run or a later release.
        if let ConnectionError::Denied(
            Denial::Left | Denial::Removed | Denial::Closed | Denial::NoSuchTable,
        ) = error
        {
            self.set_table(None);
        }
        self.set_status(Status::Closed(error));
    }

    fn handle(&mut self, input: Input) -> Result<(), ConnectionError> {
        match input {
            Input::Request(seat, request) => self.request(seat, request),
            Input::Choose(goal) if self.entering.is_none() && self.shared.state().status == Status::Lobby => {
                self.go_to(goal)
            }
            Input::Choose(_) | Input::Stop => {}
            Input::Sync(done) => match &self.uplink {
                Some(Uplink::InProcess(connection)) => connection.sync(done),
                _ => done(),
            },
            Input::Leave if self.shared.state().status == Status::AtTable => {
                self.send(ClientMessage::Request(Request::Leave));
                self.leave_by = Some(Instant::now() + TIME_TO_LEAVE);
                self.set_table(None);
            }
            Input::Lost if self.leave_by.is_none() => {
                self.uplink = None;
                if self.shared.state().status != Status::Connecting {
                    self.set_status(Status::Reconnecting);
                }
            }
            Input::Leave | Input::Lost => return Err(ConnectionError::Denied(Denial::Left)),
            Input::Connected(uplink) => {
                self.shared.state().host_is_first_release = matches!(uplink, Uplink::Remote(Protocol::V1, _));
                self.uplink = Some(uplink);
                self.go_to(self.membership.table.map(Goal::Table).or(self.entering).or(self.goal));
            }
            Input::Delivery(Delivery::Message(message)) => self.receive(message)?,
            Input::Delivery(Delivery::Unsaved(error)) => self.warn(error),
            Input::Delivery(Delivery::Barrier(done)) => done(),
            Input::Failed(error) => return Err(error),
        }
        Ok(())
    }

    fn update<T>(&self, update: impl FnOnce(&mut ClientState) -> T) -> T {
        let outcome = update(&mut self.shared.state());
        (self.config.wake)();
        outcome
    }

    fn set_status(&self, status: Status) {
        self.shared.is_at_table.store(status == Status::AtTable, Ordering::SeqCst);
        self.update(|state| state.status = status);
    }

    fn notify(&self, notice: Notice) {
        self.update(|state| {
            state.notices.truncate(MOST_NOTICES);
            state.notices.push(notice);
        });
    }

    fn warn(&mut self, error: DiskError) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.notify(Notice::Unsaved(error));
        }
    }

    /// A host is sent only what it can read.
    fn send(&mut self, message: ClientMessage) {
        match &mut self.uplink {
            Some(Uplink::InProcess(connection)) => connection.receive(message).unwrap_or_default(),
            Some(Uplink::Remote(protocol, send)) if message.protocol() <= *protocol => send(message),
            _ => {}
        }
    }

    fn go_to(&mut self, goal: Option<Goal>) {
        self.entering = goal;
        let layout = self.shared.state().my_layout().or(self.config.layout);
        let enter = |goal| {
            let layout = layout
                .unwrap_or_else(|| siguo_layouts::deploy(&mut fastrand::Rng::with_seed(secret::number())));
            let (Membership { ticket, settled, .. }, ClientConfig { name, title, .. }) =
                (&self.membership, &self.config);
            ClientMessage::Enter(EnterRequest {
                goal,
                ticket: *ticket,
                name: name.clone(),
                title: *title,
                layout,
                settled: *settled,
            })
        };
        self.send(goal.map_or(ClientMessage::List, enter));
    }

    fn request(&mut self, seat: Option<Seat>, request: Request) {
        match (&request, seat) {
            (&Request::Deploy(layout), _) => self.update(|state| {
                let stage = state.extras.campaign.and_then(Stage::numbered);
                let layout = stage.map_or(layout, |stage| stage.allowed(layout));
                let id = seat.and_then(|seat| state.roster.seated(seat)).map_or(state.me, |member| member.id);
                if let Some(own) = state.own_layouts.get_mut(&id).filter(|_| !state.roster.playing) {
                    state.layout_seen &= std::mem::replace(own, layout) == layout;
                }
            }),
            (Request::Marks(made), Some(seat)) => {
                let game = self.update(|state| {
                    let game = state.game.as_mut()?;
                    game.marks[seat] = made.clone();
                    Some(game.id)
                });
                // A host has no business with them.
                if !self.is_local {
                    self.membership.marks = game.map(|game| (game, marks::write(made)));
                    return self.remember();
                }
            }
            _ => {}
        }
        // What was meant for the last connection is out of date.
        if self.shared.is_at_table.load(Ordering::SeqCst) {
            self.send(match seat.filter(|_| self.is_local) {
                Some(seat) => ClientMessage::RequestAs(seat, request),
                None => ClientMessage::Request(request),
            });
        }
    }

    fn set_table(&mut self, table: Option<TableId>) {
        (self.membership.table, self.shared.state().table) = (table, table);
        self.remember();
    }

    fn remember(&mut self) {
        if let Err(error) = self.transport.remember(&self.membership) {
            self.warn(error);
        }
    }

    /// Keeps the replays and credits the player.
    fn store_finished(&mut self) {
        self.retry_at = self.config.clock.now() + RETRY;
        for (game_id, id, game, ending) in std::mem::take(&mut self.unstored) {
            let outcome = finished::store(&self.config.store, &id, game.clone(), ending);
            if outcome.is_safe && self.is_local {
                self.request(None, Request::Stored(game_id));
            } else if outcome.is_safe {
                self.membership.settled = Some(game_id);
                self.remember();
            }
            if let Some(title) = outcome.conclusion.award.as_ref().and_then(|award| award.promoted) {
                self.config.title = title;
                self.request(None, Request::Title(title));
            }
            if let Some(error) = outcome.error {
                self.warn(error);
                self.unstored.push((game_id, id, game, ending));
            }
            self.update(|state| {
                if let Some(game) = state.game.as_mut().filter(|game| game.id == game_id) {
                    game.conclusion = Some(outcome.conclusion);
                }
            });
        }
    }
}
