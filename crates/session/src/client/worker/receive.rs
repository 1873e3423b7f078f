//! Applies what a host says to the client's state. The host is not trusted to make sense.

use siguo_career::NAME_LIMIT;
use siguo_replays::{
    games,
    games::{Game, Player, marks},
    import,
};
use siguo_rules::{BySeat, Event, GameState, Millis, Rules, Seat, View, Viewer};
use siguo_storage::plain_text;

use super::Worker;
use crate::{
    client::state::{ClientGame, ClientState, ConnectionError, Notice, Status},
    clock::PlayTime,
    denial::Denial,
    finished, limits,
    messages::{PHRASES, Roster, Said, ServerMessage, Words},
};

/// More than the longest game has.
const MOST_EVENTS: usize = 200_000;

fn clean(name: &mut String) {
    *name = plain_text(name, NAME_LIMIT);
}

impl Worker {
    pub(super) fn receive(&mut self, message: ServerMessage) -> Result<(), ConnectionError> {
        match message {
            ServerMessage::Tables(mut tables)
                if self.membership.table.is_none() && self.leave_by.is_none() =>
            {
                tables.truncate(limits::TABLES);
                tables.iter_mut().for_each(|listing| clean(&mut listing.leader));
                self.shared.state().tables = tables;
                self.set_status(Status::Lobby);
            }
            ServerMessage::Tables(_) => {}
            ServerMessage::Entered { table, you, layout } => {
                self.update(|state| {
                    state.own_layouts.retain(|_, _| state.is_local);
                    state.own_layouts.insert(you, layout);
                    state.me = you;
                });
                self.entering = None;
                self.set_table(Some(table));
                self.set_status(Status::AtTable);
            }
            ServerMessage::Roster(roster) => self.update(|state| set_roster(state, roster)),
            ServerMessage::PartnersLayout(layout) => self.update(|state| {
                let partner = state.myself().and_then(|me| me.seat).map(Seat::opposite);
                state.partners_layouts = BySeat::from_fn(|seat| layout.filter(|_| Some(seat) == partner));
            }),
            ServerMessage::Layouts(layouts) => self.update(|state| state.partners_layouts = *layouts),
            ServerMessage::Begun { game, rules, seat } => {
                self.begin(game, rules, seat).ok_or(ConnectionError::Garbled)?
            }
            ServerMessage::Seated { seat, first_event, marks } => {
                let game = self.beginning.as_mut().ok_or(ConnectionError::Garbled)?;
                (game.seats, game.first_events[seat], game.marks[seat]) =
                    (game.seats.with(seat), Some(first_event), marks);
            }
            ServerMessage::Events { clock, events } => {
                self.follow(clock, events).ok_or(ConnectionError::Garbled)?
            }
            ServerMessage::Replay(text) => self.conclude(&text).ok_or(ConnectionError::Garbled)?,
            ServerMessage::Said(said) => self.update(|state| add_chat(&mut state.chat, said)),
            ServerMessage::Spoken(spoken) => self.update(|state| {
                let game = state.game.as_mut().filter(|game| game.calls.len() < limits::SIGNALS);
                game.filter(|game| game.rules.seats().contains(spoken.seat))
                    .into_iter()
                    .for_each(|game| game.calls.push(spoken));
            }),
            ServerMessage::Extras(mut extras) => {
                extras.scores.truncate(limits::MEMBERS);
                extras.campaign.take_if(|_| !self.is_local);
                self.update(|state| state.extras = extras);
            }
            ServerMessage::Paused(is_paused) => self.is_paused = is_paused,
            ServerMessage::Slept => self.notify(Notice::PausedAfterSleep),
            ServerMessage::Refused(refusal) => self.notify(Notice::Refused(refusal)),
            ServerMessage::Denied(denial) if self.entering.is_some() => self.turned_away(denial)?,
            ServerMessage::Denied(Denial::LayoutSeen) => self.update(|state| state.layout_seen = true),
            ServerMessage::Denied(denial) => self.notify(Notice::Denied(denial)),
            ServerMessage::Farewell(denial) => return Err(ConnectionError::Denied(denial)),
        }
        Ok(())
    }

    /// A table of an earlier run that has gone is no reason not to go where the player asked.
    fn turned_away(&mut self, denial: Denial) -> Result<(), ConnectionError> {
        let (was_returning, was_there) =
            (self.membership.table.is_some(), self.shared.state().myself().is_some());
        self.set_table(None);
        match (self.goal, &self.uplink) {
            (Some(_), _) if was_returning && !was_there => {}
            (None, Some(super::Uplink::Remote(..))) if !was_there => self.notify(Notice::Denied(denial)),
            _ => return Err(ConnectionError::Denied(denial)),
        }
        self.go_to(self.goal);
        Ok(())
    }

