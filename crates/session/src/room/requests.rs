//! What members may ask for, and when.

use siguo_protocol::{Content, DealId, Denial, MemberId, Request, ServerMessage};
use siguo_rules::Seat;

use super::Room;
use crate::{journal::Unsaved, link::Link};

impl Room {
    /// The member comes from the link, so nobody can act for another. Returns whether a turn was taken.
    pub fn handle(&mut self, link: &Link, request: Request) -> bool {
        let Some(id) = self.state.members.at(link).map(|member| member.id) else { return false };
        let turns = |room: &Self| room.game.as_ref().map_or(0, |game| game.entries().len());
        let takes_turn = matches!(request, Request::Act { action, .. } if action.takes_turn());
        let before = turns(self);
        if let Err(reason) = self.check(id, &request).and_then(|()| self.carry_out(id, request)) {
            self.tell(id, ServerMessage::Denied { reason });
        }
        takes_turn && turns(self) > before
    }

    /// Whether the table allows this kind of request, from this member, now.
    fn check(&self, id: MemberId, request: &Request) -> Result<(), Denial> {
        use Request::*;
        let changes_next_game =
            matches!(request, Options { .. } | AllowCalls { .. } | Fill { .. } | ChangePartners);
        let needs_leader = changes_next_game || matches!(request, Lock { .. } | Remove { .. });
        let is_allowed = match request {
            Pace { .. } => self.permissions.clock,
            TakeBack | Hinted => self.permissions.help,
            ShowHand { .. } => self.allows_showing(),
            Marks { .. } => self.permissions.marks,
            Sit { .. } | Leave | StandIn { .. } | Say { .. } | Phrase { .. } => self.permissions.company,
            _ => self.permissions.company || !needs_leader,
        };
        if !is_allowed {
            Err(Denial::NotAllowed)
        } else if self.state.fixture.is_some() && (needs_leader || matches!(request, Sit { .. })) {
            Err(Denial::Fixed)
        } else if needs_leader && self.state.members.leader().is_none_or(|leader| leader.id != id) {
            Err(Denial::NotLeader)
        } else if self.is_playing()
            && (changes_next_game || matches!(request, Sit { .. } | Deploy { .. } | Ready { .. }))
        {
            Err(Denial::InGame)
        } else {
            Ok(())
        }
    }

    fn carry_out(&mut self, id: MemberId, request: Request) -> Result<(), Denial> {
        match request {
            Request::Leave => self.dismiss(id, Denial::Left),
            Request::Sit { seat } => self.sit(id, seat)?,
            Request::Deploy { seat, army } => self.deploy(id, seat, army)?,
            Request::Ready { seat, ready } => self.set_ready(id, seat, ready)?,
            Request::Act { seat, action, turn } => self.act(id, self.own_seat(id, seat)?, action, turn)?,
            Request::Call { signal } => self.signal_from(id, signal)?,
            Request::Pause { on } => self.ask_for_pause(id, on)?,
            Request::StandIn { on } => self.hand_over(id, on)?,
            Request::ShowHand { member } => self.show_hand(self.own_seat(id, None)?, member)?,
            Request::Skip => self.skip(id)?,
            Request::Kept { game } => self.note_kept(id, game),
            Request::Say { text } => self.say(id, Content::Text { text })?,
            Request::Phrase { number } => self.say(id, Content::Phrase { phrase: number })?,
            Request::Title { title } => {
                self.state.members.get_mut(id).title = title;
                self.table_changed();
            }
            Request::Options { options } => self.set_rules(id, options.rules()),
            Request::AllowCalls { on } => self.allow_calls(id, on),
            Request::Fill { seat, computer } => self.fill(seat, computer)?,
            Request::ChangePartners => self.change_partners(id)?,
            Request::Lock { on } => {
                self.state.members.locked = on;
                self.table_changed();
            }
            Request::Remove { member } => self.remove(member)?,
            Request::Pace { time } => self.pace = time,
            Request::TakeBack => self.take_back(id)?,
            Request::Hinted => {
                self.state.deal_mut().ok_or(Denial::NotPlaying)?.assisted = true;
                self.table_changed();
            }
            Request::Marks { seat, marks } => {
                let seat = self.own_seat(id, Some(seat))?;
                if let Some(deal) = self.state.deal_mut() {
                    deal.marks[seat] = marks;
                    self.planner.mark(Unsaved::Table);
                }
            }
            // The connection answers the others.
            _ => return Err(Denial::Malformed),
        }
        Ok(())
    }

    /// The seat that a request names, or the member's first.
    pub(super) fn own_seat(&self, id: MemberId, named: Option<Seat>) -> Result<Seat, Denial> {
        let mut seats = self.state.chairs.seats_of(id).iter();
        seats.find(|&own| named.is_none_or(|named| named == own)).ok_or(Denial::NotPlaying)
    }

    fn note_kept(&mut self, id: MemberId, game: DealId) {
        let ticket = self.state.members.get_mut(id).ticket.clone();
        self.state.settle(&ticket, Some(game));
        self.planner.mark(Unsaved::Table);
    }
}
