//! A guest's picture of the table, kept up by what the host says. The host is not trusted to make sense.

use std::sync::Arc;

use super::{Trouble, Visit, Visitor};
use crate::{
    files::{
        disk::DiskFault,
        games::{self, Game, GameId, Player, Unfinished, marks},
        plain_text,
        profile::NAME_LIMIT,
        store::Store,
    },
    host::{Clock, Conclusion, PlayTime, import, slot::Slot},
    net::{
        self, Denial, Entry, Goal, Listing, Member, MemberId, Roster, Said, TableId, ToGuest, ToHost, Words,
        limits,
    },
    rules::{Event, Field, Layout, Marks, Millis, Refusal, Rules, Seat, View, Viewer},
};

/// More than the longest game has.
const MOST_EVENTS: usize = 200_000;
const MOST_NOTICES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Lobby,
    AtTable,
    Reconnecting,
    Over(Trouble),
}

#[derive(Debug)]
pub enum Notice {
    Denied(Denial),
    Refused(Refusal),
    Unsaved(DiskFault),
}

pub struct GameMirror {
    pub id: u64,
    /// Counts how often the host has told a game from its start.
    pub telling: u32,
    pub seat: Option<Seat>,
    pub view: View,
    pub time: PlayTime,
    pub conclusion: Option<Conclusion>,
}

pub struct Mirror {
    pub status: Status,
    pub tables: Vec<Listing>,
    pub me: MemberId,
    pub roster: Roster,
    pub layout: Layout,
    pub partners_layout: Option<Layout>,
    pub chat: Vec<Said>,
    pub game: Option<GameMirror>,
    /// For whoever shows them to take.
    pub notices: Vec<Notice>,
    pub(super) visit: Visit,
    /// Where to go when there is no table to return to. `None` is a server's list of tables.
    wish: Option<Goal>,
    pub(super) is_entering: bool,
    visitor: Visitor,
    store: Store,
    clock: Arc<dyn Clock>,
}

impl Mirror {
    pub(super) fn new(
        visit: Visit,
        wish: Option<Goal>,
        visitor: Visitor,
        store: Store,
        clock: Arc<dyn Clock>,
    ) -> Self {
        Self {
            status: if visit.file.table.is_some() { Status::Reconnecting } else { Status::Connecting },
            tables: Vec::new(),
            me: MemberId::default(),
            roster: Roster::default(),
            layout: visitor.layout,
            partners_layout: None,
            chat: Vec::new(),
            game: None,
            notices: Vec::new(),
            visit,
            wish,
            is_entering: false,
            visitor,
            store,
            clock,
        }
    }

    pub fn table(&self) -> Option<TableId> {
        self.visit.file.table
    }

    pub fn myself(&self) -> Option<&Member> {
        self.roster.member(self.me)
    }

    pub fn marks(&self) -> Marks {
        let of_this_game =
            self.visit.file.marks.as_ref().zip(self.game.as_ref()).filter(|((id, _), game)| *id == game.id);
        of_this_game
            .and_then(|((_, spelt), game)| marks::read(spelt, game.view.rules().seats()))
            .unwrap_or_default()
    }

    pub fn keep_marks(&mut self, made: &Marks) {
        self.visit.file.marks = self.game.as_ref().map(|game| (game.id, marks::write(made)));
        self.save_visit();
    }

    fn save_visit(&mut self) {
        if let Some(Err(fault)) = self.table().map(|_| self.visit.save()) {
            self.notice(Notice::Unsaved(fault));
        }
    }

    fn notice(&mut self, notice: Notice) {
        self.notices.truncate(MOST_NOTICES);
        self.notices.push(notice);
    }

    /// The first thing to say on a new connection.
    pub(super) fn opening(&mut self) -> ToHost {
        self.table().map(Goal::Table).or(self.wish).map_or(ToHost::List, |goal| self.entry(goal))
    }

    pub(super) fn entry(&mut self, goal: Goal) -> ToHost {
        self.is_entering = true;
        let (Visitor { name, title, .. }, file) = (&self.visitor, &self.visit.file);
        ToHost::Enter(Entry {
            goal,
            ticket: file.ticket,
            name: name.clone(),
            title: *title,
            layout: self.layout,
            settled: file.settled,
        })
    }

