//! Calls and replies, which go to a seat's partner and to nobody else.

use siguo_replays::games::CallLine;
use siguo_rules::{Seat, Signal, Spoken, Viewer};

use super::Room;
use crate::{
    denial::Denial,
    journal::Unsaved,
    limits,
    messages::{Protocol, ServerMessage, Ticket},
};

impl Room {
    pub(super) fn signal_from(&mut self, ticket: Ticket, signal: Signal) -> Result<(), Denial> {
        let seat = self.seats.deal.as_ref().and_then(|deal| deal.seats_of(ticket).iter().next());
        let (_, limit) = self.presence.get_mut(&ticket).ok_or(Denial::NotPlaying)?;
        if !limit.spend(limits::CHAT_RATE, self.uptime.awake) {
            return Err(Denial::ChatTooFast);
        }
        self.signal(seat.ok_or(Denial::NotPlaying)?, signal)
    }

    /// What no longer fits the board is dropped.
    pub(super) fn pass_on_computers_signals(&mut self) {
        let signals = self.game.as_mut().map(|game| std::mem::take(&mut game.signals));
        for (seat, signal) in signals.unwrap_or_default() {
            let _ = self.signal(seat, signal);
        }
    }

    fn signal(&mut self, seat: Seat, signal: Signal) -> Result<(), Denial> {
        let (partner, tickets) =
            (seat.opposite(), self.seats.deal.as_ref().ok_or(Denial::NotPlaying)?.tickets);
        let can_read = tickets[partner]
            .and_then(|ticket| self.link(ticket))
            .is_some_and(|link| link.protocol > Protocol::V1);
        let (game, deal) = self.game.as_mut().zip(self.seats.deal.as_mut()).ok_or(Denial::NotPlaying)?;
        let view = game.table.view(Viewer::Spectator);
        let is_heard = self.seats.calls && (can_read || game.has_computer(partner));
        if !is_heard || !signal.fits(&view, seat) || deal.calls.len() >= limits::SIGNALS {
            return Err(Denial::NoCalls);
        }
        if let Signal::Call(call) = signal {
            game.call_computer(partner, call);
        }
        let spoken = Spoken { moves: view.moves().len() as u32, seat, signal };
        deal.calls.push(CallLine(spoken));
        self.mark(Unsaved::Seats);
        for ticket in [tickets[seat], tickets[partner]].into_iter().flatten() {
            self.tell(ticket, ServerMessage::Spoken(spoken));
        }
        Ok(())
    }
}
