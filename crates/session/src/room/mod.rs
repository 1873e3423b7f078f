//! One table: people come and go, and games are played.
//!
//! A room touches no file and waits for nothing. It notes what is to be saved and queues what is to be said.

mod calls;
mod chat;
mod game;
mod requests;
mod telling;

use std::collections::BTreeMap;

use siguo_ai::Budget;
use siguo_rules::{BlockedRule, Millis, RuleSet, Rules, SeatSet};
use siguo_storage::disk::DiskError;
use siguo_table::Table;

use self::{chat::Chat, game::LiveGame};
use super::{
    clock::Uptime,
    computer::Answered,
    denial::Denial,
    journal::{Change, Journal, SavedTable, Unsaved},
    limits,
    limits::TokenBucket,
    link::{Delivery, Link},
    messages::{EnterRequest, Listing, MemberId, ServerMessage, TableId, Ticket},
    seats::{Person, Seats},
};

/// The least time that a computer takes at a network table.
const NETWORK_PACE: Millis = Millis(700);
/// How often a local game's clock is saved, and a failed save tried again.
const SAVE_INTERVAL: Millis = Millis::from_seconds(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomKind {
    /// One client has every person's seat, and may pause and take moves back.
    Local,
    /// A player's own network table, which only they may open.
    Hosted,
    /// One of many, which share the cores.
    Server,
}

enum Presence {
    Here(Link),
    AwaySince(Millis),
}

pub struct Room {
    kind: RoomKind,
    seats: Seats,
    /// With each client's limit on chat.
    presence: BTreeMap<Ticket, (Presence, TokenBucket)>,
    chat: Chat,
    /// That of `seats.deal`.
    game: Option<LiveGame>,
    uptime: Uptime,
    is_paused: bool,
    pace: Millis,
    answered: Answered,
    /// A local game is over, and its client has stored it.
    is_stored: bool,
    is_closed: bool,
    unsaved: Unsaved,
    save_due: Option<Millis>,
    is_failing: bool,
    /// To be delivered once `unsaved` is saved.
    pub outbox: Vec<(Link, Delivery)>,
    /// For the log, which must not give away a private table's key.
    span: tracing::Span,
}

impl Room {
    /// A game's clock goes on from where it was saved.
    pub fn new(
        SavedTable { seats, table, .. }: SavedTable,
        kind: RoomKind,
        answered: Answered,
        uptime: Uptime,
    ) -> Self {
        let (is_local, now) = (kind == RoomKind::Local, uptime.awake);
        let game = table.zip(seats.deal.as_ref()).map(|(table, deal)| {
            let mut game = LiveGame::new(table, deal.clock, !is_local, now);
            game.told = game.table.event_count();
            game
        });
        let away = |person: &Person| (person.ticket, (Presence::AwaySince(now), TokenBucket::default()));
        let span = tracing::info_span!(parent: None, "table", id = format!("{:05x}", seats.id.0 >> 44));
        let actions = game.as_ref().map_or(0, |game| game.table.record().entries.len());
        tracing::info!(parent: &span, people = seats.people.len(), actions, "open");
        Self {
            presence: seats.people.iter().map(away).collect(),
            chat: Chat::default(),
            is_paused: is_local,
            pace: if is_local { Millis::ZERO } else { NETWORK_PACE },
            is_stored: false,
            is_closed: false,
            unsaved: Unsaved::Nothing,
            save_due: None,
            is_failing: false,
            outbox: Vec::new(),
            kind,
            seats,
            game,
            uptime,
            answered,
            span,
        }
    }

    pub fn id(&self) -> TableId {
        self.seats.id
    }

    pub fn knows(&self, ticket: Ticket) -> bool {
        self.seats.holder(ticket).is_some()
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn is_local(&self) -> bool {
        self.kind == RoomKind::Local
    }

    fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.is_over())
    }

    fn now(&self) -> Millis {
        self.uptime.awake
    }

    pub fn listing(&self) -> Option<Listing> {
        Some(Listing {
            table: self.seats.id,
            leader: self.seats.leader().filter(|_| self.seats.listed)?.name.clone(),
            options: self.seats.options,
            free_seats: self.seats.free_seats().count() as u8,
            playing: self.is_playing(),
            locked: self.seats.locked,
        })
    }

    fn link(&self, ticket: Ticket) -> Option<&Link> {
        if let (Presence::Here(link), _) = self.presence.get(&ticket)? { Some(link) } else { None }
    }

    /// A link that has been replaced belongs to nobody.
    fn ticket_of(&self, link: &Link) -> Option<Ticket> {
        self.presence.keys().copied().find(|&ticket| self.link(ticket).is_some_and(|theirs| theirs.is(link)))
    }

    fn is_away_for(&self, person: &Person, span: Millis) -> bool {
        matches!(self.presence.get(&person.ticket), Some((Presence::AwaySince(since), _)) if self.now() - *since >= span)
    }

    /// Comes before anything else that is done to the room.
    pub fn set_time(&mut self, uptime: Uptime) {
        let has_slept = std::mem::replace(&mut self.uptime, uptime).suspensions != uptime.suspensions;
        if has_slept && self.is_playing() && !self.is_paused {
            self.set_paused(self.is_local());
            if self.is_local() {
                self.tell_all(&ServerMessage::Slept);
            }
        }
    }

    pub fn enter(&mut self, request: &EnterRequest, link: &Link) -> Result<(), Denial> {
        let (ticket, is_known) = (request.ticket, self.knows(request.ticket));
        self.play_and_tell();
        if !is_known {
            self.seats.admit(request, self.is_playing())?;
        }
        let is_promoted = self.seats.set_title(ticket, request.title);
        // A local game opens without waiting for the disk.
        if self.is_local() {
            self.seats.people.iter_mut().for_each(|person| person.name.clone_from(&request.name));
        } else if is_promoted || !is_known {
            self.mark(Unsaved::Seats);
        }
        self.tell(ticket, ServerMessage::Farewell(Denial::Replaced));
        let chat_limit = self.presence.remove(&ticket).map(|(_, limit)| limit).unwrap_or_default();
        self.presence.insert(ticket, (Presence::Here(link.clone()), chat_limit));
        let person = self.seats.holder(ticket).expect("they were known or admitted");
        tracing::info!(parent: &self.span, name = ?person.name, seat = ?person.seat, again = is_known, "entered");
        self.seats.withdraw_agreements();
        self.welcome(request);
        self.begin_if_ready();
        Ok(())
    }

    pub fn lose(&mut self, link: &Link) {
        let (Some(ticket), now) = (self.ticket_of(link), self.now()) else { return };
        self.presence.entry(ticket).and_modify(|(presence, _)| *presence = Presence::AwaySince(now));
        let name = self.seats.holder(ticket).map(|person| person.name.as_str()).unwrap_or_default();
        tracing::info!(parent: &self.span, ?name, "away");
        self.tell_roster();
    }

    /// Runs the clock and the computers. What they do is told at the next tick.
    pub fn play(&mut self) {
        let is_stood_in = |person: &&Person| {
            self.seats.options.stand_in && self.is_away_for(person, limits::AWAY_BEFORE_STAND_IN)
        };
        let absent: SeatSet =
            self.seats.people.iter().filter(is_stood_in).filter_map(|person| person.seat).collect();
        let budget = if self.kind == RoomKind::Server { Budget::HASTY } else { Budget::Full };
        if let Some((game, deal)) = self.game.as_mut().zip(self.seats.deal.as_ref()) {
            game.seat_computers(deal, absent, self.seats.calls);
            game.advance(self.uptime.awake);
            game.let_computers_play(self.pace, budget, &self.answered, self.uptime.awake);
        }
    }

    fn play_and_tell(&mut self) {
        self.play();
        self.tell_events();
        self.pass_on_computers_signals();
    }

    pub fn tick(&mut self) {
        if self.is_closed {
            return;
        }
        self.play_and_tell();
        let now = self.now();
        let gone = self
            .seats
            .people
            .iter()
            .filter(|person| !self.is_local() && self.is_away_for(person, limits::AWAY));
        let is_playing = self.is_playing();
        for (id, seat) in gone.map(|person| (person.id, person.seat)).collect::<Vec<_>>() {
            match self.game.as_mut().zip(seat).filter(|_| is_playing) {
                // A player keeps their place until the end, for the sake of the result.
                Some(_) if self.seats.options.stand_in => {}
                Some((game, seat)) => game.escape(seat, now),
                None => self.dismiss(id, Denial::Left),
            }
        }
        self.tell_events();
        if self.save_due.take_if(|due| *due <= now).is_some() {
            self.mark(Unsaved::Seats);
        } else if self.is_local() && self.is_playing() && !self.is_paused {
            self.save_due.get_or_insert(now + SAVE_INTERVAL);
        }
        if self.seats.people.is_empty() {
            self.close();
        }
    }

    /// Whoever is still in the game escapes from it.
    fn dismiss(&mut self, id: MemberId, why: Denial) {
        let Some(&Person { ticket, seat, ref name, .. }) = self.seats.person(id) else { return };
        tracing::info!(parent: &self.span, ?name, ?why, "gone");
        match self.game.as_mut().filter(|game| !game.is_over()).zip(seat) {
            Some((game, seat)) => game.escape(seat, self.uptime.awake),
            None => self.seats.sit(id, None).expect("anyone may stand up"),
        }
        self.tell_events();
        self.tell(ticket, ServerMessage::Farewell(why));
        self.presence.remove(&ticket);
        self.seats.people.retain(|person| person.id != id);
        self.seats_changed();
    }

    /// For good: its journal goes too.
    pub fn close(&mut self) {
        self.tell_events();
        self.abandon();
        self.mark(Unsaved::Everything);
    }

    /// Closes it, and leaves its journal as it is.
    pub fn abandon(&mut self) {
        tracing::info!(parent: &self.span, "closed");
        self.tell_all(&ServerMessage::Farewell(Denial::Closed));
        self.presence.clear();
        self.seats.people.clear();
        (self.is_closed, self.game, self.unsaved) = (true, None, Unsaved::Nothing);
    }

    fn seats_changed(&mut self) {
        for ticket in self.seats.withdraw_agreements() {
            self.tell(ticket, ServerMessage::Denied(Denial::LayoutSeen));
        }
        self.mark(Unsaved::Seats);
        if !self.begin_if_ready() {
            self.tell_roster();
        }
    }

    /// A local rematch keeps the last game's rules, which may be an imported game's, under our own referee.
    fn next_rules(&self) -> Rules {
        match self.seats.deal.as_ref().map(|deal| deal.setup.rules).filter(|_| self.is_local()) {
            Some(rules @ Rules { blocked: BlockedRule::AsRecorded, .. }) => {
                Rules { blocked: Rules::of(RuleSet::Qq).blocked, ..rules }
            }
            last => last.unwrap_or(self.seats.options.rules()),
        }
    }

    fn begin_if_ready(&mut self) -> bool {
        let is_here = |person: &Person| person.seat.is_none() || self.link(person.ticket).is_some();
        let may_begin = !self.is_playing() && self.seats.people.iter().all(is_here);
        let (rules, is_local) = (self.next_rules(), self.is_local());
        let Some(deal) = may_begin.then(|| self.seats.deal(rules, is_local)).flatten() else { return false };
        let (table, players) = (Table::new(deal.setup), deal.players.0.clone());
        tracing::info!(parent: &self.span, ?players, mode = %rules.mode, "game begun");
        self.is_stored = false;
        self.start(table);
        true
    }

    /// Seats computers that remember nothing, and tells the game from its first event.
    fn start(&mut self, table: Table) {
        let clock = table.turn_state().turn_started;
        self.game = Some(LiveGame::new(table, clock, !self.is_paused, self.now()));
        self.mark(Unsaved::Everything);
        self.tell_roster();
        self.play_and_tell();
    }

    fn mark(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }

    /// What has to reach the disk before the outbox is delivered.
    pub fn take_change(&mut self, journal: &mut Journal) -> Option<Change> {
        let unsaved =
            Some(std::mem::take(&mut self.unsaved)).filter(|&unsaved| unsaved > Unsaved::Nothing)?;
        if self.is_local() && !self.is_closed {
            let (deal, game) = self.seats.deal.as_mut().zip(self.game.as_ref())?;
            deal.clock = game.time.at(self.uptime.awake);
            // Nobody continues a game between computers.
            deal.tickets.0.iter().flatten().next()?;
        }
        let entries = self.game.as_ref().map_or(&[][..], |game| &game.table.record().entries);
        Some(if self.is_closed || self.is_stored {
            Change::Remove
        } else {
            journal.plan(unsaved, &self.seats, entries)
        })
    }

    /// The game goes on if the disk fails.
    pub fn note_save(&mut self, outcome: Result<(), DiskError>) {
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        let Err(error) = outcome else { return };
        self.save_due = Some(self.now() + SAVE_INTERVAL);
        if !was_failing {
            tracing::error!(parent: &self.span, ?error, "table not saved");
            let leader = self.seats.leader().and_then(|leader| self.link(leader.ticket)).cloned();
            self.outbox.extend(leader.map(|link| (link, Delivery::Unsaved(error))));
        }
    }
}
