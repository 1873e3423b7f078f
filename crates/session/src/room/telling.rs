//! What each client is told of a game. During one, hidden ranks leave a room only here.

use std::ops::Range;

use siguo_protocol::{Denial, GameStart, MemberId, ServerMessage, TurnStamp};
use siguo_rules::{BySeat, Event, GameState, Millis, Seat, SeatSet, View, Viewer, movement};
use siguo_table::Table;

use super::Room;
use crate::{journal::Unsaved, link::Link, seal::TicketHash, state::Deal};

/// Keeps a message with a long game's events well within its limit.
const EVENTS_A_MESSAGE: usize = 2000;

impl Room {
    pub(super) fn tell(&self, id: MemberId, message: ServerMessage) {
        if let Some(link) = self.state.members.get(id).and_then(|member| member.link()) {
            link.deliver(message);
        }
    }

    pub(super) fn tell_all(&self, message: &ServerMessage) {
        self.state.members.present().for_each(|member| self.tell(member.id, message.clone()));
    }

    /// Everything that a client needs who has just entered.
    pub(super) fn welcome(&mut self, id: MemberId, ticket: &TicketHash, link: &Link) {
        link.deliver(ServerMessage::Entered { table: self.state.id, you: id });
        self.chat.recent().for_each(|line| link.deliver(ServerMessage::Line(line.clone())));
        self.run_or_stop_clock();
        self.tell_roster_if_changed();
        self.tell_owed_results(ticket, link);
        self.tell_game(id);
    }

    fn tell_game(&self, id: MemberId) {
        if let Some((game, deal)) = self.game.as_ref().zip(self.state.deal())
            && let Some(member) = self.state.members.get(id)
            && let Some(link) = member.link()
        {
            let telling = Telling {
                deal,
                table: &game.table,
                seats: deal.seats_of(&member.ticket),
                shown: &member.sees,
                link,
            };
            telling.tell(0..game.told, game.time.at(self.now()));
        }
    }

    /// The spectator is told the game again, with the seat's army.
    pub(super) fn show_hand(&mut self, seat: Seat, id: MemberId) -> Result<(), Denial> {
        let is_spectator = self.state.members.get(id).is_some() && self.state.chairs.seats_of(id).is_empty();
        (self.is_playing() && is_spectator).then_some(()).ok_or(Denial::NotAllowed)?;
        let sees = &mut self.state.members.get_mut(id).sees;
        if !sees.contains(&seat) {
            sees.push(seat);
            self.tell_game(id);
        }
        Ok(())
    }

    pub(super) fn tell_owed_results(&self, ticket: &TicketHash, link: &Link) {
        let owed = self.state.results.iter().filter(|result| result.owed_to.contains(ticket));
        for (deal, table) in owed.filter_map(|result| result.open()) {
            let clock = table.record().entries.last().map_or(Millis::ZERO, |entry| entry.at);
            Telling { deal: &deal, table: &table, seats: deal.seats_of(ticket), shown: &[], link }
                .tell(0..table.event_count(), clock);
        }
    }

    /// Clients set their own clocks by it.
    pub(super) fn tell_clock(&self) {
        if let Some(game) = self.game.as_ref().filter(|game| game.told > 0) {
            self.tell_all(&ServerMessage::Events { clock: game.time.at(self.now()), events: Vec::new() });
        }
    }

    /// So many of the game's events are now on the disk.
    pub(super) fn tell_events(&mut self, saved: usize) {
        // A game's first events must find the client's roster up to date.
        self.tell_roster_if_changed();
        let Some((game, deal)) = self.game.as_mut().zip(self.state.deal()) else { return };
        let news = game.told..saved.max(game.told);
        game.told = news.end;
        for member in &self.state.members.all {
            if let Some(link) = member.link() {
                let telling = Telling {
                    deal,
                    table: &game.table,
                    seats: deal.seats_of(&member.ticket),
                    shown: &member.sees,
                    link,
                };
                telling.tell(news.clone(), game.time.at(self.uptime.awake));
            }
        }
        if let Some(game) = self.game.take_if(|game| game.is_over() && game.is_told()) {
            self.state.finish(game.entries(), self.now());
            if self.permissions.company {
                self.end_pause();
            }
            self.table_changed();
            self.planner.mark(Unsaved::Everything);
        }
    }
}

/// One game, on its way to a client that holds `seats`.
struct Telling<'a> {
    deal: &'a Deal,
    table: &'a Table,
    seats: SeatSet,
    /// Other seats, whose players show it their hands.
    shown: &'a [Seat],
    link: &'a Link,
}

impl Telling<'_> {
    fn tell(&self, events: Range<usize>, clock: Millis) {
        if events.is_empty() {
            return;
        }
        let mut told: Vec<Event> =
            self.table.events(Viewer::Spectator, events.start).take(events.len()).collect();
        if events.start == 0 {
            self.link.deliver(ServerMessage::Game(Box::new(GameStart {
                shown: self.shown.to_vec(),
                ..self.deal.start(self.seats)
            })));
            told[0] = self.first_event();
        }
        for chunk in told.chunks(EVENTS_A_MESSAGE) {
            self.link.deliver(ServerMessage::Events { clock, events: chunk.to_vec() });
        }
        match told.last() {
            Some(Event::Settled(progress)) if progress.turn_state.ending.is_some() => {
                self.link
                    .deliver(ServerMessage::Result(Box::new(self.deal.result(&self.table.record().entries))));
            }
            Some(Event::Settled(progress)) if self.seats.contains(progress.turn_state.turn) => {
                self.link.deliver(self.turn(progress.turn_state.turn, events.end));
            }
            _ => {}
        }
    }

    /// The only event in which viewers differ. It has the armies that any of the client's seats may see.
    fn first_event(&self) -> Event {
        let mut armies = BySeat::from_fn(|_| None);
        for viewer in self.seats.iter().map(Viewer::Seat).chain([Viewer::Spectator]) {
            if let Some(Event::Revealed(seen)) = self.table.events(viewer, 0).next() {
                armies = BySeat::from_fn(|seat| armies[seat].or(seen[seat]));
            }
        }
        self.shown.iter().for_each(|&seat| armies[seat] = self.deal.setup.layouts[seat]);
        Event::Revealed(armies)
    }

    /// The moves come from the seat's own view, so the list gives nothing away.
    fn turn(&self, seat: Seat, events: usize) -> ServerMessage {
        let mut view = View::new(*self.table.rules(), Viewer::Seat(seat));
        view.extend(self.table.events(Viewer::Seat(seat), 0).take(events));
        let moves = movement::legal_moves(&view, seat).to_vec();
        ServerMessage::Turn { seat, turn: TurnStamp::of(view.turn_state()), moves }
    }
}
