//! What people at a table may ask for.

use super::{Link, Room};
use crate::{
    net::{Denial, Management, MemberId, Order, ToGuest, TurnStamp, Words, limits},
    rules::{Action, Millis, Refusal, Seat},
};

impl Room {
    /// Returns whether a turn was taken.
    pub fn obey(&mut self, link: &Link, order: Order, now: Millis) -> bool {
        let Some(id) = self.owner(link) else { return false };
        let done = match order {
            Order::Act(action, stamp) => return self.act(id, action, stamp, now),
            Order::Say(words) => self.say(id, words, now),
            Order::Leave => {
                self.dismiss(id, Denial::Left, now);
                Ok(())
            }
            order => self.arrange(id, order, now).map(|()| self.seats_changed(now)),
        };
        done.unwrap_or_else(|denial| link.send(ToGuest::Denied(denial)));
        false
    }

    /// The seat comes from the connection, so nobody can act for another.
    fn act(&mut self, id: MemberId, action: Action, stamp: TurnStamp, now: Millis) -> bool {
        let ticket = self.seats.person(id).map(|person| person.ticket);
        let Some((game, seat)) =
            self.game.as_mut().and_then(|game| game.deal.seat_of(ticket?).map(|seat| (game, seat)))
        else {
            self.tell(id, ToGuest::Denied(Denial::NotPlaying));
            return false;
        };
        game.advance(now);
        let is_late = action.takes_turn() && game.is_running() && stamp != TurnStamp::of(game.table.flow());
        let done = if is_late { Err(Refusal::NotYourTurn) } else { game.act(seat, action, now) };
        self.publish(now);
        done.map_err(|refusal| self.tell(id, ToGuest::Refused(refusal))).is_ok() && action.takes_turn()
    }

    fn say(&mut self, id: MemberId, words: Words, now: Millis) -> Result<(), Denial> {
        let Some((person, (_, allowance))) = self.seats.person(id).zip(self.presence.get_mut(&id)) else {
            return Ok(());
        };
        if !allowance.spend(limits::CHAT_RATE, now) {
            return Err(Denial::ChatTooFast);
        }
        if let Some(said) = self.chat.add(person, words)? {
            self.present().for_each(|(_, link)| link.send(ToGuest::Said(said.clone())));
        }
        Ok(())
    }

    fn arrange(&mut self, id: MemberId, order: Order, now: Millis) -> Result<(), Denial> {
        let (is_playing, is_leader) =
            (self.is_playing(), self.seats.leader().is_some_and(|leader| leader.id == id));
        let Some(person) = self.seats.person(id) else { return Ok(()) };
        match order {
            Order::Manage(_) if !is_leader => return Err(Denial::NotLeader),
            Order::Manage(Management::Lock(locked)) => self.seats.locked = locked,
            Order::Manage(Management::Remove(guest)) => self.remove(guest, now)?,
            _ if is_playing => return Err(Denial::InGame),
            Order::Manage(Management::Terms(terms)) => self.seats.set_terms(terms),
            Order::Manage(Management::Fill(seat, word)) => {
                self.seats
                    .fill(seat, word.map(|word| word.parse()).transpose().map_err(|_| Denial::Malformed)?)?;
            }
            Order::Sit(seat) => self.change_seat(id, seat)?,
            Order::Deploy(layout) => (person.layout, person.ready) = (layout, false),
            Order::Ready(ready) => person.ready = ready && person.seat.is_some(),
            Order::Act(..) | Order::Say(_) | Order::Leave => {}
        }
        Ok(())
    }

    pub(super) fn change_seat(&mut self, id: MemberId, seat: Option<Seat>) -> Result<(), Denial> {
        if let Some(partner) = self.seats.sit(id, seat)? {
            self.tell(partner, ToGuest::Denied(Denial::LayoutSeen));
        }
        Ok(())
    }

    /// Not a player who is still in the game, or a leader could end any game that goes badly.
    fn remove(&mut self, id: MemberId, now: Millis) -> Result<(), Denial> {
        let Some((ticket, seat)) = self.seats.person(id).map(|person| (person.ticket, person.seat)) else {
            return Ok(());
        };
        if self.game.as_ref().zip(seat).is_some_and(|(game, seat)| game.is_standing(seat)) {
            return Err(Denial::InGame);
        }
        self.seats.ban(ticket);
        self.dismiss(id, Denial::Removed, now);
        Ok(())
    }
}
