//! What each client is told. Hidden ranks leave a room only here.

use siguo_replays::{games, games::marks};
use siguo_rules::{BySeat, Event, Viewer};

use super::{Presence, Room};
use crate::{
    clock::PlayTime,
    denial::Denial,
    journal::Unsaved,
    link::Delivery,
    messages::{EnterRequest, Protocol, ServerMessage, Ticket},
};

/// Keeps a message with a long game's events well within its limit.
const EVENTS_A_MESSAGE: usize = 2000;

impl Room {
    pub(super) fn tell(&mut self, ticket: Ticket, message: ServerMessage) {
        self.outbox.extend(self.link(ticket).cloned().map(|link| (link, Delivery::Message(message))));
    }

    fn tell_each(&mut self, messages: impl Fn(&Self, Ticket) -> Vec<ServerMessage>) {
        let present = self.presence.keys().copied().filter(|&ticket| self.link(ticket).is_some());
        for ticket in present.collect::<Vec<_>>() {
            messages(self, ticket).into_iter().for_each(|message| self.tell(ticket, message));
        }
    }

    pub(super) fn tell_all(&mut self, message: &ServerMessage) {
        self.tell_each(|_, _| vec![message.clone()]);
    }

    /// Everything that a client needs who has just entered.
    pub(super) fn welcome(&mut self, &EnterRequest { ticket, settled, .. }: &EnterRequest) {
        // The client takes the last for itself.
        let theirs = self.seats.people.iter().rev().filter(|person| person.ticket == ticket);
        for (you, layout) in theirs.map(|person| (person.id, person.layout)).collect::<Vec<_>>() {
            self.tell(ticket, ServerMessage::Entered { table: self.seats.id, you, layout });
        }
        self.tell_roster();
        let mut messages: Vec<_> = self.chat.recent().cloned().map(ServerMessage::Said).collect();
        if self.seats.holder(ticket).is_some_and(|person| person.is_seen) {
            messages.push(ServerMessage::Denied(Denial::LayoutSeen));
        }
        let is_owed = self
            .seats
            .deal
            .as_ref()
            .is_some_and(|deal| !deal.seats_of(ticket).is_empty() && settled != Some(deal.id));
        if self.is_playing() || is_owed {
            messages.extend(self.game_from(0, ticket));
        }
        messages.into_iter().for_each(|message| self.tell(ticket, message));
    }

    pub(super) fn tell_roster(&mut self) {
        let roster = self.seats.roster(self.is_playing(), |ticket| self.link(ticket).is_some());
        self.tell_each(|room, ticket| {
            let seats = &room.seats;
            let layouts = (!roster.playing).then(|| match room.is_local() {
                true => ServerMessage::Layouts(Box::new(BySeat::from_fn(|seat| {
                    seats.partners_layout(seats.seated(seat.opposite())?)
                }))),
                false => ServerMessage::PartnersLayout(
                    seats.holder(ticket).and_then(|person| seats.partners_layout(person)),
                ),
            });
            [ServerMessage::Roster(roster.clone()), ServerMessage::Extras(seats.extras())]
                .into_iter()
                .chain(layouts)
                .collect()
        });
    }

    /// Also tells the game's time, by which clients set their own.
    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        if self.is_local() {
            self.tell_all(&ServerMessage::Paused(is_paused));
        }
        let now = self.now();
        if let Some(game) = self.game.as_mut().filter(|game| !game.is_over()) {
            game.advance(now);
            let clock = game.time.at(now);
            game.time = PlayTime::new(clock, !is_paused, now);
            self.mark(Unsaved::Seats);
            self.tell_all(&ServerMessage::Events { clock, events: Vec::new() });
        }
    }

    pub(super) fn tell_events(&mut self) {
        let Some(game) = self.game.as_mut().filter(|game| game.told < game.table.event_count()) else {
            return;
        };
        let (first, turn_state) =
            (std::mem::replace(&mut game.told, game.table.event_count()), *game.table.turn_state());
        self.mark(Unsaved::Actions);
        self.tell_each(|room, ticket| room.game_from(first, ticket));
        if let Some(ending) = turn_state.ending {
            tracing::info!(parent: &self.span, result = %ending, moves = turn_state.moves, "game over");
            self.seats.count(ending);
            self.mark(Unsaved::Seats);
            // Those who are away get time to come for their result.
            for (presence, _) in self.presence.values_mut() {
                if let Presence::AwaySince(since) = presence {
                    *since = self.uptime.awake;
                }
            }
            self.tell_roster();
        }
    }

    /// A client is told what its seats may know; anyone else, what a spectator may.
    fn game_from(&self, first: usize, ticket: Ticket) -> Vec<ServerMessage> {
        let Some((game, deal)) = self.game.as_ref().zip(self.seats.deal.as_ref()) else { return Vec::new() };
        let (seats, rules, mut messages) = (deal.seats_of(ticket), deal.setup.rules, Vec::new());
        let seat = seats.iter().next().filter(|_| !self.is_local());
        if first == 0 {
            messages.push(ServerMessage::Begun { game: deal.id, rules, seat });
            messages.extend(seats.iter().filter(|_| self.is_local()).filter_map(|seat| {
                let marks = marks::read(&deal.marks[seat], rules.seats()).unwrap_or_default();
                Some(ServerMessage::Seated {
                    seat,
                    first_event: game.table.events(Viewer::Seat(seat), 0).next()?,
                    marks,
                })
            }));
        }
        let events: Vec<Event> =
            game.table.events(seat.map_or(Viewer::Spectator, Viewer::Seat), first).collect();
        let clock = game.time.at(self.now());
        messages.extend(
            events
                .chunks(EVENTS_A_MESSAGE)
                .map(|events| ServerMessage::Events { clock, events: events.to_vec() }),
        );
        if let Some((mut replay, ending)) = deal.replay(&game.table) {
            // Siguo 0.1.0 cannot read a file that has calls.
            replay.calls.retain(|_| self.link(ticket).is_some_and(|link| link.protocol > Protocol::V1));
            messages.push(ServerMessage::Replay(games::to_ron(&replay, Some(ending))));
        }
        messages
    }
}
