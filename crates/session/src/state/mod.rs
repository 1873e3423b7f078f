//! What a table consists of, apart from its referee. A room changes it, and the journal saves it.

mod chairs;
mod consent;
mod deal;
mod members;
mod results;

pub use chairs::{Chair, Chairs};
pub use deal::{Deal, is_sound};
pub use members::{Member, Members, Presence};
pub use results::OwedResult;
use siguo_protocol::TableId;
use siguo_rules::{BySeat, Rules};

use crate::seal::Seal;

pub struct TableState {
    pub id: TableId,
    /// Of the next game.
    pub rules: Rules,
    pub listed: bool,
    /// Partners may call to each other.
    pub calls: bool,
    /// The id of the campaign's table. It only passes through, into the replay.
    pub campaign: Option<u8>,
    pub members: Members,
    pub chairs: Chairs,
    /// The game that runs, with the key that it is saved under.
    pub deal: Option<(Deal, Seal)>,
    /// The oldest first.
    pub results: Vec<OwedResult>,
    /// For the computers of the next game, if they are not to be random.
    pub next_seeds: Option<BySeat<u64>>,
    /// The player chose what those come from, so that game is practice.
    pub is_seed_known: bool,
}

impl TableState {
    pub fn new(id: TableId, rules: Rules) -> Self {
        Self {
            id,
            rules,
            listed: false,
            calls: false,
            campaign: None,
            members: Members::default(),
            chairs: Chairs::default(),
            deal: None,
            results: Vec::new(),
            next_seeds: None,
            is_seed_known: false,
        }
    }

    pub fn deal(&self) -> Option<&Deal> {
        self.deal.as_ref().map(|(deal, _)| deal)
    }

    pub fn deal_mut(&mut self) -> Option<&mut Deal> {
        self.deal.as_mut().map(|(deal, _)| deal)
    }
}