    /// Returns the answer, if one is due.
    pub(super) fn hear(&mut self, message: ToGuest) -> Result<Option<ToHost>, Trouble> {
        let name = |name: &mut String| *name = plain_text(name, NAME_LIMIT);
        match message {
            ToGuest::Tables(mut tables) if self.table().is_none() => {
                tables.truncate(limits::TABLES);
                tables.iter_mut().for_each(|listing| name(&mut listing.leader));
                (self.tables, self.status) = (tables, Status::Lobby);
            }
            ToGuest::Tables(_) => {}
            ToGuest::Entered { table, you, layout } => {
                (self.me, self.layout, self.status, self.is_entering) = (you, layout, Status::AtTable, false);
                self.visit.file.table = Some(table);
                self.save_visit();
            }
            ToGuest::Roster(mut roster) => {
                roster.members.truncate(limits::MEMBERS);
                for member in &mut roster.members {
                    name(&mut member.name);
                    member.seat.take_if(|seat| !roster.terms.rules().seats().contains(*seat));
                }
                self.roster = roster;
            }
            ToGuest::PartnersLayout(layout) => self.partners_layout = layout,
            ToGuest::Begun { game, rules, seat } => self.begin(game, rules, seat)?,
            ToGuest::Events { clock, events } => self.follow(clock, events)?,
            ToGuest::Replay(text) => self.settle(&text).ok_or(Trouble::Garbled)?,
            ToGuest::Said(mut said) if self.chat.last().is_none_or(|last| last.number < said.number) => {
                name(&mut said.name);
                match &mut said.words {
                    Words::Text(text) => *text = plain_text(text, limits::CHAT),
                    Words::Phrase(phrase) => *phrase %= net::PHRASES,
                }
                self.chat.push(said);
                self.chat.drain(..self.chat.len().saturating_sub(4 * limits::CHAT_KEPT));
            }
            ToGuest::Said(_) => {}
            ToGuest::Refused(refusal) => self.notice(Notice::Refused(refusal)),
            ToGuest::Denied(denial) if self.is_entering => return self.turned_away(denial).map(Some),
            ToGuest::Denied(denial) => self.notice(Notice::Denied(denial)),
            ToGuest::Farewell(denial) => return Err(Trouble::Told(denial)),
        }
        Ok(None)
    }

    /// A table of an earlier run that has gone is no reason not to go where the player asked.
    fn turned_away(&mut self, denial: Denial) -> Result<ToHost, Trouble> {
        let was_returning = self.table().is_some() && self.myself().is_none();
        let has_list = self.wish.is_none() && self.myself().is_none() && !self.visit.is_hosted();
        self.is_entering = false;
        self.visit.forget();
        match self.wish {
            Some(wish) if was_returning => Ok(self.entry(wish)),
            None if has_list => {
                self.notice(Notice::Denied(denial));
                Ok(ToHost::List)
            }
            _ => Err(Trouble::Told(denial)),
        }
    }

    fn begin(&mut self, id: u64, rules: Rules, seat: Option<Seat>) -> Result<(), Trouble> {
        if !rules.is_playable()
            || rules.move_seconds == Some(0)
            || seat.is_some_and(|seat| !rules.seats().contains(seat))
        {
            return Err(Trouble::Garbled);
        }
        let telling = self.game.as_ref().map_or(0, |game| game.telling.wrapping_add(1));
        let view = View::new(rules, seat.map_or(Viewer::Spectator, Viewer::Seat));
        self.game = Some(GameMirror { id, telling, seat, view, time: PlayTime::default(), conclusion: None });
        Ok(())
    }

    fn follow(&mut self, clock: Millis, events: Vec<Event>) -> Result<(), Trouble> {
        let game = self
            .game
            .as_mut()
            .filter(|game| game.view.events().len() < MOST_EVENTS)
            .ok_or(Trouble::Garbled)?;
        for event in events {
            game.view.admits(&event).then(|| game.view.apply(event)).ok_or(Trouble::Garbled)?;
        }
        game.time = PlayTime::paused_at(clock);
        game.time.set_running(!game.view.is_over(), self.clock.now());
        Ok(())
    }

    /// Keeps the replay and credits the player, as for a local game.
    fn settle(&mut self, text: &str) -> Option<()> {
        let (mut reading, mirror) = (games::parse(text.as_bytes()).ok()?, self.game.as_mut()?);
        import::judge(&mut reading);
        let (told, ending) =
            (reading.game, reading.stated.filter(|&ending| mirror.view.flow().ending == Some(ending))?);
        let player = |seat| match &told.players[seat] {
            _ if mirror.seat == Some(seat) && self.visitor.is_person => Player::Human,
            Some(Player::Computer(word)) => Player::Computer(plain_text(word, NAME_LIMIT)),
            Some(Player::Named(name)) => Player::Named(plain_text(name, NAME_LIMIT)),
            _ => Player::Named(String::new()),
        };
        let mut game = Game {
            owner: self.visitor.name.clone(),
            unfinished: Some(Unfinished::default()),
            ..Game::new(told.record.clone(), player)
        };
        // Several players may share one folder.
        let id =
            GameId::try_from(format!("{:016x}-{}", mirror.id, mirror.seat.map_or("watched", Seat::word)))
                .ok()?;
        let (settlement, conclusion) = Slot::new(&self.store, id).conclude(&mut game, ending);
        (mirror.conclusion, self.visit.file.settled) = (Some(conclusion), Some(mirror.id));
        settlement.fault.into_iter().for_each(|fault| self.notice(Notice::Unsaved(fault)));
        self.save_visit();
        Some(())
    }
}
