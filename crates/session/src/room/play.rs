//! During a game: actions, stand-ins, take-backs, and the game's end.

use siguo_ai::Budget;
use siguo_protocol::{Denial, MemberId, ServerMessage, TurnStamp};
use siguo_replays::{games::Player, rewind};
use siguo_rules::{Action, Ending, Refusal, Seat, SeatSet};
use siguo_table::Table;

use super::{Room, game::LiveGame};
use crate::{
    journal::Unsaved,
    limits,
    state::{Member, Presence},
};

impl Room {
    /// Seats computers that remember nothing. The game will be told from its first event.
    pub(super) fn start(&mut self, table: Table) -> &mut LiveGame {
        // An earlier version's server may have dealt one that this kind of room does not seat.
        if let Some(deal) = self.state.deal_mut() {
            for seat in Seat::ALL {
                if let Some(computer) = deal.computer(seat).filter(|&dealt| self.kind.seated(dealt) != dealt)
                {
                    deal.players[seat] = Some(Player::Computer(self.kind.seated(computer).to_string()));
                }
            }
        }
        let mut game = LiveGame::new(table);
        game.set_running(self.stops.current.is_none(), self.now());
        self.starts += 1;
        self.planner.mark(Unsaved::Everything);
        self.has_roster_changed = true;
        self.game.insert(game)
    }

    fn seats_where(&self, applies: impl Fn(&Member) -> bool) -> SeatSet {
        let members = self.state.members.all.iter().filter(|member| applies(member));
        members.flat_map(|member| self.state.chairs.seats_of(member.id).iter()).collect()
    }

    /// Runs the clock and the computers.
    pub(super) fn play(&mut self) {
        let now = self.now();
        let stood_in = self.seats_where(|member| member.is_stood_in_for(now));
        let away = self.seats_where(|member| !member.is_present());
        let is_watched = self.state.members.present().next().is_some();
        let calls = self.state.calls;
        let Some((game, deal)) = self.game.as_mut().zip(self.state.deal_mut()) else { return };
        self.has_roster_changed |= std::mem::replace(&mut game.stood_in, stood_in) != stood_in;
        game.away = away;
        game.seat_computers(deal, calls, &self.thinking, now);
        game.advance(now);
        let is_hurried = game.is_skipping || !is_watched;
        let (pace, budget) =
            if is_hurried { (Default::default(), Budget::HASTY) } else { (self.pace, Budget::Full) };
        let weakens = |seat| deal.computer(seat).is_some_and(|computer| computer.hurried() != computer);
        deal.hurried |= game.is_skipping && game.standing().iter().any(weakens);
        game.let_computers_play(pace, budget, &self.thinking, now);
        self.note_events();
        self.pass_on_computers_signals();
    }

    /// Sees to it that whatever the referee has ruled since the last time gets saved.
    pub(super) fn note_events(&mut self) {
        let Some(game) = self.game.as_mut().filter(|game| game.noted < game.table.event_count()) else {
            return;
        };
        game.noted = game.table.event_count();
        self.planner.mark(Unsaved::Actions);
        let turn_state = *game.table.turn_state();
        if let Some(ending) = turn_state.ending {
            tracing::info!(parent: &self.span, result = %ending, moves = turn_state.moves, "game over");
            self.count(ending);
        }
    }

    /// Adds the game that has just ended to its players' scores.
    fn count(&mut self, ending: Ending) {
        let now = self.now();
        let absent = self.seats_where(|member| {
            matches!(member.presence, Presence::Away { was_standing: true, .. })
                && member.has_been_away(limits::AWAY, now)
        });
        let Some((deal, _)) = &mut self.state.deal else { return };
        deal.absent = absent;
        for Member { ticket, score, .. } in &mut self.state.members.all {
            match (deal.seats_of(ticket).iter().next(), ending) {
                (None, _) => {}
                (Some(seat), _) if absent.contains(seat) => score.losses += 1,
                (Some(seat), Ending::Void { leaver }) => score.losses += u32::from(leaver == Some(seat)),
                (Some(seat), Ending::Won { winners, .. }) if winners.contains(seat) => score.wins += 1,
                (Some(_), Ending::Won { .. }) => score.losses += 1,
                (Some(_), Ending::AgreedDraw | Ending::QuietDraw | Ending::Deadlock) => score.draws += 1,
            }
        }
        self.planner.mark(Unsaved::Table);
    }

    pub(super) fn act(
        &mut self,
        id: MemberId,
        seat: Seat,
        action: Action,
        turn: Option<TurnStamp>,
    ) -> Result<(), Denial> {
        let now = self.now();
        let game = self.game.as_mut().ok_or(Denial::NotPlaying)?;
        if let Action::Forfeit(_) = action {
            return Err(Denial::NotAllowed);
        }
        if action.takes_turn() && self.stops.current.is_some() {
            return Err(Denial::Stopped);
        }
        let is_late =
            action.takes_turn() && !game.is_over() && turn != Some(TurnStamp::of(game.table.turn_state()));
        match if is_late { Err(Refusal::NotYourTurn) } else { game.act(seat, action, now) } {
            // To move is to take the seat back from a stand-in.
            Ok(()) if action.takes_turn() => self.state.members.get_mut(id).has_handed_over = false,
            Ok(()) => {}
            Err(refusal) => self.tell(id, ServerMessage::Refused { refusal }),
        }
        self.note_events();
        Ok(())
    }

    pub(super) fn hand_over(&mut self, id: MemberId, on: bool) -> Result<(), Denial> {
        if on && self.state.members.get(id).is_none_or(|member| self.standing_seats(member).is_empty()) {
            return Err(Denial::NotPlaying);
        }
        self.state.members.get_mut(id).has_handed_over = on;
        Ok(())
    }

    /// Not where several people play.
    pub(super) fn take_back(&mut self, id: MemberId) -> Result<(), Denial> {
        let seat = self.own_seat(id, None)?;
        let (game, deal) = self.game.as_ref().zip(self.state.deal_mut()).ok_or(Denial::NotPlaying)?;
        if game.is_over() || deal.holders.0.iter().flatten().count() > 1 {
            return Err(Denial::NotAllowed);
        }
        if let Some(table) = rewind::take_back(game.table.record(), seat) {
            let table = rewind::reshuffled(table, || self.thinking.machine.seed());
            deal.setup = table.record().setup;
            deal.assisted = true;
            deal.calls.retain(|line| line.0.moves <= table.turn_state().moves);
            self.start(table);
        }
        Ok(())
    }

    /// For the game's players, once only computers stand.
    pub(super) fn skip(&mut self, id: MemberId) -> Result<(), Denial> {
        let (game, deal) = self.game.as_mut().zip(self.state.deal()).ok_or(Denial::NotPlaying)?;
        if deal.has_people() && self.state.chairs.seats_of(id).is_empty() {
            return Err(Denial::NotPlaying);
        }
        game.is_skipping = game.standing().iter().all(|seat| deal.computer(seat).is_some());
        if game.is_skipping { Ok(()) } else { Err(Denial::InGame) }
    }
}
