//! What a club knows of a table, and does to it. It sees no rank until a game is over.

use siguo_protocol::{DealId, Denial, Listing, MemberId, TableId};
use siguo_replays::games::{Game, Player};
use siguo_rules::{BySeat, Ending, Rules, Seat};

use super::Room;
use crate::{journal::Unsaved, seal::TicketHash, state::Fixture};

pub struct TableReport {
    pub id: TableId,
    /// `None` for a private table, or an empty one.
    pub listing: Option<Listing>,
    pub is_playing: bool,
    pub fixture: Option<Fixture>,
    pub visitors: Vec<Visitor>,
    /// Those that wait to be recorded.
    pub finished: Vec<FinishedGame>,
}

pub struct Visitor {
    pub ticket: TicketHash,
    pub seat: Option<Seat>,
    pub is_present: bool,
}

pub struct FinishedGame {
    pub id: DealId,
    pub table: TableId,
    pub is_private: bool,
    pub game: Game,
    pub ending: Ending,
    pub holders: BySeat<Option<TicketHash>>,
}

impl Room {
    pub fn report(&self) -> TableReport {
        let state = &self.state;
        let visitors = state.members.all.iter().map(|member| Visitor {
            ticket: member.ticket.clone(),
            seat: state.chairs.seats_of(member.id).iter().next(),
            is_present: member.is_present(),
        });
        let finished = state.results.iter().filter(|result| result.awaits_club()).filter_map(|result| {
            let (deal, table) = result.open()?;
            let player = |seat| deal.players[seat].clone().unwrap_or(Player::Named(String::new()));
            let game = Game {
                date: deal.date,
                absent: deal.absent,
                calls: deal.calls.iter().map(|line| line.0).collect(),
                ..Game::new(table.record().clone(), player)
            };
            let ending = table.turn_state().ending?;
            Some(FinishedGame {
                id: deal.id,
                table: state.id,
                is_private: !state.listed,
                game,
                ending,
                holders: deal.holders,
            })
        });
        TableReport {
            id: state.id,
            listing: self.listing(),
            is_playing: self.is_playing(),
            fixture: state.fixture.clone(),
            visitors: visitors.collect(),
            finished: finished.collect(),
        }
    }

    pub fn place(&self) -> (TableId, Rules) {
        (self.state.id, self.state.rules)
    }

    /// From now on, each of its games is kept until a club has it.
    pub fn start_recording(&mut self) {
        if !std::mem::replace(&mut self.state.is_recorded, true) {
            self.planner.mark(Unsaved::Table);
        }
    }

    pub fn note_recorded(&mut self, game: DealId) {
        self.state.settle(&TicketHash::of_club(), Some(game));
        self.planner.mark(Unsaved::Table);
    }

    /// The time to deploy is up: whoever is there counts as ready.
    pub fn hurry(&mut self) {
        if self.state.fixture.is_some() && !self.is_playing() {
            let present: Vec<MemberId> = self.state.members.present().map(|member| member.id).collect();
            // A spectator has no seat to be ready in.
            present.into_iter().for_each(|id| _ = self.set_ready(id, None, true));
        }
    }

    /// Closes a fixture's table, unless its game has begun. Returns whether it did.
    pub fn call_off(&mut self) -> bool {
        let is_waiting = self.state.fixture.is_some() && !self.is_playing();
        if is_waiting {
            self.close();
        }
        is_waiting
    }

    /// Not a player who is still in a game.
    pub fn send_away(&mut self, ticket: &TicketHash, why: Denial) {
        let member =
            self.state.members.holder(ticket).filter(|member| self.standing_seats(member).is_empty());
        if let Some(id) = member.map(|member| member.id) {
            self.dismiss(id, why);
        }
    }
}
