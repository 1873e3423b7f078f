//! What people at a table may ask for.

use siguo_replays::{games::marks, rewind};
use siguo_rules::{Action, Refusal, Seat};

use super::Room;
use crate::{
    denial::Denial,
    journal::Unsaved,
    limits,
    link::Link,
    messages::{Management, MemberId, Request, ServerMessage, Ticket, TurnStamp, Words},
    seats::Person,
};

impl Room {
    /// The person comes from the link, so nobody can act for another; `seat` only chooses among a
    /// client's own. Returns whether a turn was taken.
    pub fn handle(&mut self, link: &Link, seat: Option<Seat>, request: Request) -> bool {
        let Some(ticket) = self.ticket_of(link) else { return false };
        self.play_and_tell();
        let is_meant = |person: &&Person| person.ticket == ticket && seat.is_none_or(|_| person.seat == seat);
        let person = self.seats.people.iter().find(is_meant).map(|person| person.id);
        let outcome = match (person, request) {
            (None, _) => Err(Denial::NotPlaying),
            (Some(_), Request::Act(action, stamp)) => self.act(ticket, seat, action, stamp),
            (Some(id), request) => self.grant(ticket, id, request).map(|()| false),
        };
        self.play_and_tell();
        outcome.inspect_err(|&denial| self.tell(ticket, ServerMessage::Denied(denial))) == Ok(true)
    }

    fn act(
        &mut self,
        ticket: Ticket,
        seat: Option<Seat>,
        action: Action,
        stamp: TurnStamp,
    ) -> Result<bool, Denial> {
        let (game, deal) = self.game.as_mut().zip(self.seats.deal.as_ref()).ok_or(Denial::NotPlaying)?;
        let seat = deal
            .seats_of(ticket)
            .iter()
            .find(|&own| seat.is_none_or(|seat| seat == own))
            .ok_or(Denial::NotPlaying)?;
        let is_late =
            action.takes_turn() && !game.is_over() && stamp != TurnStamp::of(game.table.turn_state());
        let done =
            if is_late { Err(Refusal::NotYourTurn) } else { game.act(seat, action, self.uptime.awake) };
        Ok(done.map_err(|refusal| self.tell(ticket, ServerMessage::Refused(refusal))).is_ok()
            && action.takes_turn())
    }

    fn grant(&mut self, ticket: Ticket, id: MemberId, request: Request) -> Result<(), Denial> {
        match request {
            Request::Say(words) => return self.say(ticket, words),
            Request::Signal(signal) => return self.signal_from(ticket, signal),
            Request::Skip => return self.skip(ticket),
            Request::Title(title) => _ = self.seats.set_title(ticket, title),
            Request::Deploy(_) | Request::Ready(_) | Request::Sit(_) if self.is_playing() => {
                return Err(Denial::InGame);
            }
            Request::Deploy(layout) => self.seats.deploy(id, layout),
            Request::Ready(ready) => self.seats.set_ready(id, ready),
            request if self.is_local() => return self.grant_locally(id, request),
            Request::Sit(seat) => self.seats.sit(id, seat)?,
            Request::Manage(_) | Request::AllowCalls(_)
                if self.seats.leader().is_none_or(|leader| leader.id != id) =>
            {
                return Err(Denial::NotLeader);
            }
            Request::Manage(management) => self.manage(management)?,
            Request::AllowCalls(_) if self.is_playing() => return Err(Denial::InGame),
            Request::AllowCalls(calls) => self.seats.allow_calls(calls),
            Request::Leave => {
                self.dismiss(id, Denial::Left);
                return Ok(());
            }
            _ => return Err(Denial::Malformed),
        }
        self.seats_changed();
        Ok(())
    }

    fn grant_locally(&mut self, id: MemberId, request: Request) -> Result<(), Denial> {
        let (is_playing, seat) = (self.is_playing(), self.seats.person(id).and_then(|person| person.seat));
        match (request, &mut self.seats.deal, seat) {
            (Request::Run(is_running), ..) => self.set_paused(!is_running),
            (Request::Pace(pace), ..) => {
                self.pace = pace;
                return Ok(());
            }
            (Request::Assisted, Some(deal), _) => {
                deal.assisted |= is_playing;
                self.tell_roster();
            }
            (Request::Marks(made), Some(deal), Some(seat)) => deal.marks[seat] = marks::write(&made),
            (Request::Stored(game), Some(deal), _) => self.is_stored |= game == deal.id,
            (Request::TakeBack, Some(_), Some(seat)) => self.take_back(seat),
            _ => return Err(Denial::NotPlaying),
        }
        self.mark(Unsaved::Seats);
        Ok(())
    }

    /// Not where several people play.
    fn take_back(&mut self, seat: Seat) {
        let Some((game, deal)) = self.game.as_ref().zip(self.seats.deal.as_mut()) else { return };
        if game.is_over() {
            self.tell_all(&ServerMessage::Refused(Refusal::GameOver));
        } else if let (1, Some(table)) =
            (self.seats.people.len(), rewind::take_back(game.table.record(), seat))
        {
            deal.assisted = true;
            deal.calls.retain(|line| line.0.moves <= table.turn_state().moves);
            self.start(table);
        }
    }

    /// For the game's players, once only computers stand.
    fn skip(&mut self, ticket: Ticket) -> Result<(), Denial> {
        let is_local = self.is_local();
        match self.game.as_mut().zip(self.seats.deal.as_ref()) {
            Some((game, deal)) if is_local || !deal.seats_of(ticket).is_empty() => {
                game.is_skipping = game.standing().iter().all(|seat| deal.computer(seat).is_some());
                if game.is_skipping || game.is_over() { Ok(()) } else { Err(Denial::InGame) }
            }
            _ => Err(Denial::NotPlaying),
        }
    }

    fn say(&mut self, ticket: Ticket, words: Words) -> Result<(), Denial> {
        let Some((person, (_, limit))) = self.seats.holder(ticket).zip(self.presence.get_mut(&ticket)) else {
            return Ok(());
        };
        if !limit.spend(limits::CHAT_RATE, self.uptime.awake) {
            return Err(Denial::ChatTooFast);
        }
        if let Some(said) = self.chat.add(person, words)? {
            self.tell_all(&ServerMessage::Said(said));
        }
        Ok(())
    }

    fn manage(&mut self, management: Management) -> Result<(), Denial> {
        match management {
            Management::Lock(locked) => self.seats.locked = locked,
            Management::Remove(guest) => self.remove(guest)?,
            _ if self.is_playing() => return Err(Denial::InGame),
            Management::Options(options) => self.seats.set_options(options),
            Management::Fill(seat, word) => {
                self.seats
                    .fill(seat, word.map(|word| word.parse()).transpose().map_err(|_| Denial::Malformed)?)?;
            }
        }
        Ok(())
    }

    /// Not a player who is still in the game, or a leader could end any game that goes badly.
    fn remove(&mut self, id: MemberId) -> Result<(), Denial> {
        let Some(&Person { ticket, seat, .. }) = self.seats.person(id) else { return Ok(()) };
        if self
            .game
            .as_ref()
            .zip(seat)
            .is_some_and(|(game, seat)| !game.is_over() && game.standing().contains(seat))
        {
            return Err(Denial::InGame);
        }
        self.seats.ban(ticket);
        self.dismiss(id, Denial::Removed);
        Ok(())
    }
}
