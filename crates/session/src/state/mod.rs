//! What a table consists of, apart from its referee. A room changes it, and the journal saves it.

mod chairs;
mod consent;
mod deal;
mod members;
mod results;

use std::{collections::BTreeMap, sync::Arc};

pub use chairs::{Chair, Chairs};
pub use deal::Deal;
pub use members::{Member, Members, Presence};
pub use results::OwedResult;
use serde::{Deserialize, Serialize};
use siguo_ai::Entrant;
use siguo_protocol::TableId;
use siguo_rules::{BySeat, Rules, Seat, SeatSet};

use crate::seal::{Seal, TicketHash};

/// A game that a club has arranged.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fixture {
    /// Whom each seat is kept for.
    pub seats: BTreeMap<Seat, TicketHash>,
    /// No name is shown, and only the players may talk, in set phrases.
    pub is_veiled: bool,
}

pub struct TableState {
    pub id: TableId,
    /// Of the next game.
    pub rules: Rules,
    pub listed: bool,
    /// Partners may call to each other.
    pub calls: bool,
    /// The id of the campaign's table. It only passes through, into the replay.
    pub campaign: Option<u8>,
    /// A club keeps its games.
    pub is_recorded: bool,
    /// Until its first game has ended.
    pub fixture: Option<Fixture>,
    pub members: Members,
    pub chairs: Chairs,
    /// The game that runs, with the key that it is saved under.
    pub deal: Option<(Deal, Seal)>,
    /// The oldest first.
    pub results: Vec<OwedResult>,
    /// For the computers of the next game, if they are not to be random.
    pub next_seeds: Option<BySeat<u64>>,
    /// The same for its shuffle.
    pub next_shuffle: Option<u64>,
    /// The player chose what those come from, so that game is practice.
    pub is_seed_known: bool,
    /// It plays in these seats, in place of their computers. No file ever names a program to run, so it is not saved.
    pub engine: Option<(Arc<dyn Entrant>, SeatSet)>,
}

impl TableState {
    pub fn new(id: TableId, rules: Rules) -> Self {
        Self {
            id,
            rules,
            listed: false,
            calls: false,
            campaign: None,
            is_recorded: false,
            fixture: None,
            members: Members::default(),
            chairs: Chairs::default(),
            deal: None,
            results: Vec::new(),
            next_seeds: None,
            next_shuffle: None,
            is_seed_known: false,
            engine: None,
        }
    }

    /// The word that the computer in a seat goes by.
    pub fn computer_word(&self, seat: Seat) -> Option<String> {
        match &self.engine {
            Some((engine, seats)) if seats.contains(seat) => Some(engine.label()),
            _ => Some(self.chairs.0[seat].personality()?.to_string()),
        }
    }

    pub fn is_veiled(&self) -> bool {
        self.fixture.as_ref().is_some_and(|fixture| fixture.is_veiled)
    }

    /// Every name leaves the table through here.
    pub fn shown_name(&self, member: &Member) -> String {
        if self.is_veiled() { String::new() } else { member.name.clone() }
    }

    pub fn deal(&self) -> Option<&Deal> {
        self.deal.as_ref().map(|(deal, _)| deal)
    }

    pub fn deal_mut(&mut self) -> Option<&mut Deal> {
        self.deal.as_mut().map(|(deal, _)| deal)
    }
}
