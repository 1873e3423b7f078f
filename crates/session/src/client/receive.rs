//! Applies what a host says to the client's state. The host is not trusted to make sense.

use siguo_protocol::{Content, Denial, GameStart, Line, PHRASES, Roster, ServerMessage, Stop};
use siguo_replays::games::marks;
use siguo_rules::{BySeat, Event, GameState, Layout, Millis, Spoken};
use siguo_storage::plain_text;

use super::{
    audit::Witness,
    core::ClientCore,
    game::ClientGame,
    state::{ConnectionError, Notice, Status},
};
use crate::{clock::PlayTime, limits};

/// How often a sealed table is asked whether a guest has opened it.
const KNOCK_INTERVAL: Millis = Millis(1000);
const CHAT_SHOWN: usize = 4 * limits::CHAT_KEPT;

fn clean(name: &mut String) {
    *name = plain_text(name, limits::NAME);
}

impl ClientCore {
    pub(super) fn receive(&mut self, message: ServerMessage) -> Result<(), ConnectionError> {
        match message {
            ServerMessage::Club(message) if !self.is_leaving() => self.hear_club(message)?,
            ServerMessage::File { name, text } => self.notify(Notice::File { name, text }),
            ServerMessage::Entered { table, you } => {
                self.entering = None;
                self.is_catching_up = true;
                self.state.me = you;
                self.state.deploying = BySeat::default();
                self.state.status = Status::AtTable;
                self.set_table(Some(table));
            }
            ServerMessage::Roster(roster) => self.set_roster(roster),
            ServerMessage::Armies { armies, seen } => self.set_armies(armies, seen),
            ServerMessage::Game(start) => self.begin(&start).ok_or(ConnectionError::Garbled)?,
            ServerMessage::Events { clock, events } => {
                self.follow(clock, events).ok_or(ConnectionError::Garbled)?
            }
            ServerMessage::Result(result) => self.conclude(*result).ok_or(ConnectionError::Garbled)?,
            ServerMessage::Line(line) => self.add_line(line),
            ServerMessage::Call { moves, seat, signal } => {
                let has_room = |game: &&mut ClientGame| game.calls.len() < limits::SIGNALS;
                if let Some(game) =
                    self.state.game.as_mut().filter(has_room).filter(|game| game.players[seat].is_some())
                {
                    game.calls.push(Spoken { moves, seat, signal });
                }
            }
            ServerMessage::Refused { refusal } => self.notify(Notice::Refused(refusal)),
            ServerMessage::Denied { reason } if self.entering.is_some() => self.turned_away(reason)?,
            ServerMessage::Denied { reason } => {
                self.state.deploying = BySeat::default();
                self.notify(Notice::Denied(reason));
            }
            ServerMessage::Farewell { reason } => return Err(ConnectionError::Denied(reason)),
            // This client knows the rules, so it needs neither a list of moves nor a story.
            _ => {}
        }
        Ok(())
    }

    /// A table of an earlier run that has gone is no reason not to go where the player asked.
    fn turned_away(&mut self, denial: Denial) -> Result<(), ConnectionError> {
        let was_returning = self.membership.table.is_some();
        let was_there = self.state.myself().is_some();
        let is_choosing = self.state.club.is_some() || !was_returning;
        if denial == Denial::Sealed && (was_returning || self.goal.is_some()) {
            self.state.status = Status::Sealed;
            self.knock_at = Some(self.config.clock.now() + KNOCK_INTERVAL);
            return Ok(());
        }
        self.set_table(None);
        match self.goal {
            Some(_) if was_returning && !was_there => {}
            None if is_choosing && !was_there => self.notify(Notice::Denied(denial)),
            _ => return Err(ConnectionError::Denied(denial)),
        }
        self.go_to(self.goal);
        Ok(())
    }

    fn set_roster(&mut self, mut roster: Roster) {
        roster.members.truncate(limits::MEMBERS);
        for member in &mut roster.members {
            clean(&mut member.name);
            member.seats = member.seats.iter().filter(|&seat| roster.rules.seats().contains(seat)).collect();
        }
        if roster.stop == Some(Stop::Slept) && self.state.roster.stop != roster.stop {
            self.notify(Notice::PausedAfterSleep);
        }
        // With company the game stops for it, and the screen says why.
        if let Some(trouble) = roster.unsaved.filter(|_| !roster.permissions.company) {
            self.warn(&trouble);
        }
        self.is_catching_up = false;
        self.state.roster = roster;
        self.state.roster_time = self.config.clock.now();
    }

    fn set_armies(&mut self, armies: BySeat<Option<Layout>>, is_seen: bool) {
        let state = &mut self.state;
        let own = state.seats();
        let is_pending = |seat, army: &Layout| own.contains(seat) && armies[seat] != Some(*army);
        state.deploying = BySeat::from_fn(|seat| state.deploying[seat].filter(|army| is_pending(seat, army)));
        state.armies = armies;
        state.is_army_seen = is_seen;
        // A host that restarts has not kept it.
        self.config.layout = own.iter().find_map(|seat| state.layout(seat)).or(self.config.layout);
    }

    fn begin(&mut self, start: &GameStart) -> Option<()> {
        let earlier = self.state.game.as_ref();
        let mut game = ClientGame::new(start, earlier.map_or(0, |game| game.generation.wrapping_add(1)))?;
        self.has_warned &= earlier.is_none_or(|earlier| earlier.id == game.id);
        if let Some(((_, spelt), seat)) =
            self.membership.marks.as_ref().filter(|(id, _)| *id == game.id).zip(game.seats.iter().next())
        {
            game.marks[seat] = marks::read(spelt, game.rules.seats()).unwrap_or_default();
        }
        match &mut self.witness {
            // A take-back changes the game's course, which everyone is told.
            Some(witness) if witness.game == game.id && !start.assisted => witness.rewind(),
            _ => self.witness = Some(Witness::new(game.id, start.commitments)),
        }
        self.state.deploying = BySeat::default();
        self.beginning = Some(game);
        Some(())
    }

    fn follow(&mut self, clock: Millis, events: Vec<Event>) -> Option<()> {
        let mut game = match self.beginning.take() {
            Some(game) if !events.is_empty() => game,
            Some(_) => return None,
            // The clock may be set before a client that has just entered is told the game.
            None if events.is_empty() && self.state.game.is_none() => return Some(()),
            None => self.state.game.take()?,
        };
        let is_sound = events.into_iter().all(|event| {
            self.witness.iter_mut().for_each(|witness| witness.hear(event));
            game.follow(event).is_some()
        });
        let is_running = self.state.roster.stop.is_none() && !game.public().is_over();
        game.time = PlayTime::new(clock, is_running, self.config.clock.now());
        is_sound.then_some(())?;
        self.state.game = Some(game);
        self.state.last_line_in_game = self.state.chat.last().map_or(0, |line| line.number);
        self.note_stake();
        Some(())
    }

    fn add_line(&mut self, mut line: Line) {
        let chat = &mut self.state.chat;
        // A new connection is told the recent lines again.
        if chat.last().is_some_and(|last| last.number >= line.number) {
            return;
        }
        clean(&mut line.name);
        match &mut line.content {
            Content::Text { text } => *text = plain_text(text, limits::CHAT),
            Content::Phrase { phrase: PHRASES.. } | Content::Unknown => return,
            _ => {}
        }
        chat.push(line.clone());
        chat.drain(..chat.len().saturating_sub(CHAT_SHOWN));
        if !self.is_catching_up {
            self.notify(Notice::Line(line));
        }
    }
}
