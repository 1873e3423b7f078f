//! The game at a network table: the referee, its clock, and the computers that play or stand in.

use super::seats::Deal;
use crate::{
    ai::{Budget, Level},
    files::games::{self, ACTION_LIMIT, Player},
    host::{PlayTime, computer_seat::ComputerSeat},
    rules::{Action, BySeat, Entry, Field, Millis, Refusal, Seat, Viewer},
    table::Table,
};

/// The least time that a computer takes, so that people can follow the game.
const PACE: Millis = Millis(700);

pub struct Game {
    pub deal: Deal,
    pub table: Table,
    time: PlayTime,
    budget: Budget,
    computers: BySeat<Option<ComputerSeat>>,
}

impl Game {
    /// The clock goes on from the last of `entries`: time without a host counts against nobody.
    pub fn new(deal: Deal, entries: Vec<Entry>, budget: Budget, now: Millis) -> Self {
        let mut table = Table::new(deal.setup);
        if let Err(refusal) = entries.into_iter().try_for_each(|entry| table.enter(entry)) {
            tracing::error!(?refusal, kept = table.record().entries.len(), "a saved action breaks the rules");
        }
        let mut time =
            PlayTime::paused_at(table.record().entries.last().map_or(Millis::ZERO, |entry| entry.at));
        time.set_running(true, now);
        Self { deal, table, time, budget, computers: BySeat::default() }
    }

    pub fn is_running(&self) -> bool {
        self.table.flow().ending.is_none()
    }

    pub fn is_standing(&self, seat: Seat) -> bool {
        self.is_running() && self.table.view(Viewer::Spectator).standing().contains(seat)
    }

    pub fn clock(&self, now: Millis) -> Millis {
        self.time.at(now)
    }

    pub fn advance(&mut self, now: Millis) {
        self.table.advance_to(self.clock(now));
    }

    pub fn act(&mut self, seat: Seat, action: Action, now: Millis) -> Result<(), Refusal> {
        // A game that could not be read back ends while there is room for its last timeouts.
        let action =
            if self.table.record().entries.len() + 100 < ACTION_LIMIT { action } else { Action::Leave };
        self.table.submit(Entry { at: self.clock(now), seat, action })
    }

    pub fn escape(&mut self, seat: Seat, now: Millis) {
        // One who is out already may leave freely.
        let _ = self.act(seat, Action::Leave, now);
    }

    /// Computers play their own seats and those for which `stands_in` holds.
    pub fn let_computers_play(&mut self, now: Millis, stands_in: impl Fn(Seat) -> bool) {
        for seat in Seat::ALL {
            let level = match &self.deal.players[seat] {
                Some(Player::Computer(word)) => Some(word.parse().unwrap_or_default()),
                Some(_) => stands_in(seat).then(Level::default),
                None => None,
            };
            let Some(level) = level.filter(|_| self.is_running()) else {
                self.computers[seat] = None;
                continue;
            };
            let clock = self.clock(now);
            let computer = self.computers[seat].get_or_insert_with(|| {
                ComputerSeat::new(
                    seat,
                    level.seated_with(seat, self.deal.seeds[seat], self.budget),
                    &self.table,
                    || (),
                )
            });
            computer.follow(&self.table);
            if computer.due(PACE).is_some_and(|due| due <= clock)
                && let Some(action) = computer.take_answer()
            {
                // A refusal means that the table changed meanwhile, and the computer is asked again.
                let _ = self.act(seat, action, now);
            }
        }
    }

    /// It holds every layout, so there is none while the game runs.
    pub fn replay(&self) -> Option<String> {
        let ending = self.table.flow().ending?;
        let player = |seat| self.deal.players[seat].clone().unwrap_or(Player::Named(String::new()));
        let game =
            games::Game { date: self.deal.date, ..games::Game::new(self.table.record().clone(), player) };
        Some(games::to_ron(&game, Some(ending)))
    }
}
