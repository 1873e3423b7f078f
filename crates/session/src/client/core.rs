//! A client without its thread: it takes inputs, one at a time, and keeps its state.

use std::sync::Arc;

use siguo_language::Language;
use siguo_protocol::{Denial, Entrance, Goal, Request, TableId};
use siguo_replays::games::{StoredError, marks};
use siguo_rules::{Layout, Marks, Millis, Rank, Seat};
use siguo_storage::store::Store;

use super::{
    audit::Witness,
    game::ClientGame,
    keeping::Unkept,
    state::{ClientState, ConnectionError, Notice, Obstacle, Status},
    transport::{Input, Membership, Transport, Uplink},
};
use crate::{archive::Archive, clock::Clock};

pub struct ClientConfig {
    pub name: String,
    pub title: Rank,
    /// That of a club's pages.
    pub language: Language,
    /// To start deployment from. Without one, the player is given one.
    pub layout: Option<Layout>,
    /// A replay calls a person's own seats `Human`.
    pub is_person: bool,
    pub store: Store,
    pub archive: Arc<dyn Archive>,
    pub clock: Arc<dyn Clock>,
    /// Called, from another thread, whenever the state has changed.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

pub struct ClientCore {
    pub(super) config: ClientConfig,
    pub(super) state: ClientState,
    pub(super) membership: Membership,
    /// Dropped before the transport, whose end may wait for the host to have heard of it.
    pub(super) uplink: Option<Box<dyn Uplink>>,
    pub(super) transport: Box<dyn Transport>,
    /// Where to go when there is no table to return to. `None` is a club's hall.
    pub(super) goal: Option<Goal>,
    /// Where it has asked to go, until it is answered. A new connection asks again.
    pub(super) entering: Option<Goal>,
    /// When to ask a sealed table again.
    pub(super) knock_at: Option<Millis>,
    /// When to look at the hall again.
    pub(super) look_at: Option<Millis>,
    /// A game that has been announced, until its first events come.
    pub(super) beginning: Option<ClientGame>,
    pub(super) witness: Option<Witness>,
    /// Finished games that could not be stored yet, and when to try again.
    pub(super) unkept: Vec<Unkept>,
    pub(super) keep_at: Millis,
    pub(super) has_warned: bool,
    /// It has entered, and is being told the recent chat.
    pub(super) is_catching_up: bool,
    is_leaving: bool,
    has_ended: bool,
    /// `Some` if the state has changed since it was last asked.
    news: Option<Vec<Notice>>,
}

impl ClientCore {
    pub fn new(
        config: ClientConfig,
        membership: Membership,
        goal: Option<Goal>,
        transport: Box<dyn Transport>,
    ) -> Self {
        let status = if membership.table.is_some() { Status::Reconnecting } else { Status::Connecting };
        Self {
            state: ClientState { status, table: membership.table, ..ClientState::default() },
            uplink: None,
            entering: None,
            knock_at: None,
            look_at: None,
            beginning: None,
            witness: membership.stake.as_ref().map(|stake| Witness::new(stake.game, stake.commitments)),
            unkept: Vec::new(),
            keep_at: Millis::ZERO,
            has_warned: false,
            is_catching_up: false,
            is_leaving: false,
            has_ended: false,
            news: None,
            config,
            membership,
            transport,
            goal,
        }
    }

    pub fn state(&self) -> &ClientState {
        &self.state
    }

    /// The notices since the last call, or `None` if nothing at all has changed.
    pub fn take_news(&mut self) -> Option<Vec<Notice>> {
        self.news.take()
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// It waits for the host's farewell.
    pub(super) fn is_leaving(&self) -> bool {
        self.is_leaving
    }

    pub(super) fn next_retry(&self) -> Option<Millis> {
        self.knock_at
            .into_iter()
            .chain(self.look_at)
            .chain((!self.unkept.is_empty()).then_some(self.keep_at))
            .min()
    }

    pub fn retry_if_due(&mut self) {
        let now = self.config.clock.now();
        if self.knock_at.take_if(|at| *at <= now).is_some() && self.entering.is_some() {
            self.go_to(self.entering);
        }
        if self.look_at.take_if(|at| *at <= now).is_some() {
            self.look_at_hall();
        }
        if !self.unkept.is_empty() && self.keep_at <= now {
            self.note_change();
            self.keep_finished();
        }
    }

    pub fn handle(&mut self, input: Input) {
        match input {
            _ if self.has_ended => return,
            Input::Sync(done) => return self.sync(done),
            Input::Barrier(done) => return done(),
            Input::Request(request) => self.request(request),
            Input::Marks(seat, made) => self.keep_marks(seat, made),
            Input::Choose(goal) => self.choose(goal),
            Input::Leave => self.leave(),
            Input::Stop => self.end(),
            Input::Connected(uplink) => self.connect(uplink),
            Input::Message(message) => self.receive(message).unwrap_or_else(|error| self.close(error)),
            Input::Lost(obstacle) => self.lose(obstacle),
            Input::Failed(error) => self.close(error),
        }
        self.note_change();
    }

    fn note_change(&mut self) {
        self.news.get_or_insert_default();
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.news.get_or_insert_default().push(notice);
    }

    pub(super) fn warn(&mut self, cause: &impl siguo_language::Describe) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.notify(Notice::Unsaved(StoredError::of(cause)));
        }
    }