    fn begin(&mut self, id: u64, rules: Rules, seat: Option<Seat>) -> Option<()> {
        (rules.is_playable()
            && rules.move_seconds != Some(0)
            && seat.is_none_or(|seat| rules.seats().contains(seat)))
        .then_some(())?;
        let state = self.shared.state();
        let same = state.game.as_ref().filter(|game| game.id == id);
        let kept = self.membership.marks.as_ref().filter(|(game, _)| *game == id);
        let kept = kept.and_then(|(_, spelt)| marks::read(spelt, rules.seats()));
        self.has_warned &= same.is_some() || state.game.is_none();
        self.beginning = Some(ClientGame {
            id,
            generation: state.game.as_ref().map_or(0, |game| game.generation.wrapping_add(1)),
            rules,
            seats: seat.into_iter().collect(),
            roster: same.map_or(&state.roster, |game| &game.roster).clone(),
            time: PlayTime::default(),
            marks: BySeat::from_fn(|other| kept.clone().filter(|_| seat == Some(other)).unwrap_or_default()),
            calls: Vec::new(),
            conclusion: None,
            first_events: BySeat::default(),
            public: View::new(rules, Viewer::Spectator),
        });
        Some(())
    }

    fn follow(&mut self, clock: Millis, mut events: Vec<Event>) -> Option<()> {
        let mut begun = self.beginning.take();
        if let Some(game) = &mut begun {
            let first = events.first_mut().filter(|first| game.public.admits(first))?;
            let Event::Revealed(layouts) = *first else { return None };
            game.seats
                .iter()
                .for_each(|seat| game.first_events[seat] = game.first_events[seat].or(Some(*first)));
            let public = game.rules.visible_to(Viewer::Spectator);
            *first = Event::Revealed(BySeat::from_fn(|seat| layouts[seat].filter(|_| public.contains(seat))));
        }
        self.update(|state| {
            if begun.is_some() {
                (state.game, state.layout_seen) = (begun, false);
            }
            let game = state.game.as_mut().filter(|game| game.events().len() < MOST_EVENTS)?;
            for event in events {
                game.public.admits(&event).then(|| game.public.apply(event))?;
            }
            game.time =
                PlayTime::new(clock, !self.is_paused && !game.public.is_over(), self.config.clock.now());
            // The end of a game uncovers every army.
            state.layout_seen |= game.public.is_over() && !game.seats.is_empty() && !self.is_local;
            Some(())
        })
    }

    fn conclude(&mut self, text: &str) -> Option<()> {
        let mut reading = games::parse(text.as_bytes()).ok()?;
        import::judge(&mut reading);
        let (id, seats, ending) = self
            .shared
            .state()
            .game
            .as_ref()
            .map(|game| (game.id, game.seats, game.public.turn_state().ending))?;
        let (told, ending) = (reading.game, ending.filter(|_| ending == reading.stated)?);
        let player = |seat| match &told.players[seat] {
            _ if seats.contains(seat) && self.config.is_person => Player::Human,
            Some(Player::Computer(word)) => Player::Computer(plain_text(word, NAME_LIMIT)),
            Some(Player::Named(name)) => Player::Named(plain_text(name, NAME_LIMIT)),
            _ => Player::Named(String::new()),
        };
        let mut game = Game { owner: self.config.name.clone(), ..Game::new(told.record.clone(), player) };
        game.calls.extend(told.calls.iter().take(limits::SIGNALS));
        if self.is_local {
            (game.date, game.campaign) = (told.date, told.campaign);
            (game.assisted, game.practice) = (told.assisted, told.practice);
        }
        self.unstored.retain(|&(other, ..)| other != id);
        self.unstored.push((id, finished::replay_id(id, seats.iter().next()), game, ending));
        self.store_finished();
        Some(())
    }
}

fn set_roster(state: &mut ClientState, mut roster: Roster) {
    roster.members.truncate(limits::MEMBERS);
    for member in &mut roster.members {
        clean(&mut member.name);
        member.seat.take_if(|seat| !state.is_local && !roster.options.rules().seats().contains(*seat));
    }
    if let Some(game) = state.game.as_mut().filter(|game| roster.playing && !game.public.is_over()) {
        let mut gone = std::mem::replace(&mut game.roster, roster.clone()).members;
        gone.retain(|member| member.seat.is_some_and(|seat| roster.seated(seat).is_none()));
        game.roster.members.extend(gone);
    }
    state.roster = roster;
}

fn add_chat(chat: &mut Vec<Said>, mut said: Said) {
    // A new connection is told the recent lines again.
    if chat.last().is_none_or(|last| last.number < said.number) {
        clean(&mut said.name);
        match &mut said.words {
            Words::Text(text) => *text = plain_text(text, limits::CHAT),
            Words::Phrase(phrase) => *phrase %= PHRASES,
        }
        chat.push(said);
        chat.drain(..chat.len().saturating_sub(4 * limits::CHAT_KEPT));
    }
}
