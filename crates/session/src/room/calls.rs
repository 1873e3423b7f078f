//! Calls and replies, which go to a seat's partner and to nobody else.

use siguo_ai::Voice;
use siguo_protocol::{Denial, MemberId, ServerMessage};
use siguo_replays::games::CallLine;
use siguo_rules::{Seat, Signal, Spoken, Viewer};

use super::Room;
use crate::{journal::Unsaved, limits, state::Member};

impl Room {
    pub(super) fn signal_from(&mut self, id: MemberId, signal: Signal) -> Result<(), Denial> {
        self.spend_on_chat(id)?;
        self.signal(self.own_seat(id, None)?, signal)
    }

    /// What no longer fits the board is dropped.
    pub(super) fn pass_on_computers_signals(&mut self) {
        let signals = self.game.as_mut().map(|game| std::mem::take(&mut game.signals));
        for (seat, signal) in signals.unwrap_or_default() {
            let _ = self.signal(seat, signal);
        }
    }

    fn signal(&mut self, seat: Seat, signal: Signal) -> Result<(), Denial> {
        let partner = seat.opposite();
        let listeners = [seat, partner].map(|seat| self.state.chairs.0[seat].member());
        let is_partner_here =
            listeners[1].and_then(|id| self.state.members.get(id)).is_some_and(Member::is_present);
        let are_allowed = self.state.calls;
        let (game, deal) = self.game.as_mut().zip(self.state.deal_mut()).ok_or(Denial::NotPlaying)?;
        let view = game.table.view(Viewer::Spectator);
        let is_heard = are_allowed && (is_partner_here || game.has_computer(partner));
        if !is_heard || !signal.fits(&view, seat) || deal.calls.len() >= limits::SIGNALS {
            return Err(Denial::NoCalls);
        }
        if let Signal::Call(call) = signal {
            game.call_computer(
                partner,
                call,
                if game.has_computer(seat) { Voice::Computer } else { Voice::Person },
            );
        }
        let moves = view.moves().len() as u32;
        deal.calls.push(CallLine(Spoken { moves, seat, signal }));
        self.planner.mark(Unsaved::Table);
        for id in listeners.into_iter().flatten() {
            self.tell(id, ServerMessage::Call { moves, seat, signal });
        }
        Ok(())
    }
}