    fn sync(&mut self, done: crate::machine::Job) {
        match &mut self.uplink {
            Some(uplink) => uplink.sync(done),
            None => done(),
        }
    }

    fn connect(&mut self, uplink: Box<dyn Uplink>) {
        self.uplink = Some(uplink);
        self.beginning = None;
        self.state.obstacle = Obstacle::default();
        let resumed = self.membership.table.map(Goal::Table).or(self.entering);
        // A newcomer's ticket depends on the answer to the hello.
        if !self.greet(None) || resumed.is_some() {
            self.go_to(resumed.or(self.goal));
        }
    }

    fn lose(&mut self, obstacle: Obstacle) {
        if self.is_leaving {
            return self.close(ConnectionError::Denied(Denial::Left));
        }
        // Only a run that has been at the table can tell that the host went first.
        if self.state.myself().is_some() {
            self.excuse(obstacle != Obstacle::Offline);
        }
        self.uplink = None;
        self.knock_at = None;
        self.state.obstacle = obstacle;
        if self.state.status != Status::Connecting {
            self.state.status = Status::Reconnecting;
        }
    }

    fn leave(&mut self) {
        if self.state.status != Status::AtTable {
            return self.close(ConnectionError::Denied(Denial::Left));
        }
        self.send(Request::Leave);
        self.is_leaving = true;
        self.set_table(None);
    }

    fn end(&mut self) {
        self.keep_finished();
        self.has_ended = true;
    }

    fn close(&mut self, error: ConnectionError) {
        self.end();
        if let ConnectionError::Denied(Denial::Closed | Denial::Removed) = error {
            self.excuse(true);
        }
        // After any other error the place may still be there, for a later run or a later release.
        if let ConnectionError::Denied(
            Denial::Left | Denial::Removed | Denial::Closed | Denial::NoSuchTable | Denial::Summoned,
        ) = error
        {
            self.set_table(None);
        }
        self.state.status = Status::Closed(error);
    }

    fn choose(&mut self, goal: Goal) {
        if self.entering.is_none() && self.state.status == Status::Lobby {
            self.go_to(Some(goal));
        }
    }

    pub(super) fn send(&mut self, request: Request) {
        if let Some(uplink) = &mut self.uplink {
            uplink.send(request);
        }
    }

    pub(super) fn go_to(&mut self, goal: Option<Goal>) {
        self.entering = goal;
        let Some(goal) = goal else {
            // A host that is no club has no hall to go to.
            return if self.state.club.is_some() {
                self.look_at_hall()
            } else {
                self.close(ConnectionError::Denied(Denial::NoSuchTable))
            };
        };
        let ClientConfig { name, title, layout, .. } = &self.config;
        let ticket = self.membership.ticket;
        let attempt = Some(jiff::Timestamp::now().as_microsecond() as u64);
        let entrance =
            Entrance { goal, ticket, name: name.clone(), title: Some(*title), army: *layout, attempt };
        self.send(Request::Enter(entrance));
    }

    /// What was meant for an earlier connection is out of date, and is dropped.
    pub(super) fn request(&mut self, request: Request) {
        if let Request::Club { deed, text } = request {
            return self.ask_club(deed, text);
        }
        if let Request::Title { title } = request {
            self.config.title = title;
        }
        if self.state.status != Status::AtTable {
            return;
        }
        if let Request::Deploy { seat, army } = request
            && let Some(seat) = seat.or(self.state.seats().iter().next())
        {
            self.state.deploying[seat] = Some(army);
        }
        self.send(request);
    }

    fn keep_marks(&mut self, seat: Seat, made: Marks) {
        let Some(game) = &mut self.state.game else { return };
        let marks = marks::write(&made);
        game.marks[seat] = made;
        if self.state.roster.permissions.marks {
            self.request(Request::Marks { seat, marks });
        } else {
            self.membership.marks = Some((game.id, marks));
            self.remember();
        }
    }

    /// To give a table up is to give up any game there.
    pub(super) fn set_table(&mut self, table: Option<TableId>) {
        if table != self.membership.table {
            self.forfeit();
        }
        self.membership.table = table;
        self.state.table = table;
        self.remember();
    }

    pub(super) fn remember(&mut self) {
        if let Err(error) = self.transport.remember(&self.membership) {
            self.warn(&error);
        }
    }
}
