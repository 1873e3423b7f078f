//! One table: people come and go, and games are played.
//!
//! A room touches no file and waits for nothing. It notes what is to be saved, and tells of a game's
//! events only once it has heard that they are.

mod calls;
mod chat;
mod comings;
mod engines;
mod game;
mod lobby;
mod play;
mod requests;
mod roster;
mod saving;
mod stewarding;
mod stops;
mod telling;

use siguo_ai::Personality;
use siguo_protocol::{Denial, DiskTrouble, MemberId, Permissions, ServerMessage};
use siguo_rules::{Millis, SeatSet};

pub use self::stewarding::{FinishedGame, TableReport, Visitor};
use self::{chat::Chat, engines::StartingEngines, game::LiveGame, stops::Stops};
use crate::{
    clock::Uptime,
    computer::Thinking,
    journal::{Planner, SavedTable, Unsaved},
    limits,
    seal::TicketHash,
    state::{Member, OwedResult, Presence, TableState},
};

/// The least time that a computer takes where no player sets the pace.
const USUAL_PACE: Millis = Millis(700);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomKind {
    /// One client holds every person's seat.
    OneScreen,
    /// A player's own network table, which only they may open.
    Hosted,
    /// One of many, which share the cores.
    Server,
}

impl RoomKind {
    /// A server has too many tables to give a `marshal` its time.
    fn seated(self, asked: Personality) -> Personality {
        if self == Self::Server { asked.hurried() } else { asked }
    }

    fn permissions(self) -> Permissions {
        match self {
            Self::OneScreen => Permissions { clock: true, help: true, marks: true, ..Permissions::default() },
            Self::Hosted | Self::Server => {
                Permissions { company: true, shared: self == Self::Server, ..Permissions::default() }
            }
        }
    }
}

pub struct Room {
    kind: RoomKind,
    permissions: Permissions,
    state: TableState,
    /// That of the state's deal.
    game: Option<LiveGame>,
    /// How many times a game has started, or started again after a take-back.
    starts: u32,
    starting_engines: Option<StartingEngines>,
    chat: Chat,
    uptime: Uptime,
    stops: Stops,
    pace: Millis,
    thinking: Thinking,
    planner: Planner,
    disk_trouble: Option<DiskTrouble>,
    /// When to save though nothing has changed: for the clock's sake, or to try a failed save again.
    save_due: Option<Millis>,
    /// Members who go as soon as they have been told what their going did to the game.
    departures: Vec<(MemberId, Denial)>,
    has_roster_changed: bool,
    is_closed: bool,
    /// For the log, which must not give away a private table's key.
    span: tracing::Span,
}

impl Room {
    /// A game's clock goes on from where it was saved, once someone is back.
    pub fn new(saved: SavedTable, kind: RoomKind, thinking: Thinking, uptime: Uptime) -> Self {
        let SavedTable { mut state, table, is_damaged } = saved;
        let mut permissions = kind.permissions();
        // An engine cannot be told that a move has been taken back.
        permissions.help &= state.engine.is_none();
        let now = uptime.awake;
        let game = table.zip(state.deal()).map(|(table, deal)| LiveGame::resumed(table, deal.clock));
        let standing = game.as_ref().map_or(SeatSet::EMPTY, LiveGame::standing);
        for member in &mut state.members.all {
            let was_standing = state.chairs.seats_of(member.id).iter().any(|seat| standing.contains(seat));
            member.presence =
                Presence::Away { since: now, stand_in_at: now + limits::GATHERING, was_standing };
        }
        state.results.iter_mut().for_each(|result| result.since = now);
        state.chairs.deploy_computers(|| thinking.machine.seed());

        let span = tracing::info_span!(parent: None, "table", id = format!("{:05x}", state.id.0 >> 44));
        let actions = game.as_ref().map_or(0, |game| game.entries().len());
        tracing::info!(parent: &span, people = state.members.all.len(), actions, "open");
        Self {
            starts: 0,
            starting_engines: None,
            chat: Chat::default(),
            stops: Stops::new(permissions, now),
            pace: if permissions.clock { Millis::ZERO } else { USUAL_PACE },
            planner: Planner::new(is_damaged),
            disk_trouble: None,
            save_due: None,
            departures: Vec::new(),
            has_roster_changed: false,
            is_closed: false,
            kind,
            permissions,
            state,
            game,
            uptime,
            thinking,
            span,
        }
    }

    pub fn knows(&self, ticket: &TicketHash) -> bool {
        self.state.members.holder(ticket).is_some()
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn is_empty(&self) -> bool {
        self.state.members.all.is_empty()
    }

    /// Until the game's end has been told.
    fn is_playing(&self) -> bool {
        self.game.is_some()
    }

    fn now(&self) -> Millis {
        self.uptime.awake
    }

    /// It holds nothing but results for people who have gone.
    pub fn is_spare(&self) -> bool {
        self.is_empty()
            && !self.is_closed
            && self.state.fixture.is_none()
            && !self.state.results.iter().any(OwedResult::awaits_club)
    }

    /// Everything that is done to a room goes through here. The room first catches up with the time,
    /// and afterwards draws the consequences.
    pub fn at<T>(&mut self, uptime: Uptime, update: impl FnOnce(&mut Self) -> T) -> T {
        if std::mem::replace(&mut self.uptime, uptime).suspensions != uptime.suspensions {
            self.wake();
        }
        self.play();
        let outcome = update(self);
        if !self.is_closed {
            self.see_off();
            self.begin_if_ready();
            self.run_or_stop_clock();
            self.play();
            self.tell_roster_if_changed();
        }
        outcome
    }

    pub fn tick(&mut self) {
        let now = self.now();
        // A player keeps their seat until the game's end.
        let is_gone = |member: &&Member| {
            let is_in_game = self.is_playing() && !self.state.chairs.seats_of(member.id).is_empty();
            member.has_been_away(limits::AWAY, now) && !is_in_game
        };
        let gone: Vec<MemberId> =
            self.state.members.all.iter().filter(is_gone).map(|member| member.id).collect();
        gone.into_iter().for_each(|id| self.dismiss(id, Denial::Left));
        self.state.results.retain(|result| now - result.since < limits::UNCLAIMED || result.awaits_club());
        self.lapse_pause_requests();
        self.save_if_due();
        self.see_off();
        if self.is_empty()
            && self.state.fixture.is_none()
            && self.state.results.is_empty()
            && self.game.as_ref().is_none_or(LiveGame::is_told)
        {
            self.close();
        }
    }

    /// For good: its journal goes too.
    pub fn close(&mut self) {
        self.abandon();
        self.planner.mark(Unsaved::Everything);
    }

    /// Closes it, and leaves its journal as it is.
    pub fn abandon(&mut self) {
        tracing::info!(parent: &self.span, "closed");
        self.tell_all(&ServerMessage::Farewell { reason: Denial::Closed });
        self.state.members.all.clear();
        self.game = None;
        self.planner.unsaved = Unsaved::Nothing;
        self.is_closed = true;
    }

    /// Its members, seats or rules are not what they were.
    fn table_changed(&mut self) {
        self.state.withdraw_agreements();
        self.state.chairs.deploy_computers(|| self.thinking.machine.seed());
        self.planner.mark(Unsaved::Table);
        self.has_roster_changed = true;
    }

    /// The member's seats that are still in the game.
    fn standing_seats(&self, member: &Member) -> SeatSet {
        let standing = self.game.as_ref().map_or(SeatSet::EMPTY, LiveGame::standing);
        self.state.chairs.seats_of(member.id).iter().filter(|&seat| standing.contains(seat)).collect()
    }
}
