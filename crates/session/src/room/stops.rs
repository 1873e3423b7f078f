//! When a game's clock stands still: for a pause, for players on their way back, and for a disk that fails.

use siguo_protocol::{Denial, MemberId, Permissions, Stop};
use siguo_rules::Millis;

use super::Room;
use crate::{
    journal::Unsaved,
    limits,
    state::{Member, Presence},
};

pub struct Stops {
    /// As the members have been told.
    pub current: Option<Stop>,
    /// `Paused` or `Slept`.
    pause: Option<Stop>,
    /// Until when the game waits for players who are away.
    gathering_until: Millis,
    /// When someone was last there.
    pub last_seen: Millis,
}

impl Stops {
    pub fn new(permissions: Permissions, now: Millis) -> Self {
        let pause = permissions.clock.then_some(Stop::Paused);
        Self { current: Some(Stop::Waiting), pause, gathering_until: Millis::ZERO, last_seen: now }
    }
}

impl Room {
    fn stop(&self) -> Option<Stop> {
        let now = self.now();
        let is_deserted = self.state.members.present().next().is_none();
        let is_gathering = now < self.stops.gathering_until;
        if !self.is_playing() {
            self.stops.pause
        } else if self.disk_trouble.is_some() && self.permissions.company {
            Some(Stop::Unsaved)
        } else if is_deserted {
            (now - self.stops.last_seen < limits::DESERTED).then_some(Stop::Waiting)
        } else {
            self.stops.pause.or(is_gathering.then_some(Stop::Waiting))
        }
    }

    pub(super) fn run_or_stop_clock(&mut self) {
        self.pause_if_agreed();
        if self
            .state
            .members
            .all
            .iter()
            .all(|member| member.is_present() || self.standing_seats(member).is_empty())
        {
            self.stops.gathering_until = Millis::ZERO;
        }
        let stop = self.stop();
        if std::mem::replace(&mut self.stops.current, stop) == stop {
            return;
        }
        if let Some(game) = &mut self.game {
            game.set_running(stop.is_none(), self.uptime.awake);
            // A game that is put away keeps its time. A failing disk is tried again at its own pace.
            if self.permissions.clock {
                self.planner.mark(Unsaved::Table);
            }
        }
        self.has_roster_changed = true;
        self.tell_roster_if_changed();
        self.tell_clock();
    }

    /// The machine has slept, which took no time from anyone.
    pub(super) fn wake(&mut self) {
        if self.permissions.clock && self.is_playing() {
            self.stops.pause.get_or_insert(Stop::Slept);
        } else {
            self.tell_clock();
        }
    }

    /// The first is back at a table where nobody was, which is more likely the host's fault than everyone's.
    pub(super) fn wait_for_others(&mut self, first: MemberId) {
        let now = self.now();
        self.stops.gathering_until = now + limits::GATHERING;
        for member in self.state.members.all.iter_mut().filter(|member| member.id != first) {
            if let Presence::Away { since, stand_in_at, .. } = &mut member.presence {
                *since = now;
                *stand_in_at = self.stops.gathering_until;
            }
        }
    }

    /// Those whose word a pause needs: the people who play, or without any, whoever is there.
    fn deciders(&self) -> Vec<&Member> {
        let plays = |member: &&Member| !member.has_handed_over && !self.standing_seats(member).is_empty();
        let players: Vec<&Member> = self.state.members.present().filter(plays).collect();
        if players.is_empty() { self.state.members.present().collect() } else { players }
    }

    pub(super) fn ask_for_pause(&mut self, id: MemberId, on: bool) -> Result<(), Denial> {
        let is_player =
            self.state.members.get(id).is_some_and(|member| !self.standing_seats(member).is_empty());
        let has_say = is_player || self.deciders().iter().any(|member| member.id == id);
        if !has_say || !self.is_playing() && !self.permissions.clock {
            return Err(Denial::NotPlaying);
        }
        if on {
            self.state.members.get_mut(id).wants_pause = Some(self.now() + limits::PAUSE_REQUEST);
        } else {
            self.end_pause();
        }
        self.has_roster_changed = true;
        Ok(())
    }

    /// Any request for one goes too.
    pub(super) fn end_pause(&mut self) {
        self.stops.pause = None;
        self.state.members.all.iter_mut().for_each(|member| member.wants_pause = None);
    }

    fn pause_if_agreed(&mut self) {
        let is_asked = self.state.members.all.iter().any(|member| member.wants_pause.is_some());
        if is_asked && self.deciders().iter().all(|member| member.wants_pause.is_some()) {
            self.end_pause();
            self.stops.pause = Some(Stop::Paused);
            self.has_roster_changed = true;
        }
    }

    pub(super) fn lapse_pause_requests(&mut self) {
        let now = self.now();
        for member in &mut self.state.members.all {
            self.has_roster_changed |= member.wants_pause.take_if(|until| *until <= now).is_some();
        }
    }
}
