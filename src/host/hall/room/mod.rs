//! One network table: people come and go, and each change is saved and then told.

mod chat;
mod game;
mod orders;
mod seats;

use std::collections::BTreeMap;

pub use seats::Seats;

use self::{chat::Chat, game::Game, seats::Person};
use super::{Journal, Link};
use crate::{
    ai::Budget,
    net::{
        Denial, Entry, Listing, MemberId, TableId, Ticket, ToGuest,
        limits::{self, Allowance},
    },
    rules::{self, Millis, Terms, Viewer},
};

/// Keeps a frame of a long game's events well within its limit.
const EVENTS_A_FRAME: usize = 2000;

enum Presence {
    Here(Link),
    AwaySince(Millis),
}

pub struct Room {
    seats: Seats,
    journal: Journal,
    budget: Budget,
    presence: BTreeMap<MemberId, (Presence, Allowance)>,
    chat: Chat,
    game: Option<Game>,
    /// How many of the game's entries are saved, and how many of its events told.
    published: (usize, usize),
    /// For the log, which must not give away a private table's key.
    span: tracing::Span,
}

impl Room {
    pub fn open(
        journal: Journal,
        id: TableId,
        terms: Terms,
        listed: bool,
        budget: Budget,
        now: Millis,
    ) -> Self {
        Self::restore(journal, Seats::new(id, terms, listed), Vec::new(), budget, now)
    }

    pub fn restore(
        journal: Journal,
        seats: Seats,
        entries: Vec<rules::Entry>,
        budget: Budget,
        now: Millis,
    ) -> Self {
        let saved = entries.len();
        let game = seats.deal.clone().map(|deal| Game::new(deal, entries, budget, now));
        let away = |person: &Person| (person.id, (Presence::AwaySince(now), Allowance::default()));
        let span = tracing::info_span!(parent: None, "table", id = format!("{:05x}", seats.id.0 >> 44));
        let published = game
            .as_ref()
            .map_or((0, 0), |game| (game.table.record().entries.len(), game.table.event_count()));
        if published.0 < saved {
            journal.keep_copy();
        }
        tracing::info!(parent: &span, people = seats.people.len(), actions = published.0, "open");
        Self {
            presence: seats.people.iter().map(away).collect(),
            chat: Chat::default(),
            seats,
            journal,
            budget,
            game,
            published,
            span,
        }
    }

    pub fn id(&self) -> TableId {
        self.seats.id
    }

    pub fn knows(&self, ticket: Ticket) -> bool {
        self.seats.holder(ticket).is_some()
    }

    fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(Game::is_running)
    }

    pub fn listing(&self) -> Option<Listing> {
        Some(Listing {
            table: self.seats.id,
            leader: self.seats.leader().filter(|_| self.seats.listed)?.name.clone(),
            terms: self.seats.terms,
            free_seats: self.seats.free_seats().count() as u8,
            playing: self.is_playing(),
            locked: self.seats.locked,
        })
    }

    fn link(&self, id: MemberId) -> Option<&Link> {
        match self.presence.get(&id)? {
            (Presence::Here(link), _) => Some(link),
            (Presence::AwaySince(_), _) => None,
        }
    }

    fn present(&self) -> impl Iterator<Item = (&Person, &Link)> {
        self.seats.people.iter().filter_map(|person| Some((person, self.link(person.id)?)))
    }

    /// A link that has been replaced belongs to nobody.
    fn owner(&self, link: &Link) -> Option<MemberId> {
        self.present().find(|(_, theirs)| theirs.is(link)).map(|(person, _)| person.id)
    }

    fn tell(&self, id: MemberId, message: ToGuest) {
        self.link(id).into_iter().for_each(|link| link.send(message.clone()));
    }

    pub fn enter(&mut self, entry: &Entry, link: &Link, now: Millis) -> Result<(), Denial> {
        self.tick(now);
        let (known, is_playing) =
            (self.seats.holder(entry.ticket).map(|person| person.id), self.is_playing());
        let id = known.map_or_else(|| self.seats.admit(entry, is_playing), Ok)?;
        self.tell(id, ToGuest::Farewell(Denial::Replaced));
        let allowance = self.presence.remove(&id).map(|(_, allowance)| allowance).unwrap_or_default();
        self.presence.insert(id, (Presence::Here(link.clone()), allowance));
        if known.is_none() {
            self.save_seats();
        }
        let person = self.seats.holder(entry.ticket).expect("they were known or admitted");
        tracing::info!(parent: &self.span, name = ?person.name, seat = ?person.seat, again = known.is_some(), "entered");
        link.send(ToGuest::Entered { table: self.seats.id, you: id, layout: person.layout });
        self.tell_roster();
        self.chat.recent().for_each(|said| link.send(ToGuest::Said(said.clone())));
        let is_owed =
            |game: &&Game| game.deal.seat_of(entry.ticket).is_some() && entry.settled != Some(game.deal.id);
        if let Some(game) = self.game.as_ref().filter(|game| is_playing || is_owed(game)) {
            tell_game(game, person, link, 0, now);
        }
        self.begin_if_ready(now);
        Ok(())
    }

    pub fn lose(&mut self, link: &Link, now: Millis) {
        if let Some((id, (presence, _))) =
            self.owner(link).and_then(|id| Some((id, self.presence.get_mut(&id)?)))
        {
            *presence = Presence::AwaySince(now);
            let name = self.seats.person(id).map(|person| person.name.clone()).unwrap_or_default();
            tracing::info!(parent: &self.span, ?name, "away");
            self.tell_roster();
        }
    }

    pub fn tick(&mut self, now: Millis) {
        let is_away_for = |person: &Person, span| matches!(self.presence.get(&person.id), Some((Presence::AwaySince(since), _)) if now - *since >= span);
        let (seats, is_playing) = (&self.seats, self.is_playing());
        if let Some(game) = self.game.as_mut().filter(|_| is_playing) {
            game.advance(now);
            game.let_computers_play(now, |seat| {
                seats.terms.stand_in
                    && seats
                        .seated(seat)
                        .is_some_and(|person| is_away_for(person, limits::AWAY_BEFORE_STAND_IN))
            });
        }
        let gone = seats.people.iter().filter(|person| is_away_for(person, limits::AWAY));
        for (id, seat) in gone.map(|person| (person.id, person.seat)).collect::<Vec<_>>() {
            match self.game.as_mut().zip(seat).filter(|_| is_playing) {
                // A player keeps their place until the end, for the sake of the result.
                Some(_) if self.seats.terms.stand_in => {}
                Some((game, seat)) => game.escape(seat, now),
                None => self.dismiss(id, Denial::Left, now),
            }
        }
        self.publish(now);
    }

    /// Whoever is still in the game escapes from it.
    fn dismiss(&mut self, id: MemberId, why: Denial, now: Millis) {
        let Some((seat, name)) = self.seats.person(id).map(|person| (person.seat, person.name.clone()))
        else {
            return;
        };
        tracing::info!(parent: &self.span, ?name, ?why, "gone");
        match self.game.as_mut().filter(|game| game.is_running()).zip(seat) {
            Some((game, seat)) => game.escape(seat, now),
            None => self.change_seat(id, None).expect("anyone may stand up"),
        }
        self.publish(now);
        self.tell(id, ToGuest::Farewell(why));
        self.presence.remove(&id);
        self.seats.people.retain(|person| person.id != id);
        self.seats_changed(now);
    }

    pub fn close_if_empty(&mut self) -> bool {
        let is_empty = self.seats.people.is_empty();
        if is_empty {
            tracing::info!(parent: &self.span, "closed");
            self.journal.remove();
        }
        is_empty
    }

    pub fn close(&mut self, now: Millis) {
        self.publish(now);
        self.present().for_each(|(_, link)| link.send(ToGuest::Farewell(Denial::Closed)));
        self.presence.clear();
        self.journal.remove();
    }

    fn seats_changed(&mut self, now: Millis) {
        if !self.begin_if_ready(now) {
            self.save_seats();
            self.tell_roster();
        }
    }

    fn begin_if_ready(&mut self, now: Millis) -> bool {
        let is_here = |person: &Person| person.seat.is_none() || self.link(person.id).is_some();
        let may_begin = !self.is_playing() && self.seats.people.iter().all(is_here);
        let Some(deal) = may_begin.then(|| self.seats.deal().cloned()).flatten() else { return false };
        tracing::info!(parent: &self.span, players = ?deal.players.0, mode = %deal.setup.rules.mode, "game begun");
        (self.game, self.published) = (Some(Game::new(deal, Vec::new(), self.budget, now)), (0, 0));
        self.save_seats();
        self.tell_roster();
        self.publish(now);
        true
    }

    fn save_seats(&mut self) {
        let entries =
            self.game.as_ref().map_or(&[][..], |game| &game.table.record().entries[..self.published.0]);
        self.journal.add_seats(&self.seats, entries);
    }

    fn tell_roster(&self) {
        let roster = self.seats.roster(self.is_playing(), |id| self.link(id).is_some());
        for (person, link) in self.present() {
            link.send(ToGuest::Roster(roster.clone()));
            if !roster.playing {
                link.send(ToGuest::PartnersLayout(
                    person.seat.and_then(|seat| self.seats.partners_layout(seat)),
                ));
            }
        }
    }

    /// The only way that new events leave the table, so nobody sees what a crash could undo.
    fn publish(&mut self, now: Millis) {
        let Some(game) = &self.game else { return };
        let entries = &game.table.record().entries;
        let (saved, told) = std::mem::replace(&mut self.published, (entries.len(), game.table.event_count()));
        if saved < entries.len() {
            self.journal.add_entries(&self.seats, entries, entries.len() - saved);
        }
        if told == game.table.event_count() {
            return;
        }
        self.present().for_each(|(person, link)| tell_game(game, person, link, told, now));
        if let Some(ending) = game.table.flow().ending {
            tracing::info!(parent: &self.span, result = %ending, moves = game.table.flow().moves, "game over");
            // Those who are away get time to come for their result.
            for (presence, _) in self.presence.values_mut() {
                if let Presence::AwaySince(since) = presence {
                    *since = now;
                }
            }
            self.tell_roster();
        }
    }
}

/// A person is told what their seat may know; anyone else, what a spectator may.
fn tell_game(game: &Game, person: &Person, link: &Link, first: usize, now: Millis) {
    let seat = game.deal.seat_of(person.ticket);
    if first == 0 {
        link.send(ToGuest::Begun { game: game.deal.id, rules: *game.table.rules(), seat });
    }
    let events: Vec<_> = game.table.events(seat.map_or(Viewer::Spectator, Viewer::Seat), first).collect();
    for events in events.chunks(EVENTS_A_FRAME) {
        link.send(ToGuest::Events { clock: game.clock(now), events: events.to_vec() });
    }
    game.replay().into_iter().for_each(|replay| link.send(ToGuest::Replay(replay)));
}
