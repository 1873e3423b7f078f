//! Members who enter, drop out and leave.

use siguo_protocol::{Content, Denial, Entrance, Goal, MemberId, ServerMessage};
use siguo_rules::{Action, Seat};

use super::{Room, game::LiveGame};
use crate::{
    journal::Unsaved,
    limits,
    link::Link,
    seal::TicketHash,
    state::{Chair, Presence},
};

impl Room {
    pub fn enter(&mut self, entrance: &Entrance, link: &Link) -> Result<(), Denial> {
        let ticket = TicketHash::of(entrance.ticket);
        let known = self.state.members.holder(&ticket);
        // It was held up on a connection that its client has given up for the present one.
        if let Some(Presence::Here { attempt: Some(present), .. }) = known.map(|member| &member.presence)
            && entrance.attempt.is_some_and(|attempt| attempt < *present)
        {
            return Err(Denial::Replaced);
        }
        let known = known.map(|member| member.id);
        let id = match known.map_or_else(|| self.admit(&ticket, entrance.goal), Ok) {
            Ok(id) => id,
            Err(denial) => {
                // Whoever has lost their place still learns how their game ended.
                self.tell_owed_results(&ticket, link);
                return Err(denial);
            }
        };
        if self.is_playing() && self.state.members.present().next().is_none() {
            self.wait_for_others(id);
        }
        self.tell(id, ServerMessage::Farewell { reason: Denial::Replaced });
        self.state.members.rename(id, &entrance.name);
        self.bring_army(id, entrance);
        let member = self.state.members.get_mut(id);
        let was_away = !member.is_present();
        member.title = entrance.title.unwrap_or(member.title);
        member.presence =
            Presence::Here { link: link.clone(), ticket: entrance.ticket, attempt: entrance.attempt };
        let name = member.name.clone();
        let seat = self.state.chairs.seats_of(id).iter().next();
        tracing::info!(parent: &self.span, ?name, ?seat, again = known.is_some(), "entered");

        self.table_changed();
        self.welcome(id, &ticket, link);
        // Whoever opens a table is no news.
        if was_away && (known.is_some() || self.state.members.all.len() > 1) {
            self.announce(id, if known.is_some() { Content::Returned } else { Content::Came });
        }
        Ok(())
    }

    /// To the first free seat, between games.
    fn admit(&mut self, ticket: &TicketHash, goal: Goal) -> Result<MemberId, Denial> {
        // No crowd of spectators can keep out someone whom a seat is kept for.
        if !self
            .state
            .fixture
            .as_ref()
            .is_some_and(|fixture| fixture.seats.values().any(|kept| kept == ticket))
        {
            self.state.members.check_newcomer(ticket)?;
        }
        let may_take = |seat: &Seat| {
            self.state.fixture.as_ref().is_none_or(|fixture| fixture.seats.get(seat) == Some(ticket))
        };
        let seat =
            self.state.chairs.free(&self.state.rules).iter().find(may_take).filter(|_| !self.is_playing());
        if seat.is_none() && matches!(goal, Goal::FreeSeat(_)) {
            return Err(Denial::NoSeat);
        }
        let id = self.state.members.add(ticket.clone());
        if let Some(seat) = seat {
            self.state.chairs.0[seat] = Chair::person(id, None);
        }
        Ok(id)
    }

    /// For someone who is new, or whose army a restart has not kept.
    fn bring_army(&mut self, id: MemberId, entrance: &Entrance) {
        let member = self.state.members.get_mut(id);
        if member.army.is_some() {
            return;
        }
        let dealt = || siguo_layouts::deploy(&mut fastrand::Rng::with_seed(self.thinking.machine.seed()));
        member.army = Some(entrance.army.unwrap_or_else(dealt));
        if std::mem::take(&mut member.was_seen) {
            member.note_army_seen();
        }
        for seat in self.state.chairs.seats_of(id).iter() {
            self.state.chairs.0[seat] = Chair::person(id, member.army);
        }
    }

    /// The link's connection is gone.
    pub fn lose(&mut self, link: &Link) {
        let Some(member) = self.state.members.at(link) else { return };
        tracing::info!(parent: &self.span, name = ?member.name, "away");
        let id = member.id;
        let now = self.now();
        let was_standing = !self.standing_seats(member).is_empty();
        let member = self.state.members.get_mut(id);
        member.presence = Presence::Away { since: now, stand_in_at: now + limits::COUNTDOWN, was_standing };
        member.wants_pause = None;
        self.stops.last_seen = now;
        self.has_roster_changed = true;
        self.announce(id, Content::Dropped);
    }

    /// Whoever is still in the game escapes from it.
    pub(super) fn dismiss(&mut self, id: MemberId, why: Denial) {
        let now = self.now();
        if let Some(game) = &mut self.game {
            for seat in self.state.chairs.seats_of(id).iter() {
                // One who is out already may leave freely.
                let _ = game.act(seat, Action::Leave, now);
            }
        }
        self.note_events();
        self.departures.push((id, why));
    }

    /// Removes those who are going, unless there is something that they should be told first.
    pub(super) fn see_off(&mut self) {
        if !self.game.as_ref().is_none_or(LiveGame::is_told) && self.disk_trouble.is_none() {
            return;
        }
        for (id, reason) in std::mem::take(&mut self.departures) {
            let Some(member) = self.state.members.get(id) else { continue };
            tracing::info!(parent: &self.span, name = ?member.name, ?reason, "gone");
            if member.is_present() {
                // They have been sent every result, and can no longer say that they have it.
                self.state.settle(&member.ticket.clone(), None);
            }
            self.announce(id, Content::Left);
            self.tell(id, ServerMessage::Farewell { reason });
            self.state.chairs.vacate(id);
            self.state.members.all.retain(|member| member.id != id);
            self.stops.last_seen = self.now();
            self.table_changed();
        }
    }

    /// An older version's journal, or a damaged one, is replaced without waiting for a change.
    pub fn save_anew(&mut self) {
        self.planner.mark(Unsaved::Everything);
    }
}
