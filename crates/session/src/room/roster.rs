//! The table as its members are shown it.

use siguo_protocol as protocol;
use siguo_protocol::{Listing, Participant, Permissions, Roster, ServerMessage};
use siguo_rules::{BySeat, Rank, Seat};

use super::Room;
use crate::state::{Chair, Member, Presence};

impl Room {
    pub fn listing(&self) -> Option<Listing> {
        let state = &self.state;
        let sitter = |(seat, chair): (Seat, &Chair)| {
            let name =
                chair.member().and_then(|id| state.members.get(id)).map(|member| state.shown_name(member));
            let computer = chair.personality().map(|computer| computer.to_string());
            (name.is_some() || computer.is_some())
                .then(|| (seat, Participant { name: name.unwrap_or_default(), computer }))
        };
        Some(Listing {
            table: state.id,
            leader: state.shown_name(state.members.leader().filter(|_| state.listed)?),
            rules: Some(state.rules),
            free_seats: if state.fixture.is_some() { 0 } else { state.chairs.free(&state.rules).len() as u8 },
            playing: self.is_playing(),
            locked: state.members.locked,
            seats: state.chairs.0.iter().filter_map(sitter).collect(),
            moves: self.game.as_ref().map(|game| game.table.turn_state().moves),
        })
    }

    /// A listed table's games may count for a ladder, so no hand is shown there.
    pub(super) fn allows_showing(&self) -> bool {
        self.permissions.company && !self.state.listed && self.state.rules.has_layouts()
    }

    pub(super) fn tell_roster_if_changed(&mut self) {
        if !std::mem::take(&mut self.has_roster_changed) {
            return;
        }
        let roster = self.roster();
        for member in self.state.members.present() {
            self.tell(member.id, ServerMessage::Roster(roster.clone()));
            if !roster.playing {
                let armies = self.state.armies_shown_to(member.id);
                self.tell(
                    member.id,
                    ServerMessage::Armies {
                        armies,
                        seen: member.is_army_seen() && roster.rules.has_layouts(),
                    },
                );
            }
        }
    }

    fn roster(&self) -> Roster {
        let state = &self.state;
        Roster {
            rules: state.rules,
            permissions: Permissions {
                showing: self.allows_showing(),
                veiled: state.is_veiled(),
                ..self.permissions
            },
            calls: state.calls,
            locked: state.members.locked,
            leader: state
                .members
                .leader()
                .filter(|_| state.fixture.is_none())
                .map(|leader| leader.id)
                .unwrap_or_default(),
            members: state.members.all.iter().map(|member| self.shown(member)).collect(),
            computers: BySeat::from_fn(|seat| state.computer_word(seat)),
            playing: self.is_playing(),
            stop: self.stops.current,
            unsaved: self.disk_trouble,
            assisted: state.deal().is_some_and(|deal| deal.assisted),
            campaign: state.campaign,
        }
    }

    fn shown(&self, member: &Member) -> protocol::Member {
        let now = self.now();
        let seats = self.state.chairs.seats_of(member.id);
        let is_in_game = !self.standing_seats(member).is_empty();
        let stand_in = is_in_game && member.is_stood_in_for(now);
        let countdown = match member.presence {
            Presence::Away { stand_in_at, .. } if is_in_game && !stand_in => Some(stand_in_at - now),
            _ => None,
        };
        protocol::Member {
            id: member.id,
            name: self.state.shown_name(member),
            title: if self.state.is_veiled() { Rank::Engineer } else { member.title },
            seats,
            ready: seats.iter().filter(|&seat| self.state.chairs.0[seat].is_ready()).collect(),
            present: member.is_present(),
            stand_in,
            countdown,
            wants_pause: member.wants_pause.is_some(),
            score: member.score,
        }
    }
}
