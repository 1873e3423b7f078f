//! Who is shown whose army before a game, and whose army has been seen.
//!
//! Where the rules show an army to the partner, its owner agrees to that by saying ready.

use siguo_protocol::MemberId;
use siguo_rules::{BySeat, Layout, Seat, SeatSet, Viewer};

use super::{Chair, Member, TableState};

/// How many of someone's seen armies are remembered.
const REMEMBERED: usize = 8;

impl Member {
    /// Whether more than half of their pieces stand as in an army that was seen.
    pub fn is_army_seen(&self) -> bool {
        let Some(army) = self.army else { return self.was_seen };
        let alike =
            |seen: &Layout| seen.ranks().into_iter().zip(army.ranks()).filter(|(a, b)| a == b).count();
        self.seen_armies.iter().any(|seen| 2 * alike(seen) > army.ranks().len())
    }

    pub fn note_army_seen(&mut self) {
        match self.army {
            Some(army) => self.remember_seen(army),
            None => self.was_seen = true,
        }
    }

    pub fn remember_seen(&mut self, army: Layout) {
        self.seen_armies.insert(0, army);
        self.seen_armies.truncate(REMEMBERED);
    }
}

impl TableState {
    fn visible_partner(&self, seat: Seat) -> Option<Seat> {
        let visible = self.rules.visible_in_deployment(Viewer::Seat(seat));
        self.rules.partner(seat).filter(|&partner| visible.contains(partner))
    }

    /// The other member whom the rules let see this one's army.
    fn viewer_of(&self, id: MemberId) -> Option<MemberId> {
        let mut partners = self.chairs.seats_of(id).iter().filter_map(|seat| self.visible_partner(seat));
        partners.find_map(|partner| self.chairs.0[partner].member().filter(|&other| other != id))
    }

    pub fn agree(&mut self, id: MemberId) {
        self.members.get_mut(id).shown_to = self.viewer_of(id);
    }

    /// After any change: whoever has a viewer that they did not agree to, or has lost one, is no longer ready.
    pub fn withdraw_agreements(&mut self) {
        let has_changed = |member: &&Member| member.shown_to != self.viewer_of(member.id);
        let changed: Vec<MemberId> =
            self.members.all.iter().filter(has_changed).map(|member| member.id).collect();
        for id in changed {
            self.chairs.seats_of(id).iter().for_each(|seat| self.chairs.set_ready(seat, false));
            let member = self.members.get_mut(id);
            if member.shown_to.take().is_some() {
                member.note_army_seen();
            }
        }
    }

    /// The member's own armies, and a partner's that they may see.
    pub fn armies_shown_to(&self, id: MemberId) -> BySeat<Option<Layout>> {
        let own = if self.rules.has_layouts() { self.chairs.seats_of(id) } else { SeatSet::EMPTY };
        let has_agreed = |chair: Chair| {
            chair
                .member()
                .and_then(|other| self.members.get(other))
                .is_none_or(|other| other.shown_to == Some(id))
        };
        BySeat::from_fn(|seat| {
            let chair = self.chairs.0[seat];
            let is_partners = self.visible_partner(seat).is_some_and(|partner| own.contains(partner));
            chair.army().filter(|_| own.contains(seat) || is_partners && has_agreed(chair))
        })
    }
}
