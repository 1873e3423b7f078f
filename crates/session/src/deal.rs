//! A table's game, but for its actions.

use serde::{Deserialize, Serialize};
use siguo_ai::Personality;
use siguo_replays::games::{CallLine, Game, Player, marks};
use siguo_rules::{BySeat, Ending, Millis, Seat, SeatSet, Setup};
use siguo_table::Table;

use super::messages::Ticket;

#[derive(Clone, Serialize, Deserialize)]
pub struct Deal {
    pub id: u64,
    pub date: i64,
    pub setup: Setup,
    pub players: BySeat<Option<Player>>,
    pub tickets: BySeat<Option<Ticket>>,
    pub seeds: BySeat<u64>,
    #[serde(default)]
    pub calls: Vec<CallLine>,
    /// This and the rest are kept for local games only.
    #[serde(default)]
    pub clock: Millis,
    #[serde(default)]
    pub assisted: bool,
    #[serde(default)]
    pub practice: bool,
    #[serde(default)]
    pub campaign: Option<u8>,
    #[serde(default)]
    pub marks: BySeat<marks::MarksFile>,
}

impl Deal {
    pub fn seats_of(&self, ticket: Ticket) -> SeatSet {
        Seat::ALL.into_iter().filter(|&seat| self.tickets[seat] == Some(ticket)).collect()
    }

    /// It holds every layout, so there is none while the game runs.
    pub fn replay(&self, table: &Table) -> Option<(Game, Ending)> {
        let ending = table.turn_state().ending?;
        let player = |seat| self.players[seat].clone().unwrap_or(Player::Named(String::new()));
        let Self { date, assisted, practice, campaign, .. } = *self;
        let calls = self.calls.iter().map(|line| line.0).collect();
        Some((
            Game { date, assisted, practice, campaign, calls, ..Game::new(table.record().clone(), player) },
            ending,
        ))
    }

    /// A level that this release does not have is played by the usual one.
    pub fn computer(&self, seat: Seat) -> Option<Personality> {
        let Some(Player::Computer(word)) = &self.players[seat] else { return None };
        Some(word.parse().unwrap_or_default())
    }
}
