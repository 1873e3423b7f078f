//! Everything about a game in progress, other than the pieces. All of it is public knowledge.

use serde::{Deserialize, Serialize};

use super::{BySeat, Defeat, Ending, Millis, Rules, Seat, SeatSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub timeouts: u8,
    pub blocked_turns: u8,
    /// Its own turns still to go before it may offer a draw again.
    pub offer_wait: u8,
    pub commander_fallen: bool,
    pub defeat: Option<Defeat>,
}

/// An open offer of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Seat,
    pub lapses: Millis,
    pub agreed: SeatSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnState {
    pub turn: Seat,
    pub turn_started: Millis,
    pub moves: u32,
    /// Moves since the last fight.
    pub quiet_moves: u32,
    pub offer: Option<Offer>,
    pub ending: Option<Ending>,
    /// An imported game has been handed over to our referee.
    pub played_on: bool,
}

impl TurnState {
    pub const fn starting_with(first: Seat) -> Self {
        Self {
            turn: first,
            turn_started: Millis::ZERO,
            moves: 0,
            quiet_moves: 0,
            offer: None,
            ending: None,
            played_on: false,
        }
    }

    /// When the turn is lost, on a table with a clock.
    pub fn deadline(&self, rules: &Rules) -> Option<Millis> {
        Some(self.turn_started + rules.move_time().filter(|_| self.ending.is_none())?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub turn_state: TurnState,
    pub seats: BySeat<Status>,
}

impl Progress {
    pub fn starting_with(first: Seat) -> Self {
        Self { turn_state: TurnState::starting_with(first), seats: BySeat::default() }
    }
}
