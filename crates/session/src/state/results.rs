//! Finished games that wait for their players to fetch them.

use serde::{Deserialize, Serialize};
use siguo_protocol::DealId;
use siguo_replays::{games::action_line, rewind};
use siguo_rules::{Entry, Millis};
use siguo_table::Table;

use super::{Deal, TableState};
use crate::{
    limits,
    seal::{Sealed, TicketHash},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwedResult {
    pub game: DealId,
    pub owed_to: Vec<TicketHash>,
    /// Its key is beside it, since the game's end has shown every army.
    deal: Sealed,
    /// A line for each.
    actions: String,
    /// On this run's clock.
    #[serde(skip)]
    pub since: Millis,
}

impl OwedResult {
    pub fn awaits_club(&self) -> bool {
        self.owed_to.contains(&TicketHash::of_club())
    }

    /// `None` if it was damaged on the disk.
    pub fn open(&self) -> Option<(Deal, Table)> {
        let (deal, _) = Deal::open(&self.deal, None).ok()?;
        let entries = self.actions.lines().map(|line| action_line::read(line, Millis::ZERO));
        let (table, _) = rewind::replay(deal.setup, &entries.collect::<Option<Vec<Entry>>>()?);
        table.turn_state().ending.map(|_| (deal, table))
    }
}

impl TableState {
    /// Puts the game that has ended among the results, and makes the table ready for the next.
    pub fn finish(&mut self, entries: &[Entry], now: Millis) {
        let Some((deal, seal)) = self.deal.take() else { return };
        let has_witness = self.members.all.len() > 1;
        let mut owed_to = Vec::from_iter(self.is_recorded.then(TicketHash::of_club));
        self.fixture = None;
        for member in &mut self.members.all {
            member.has_handed_over = false;
            member.wants_pause = None;
            member.sees.clear();
            let Some(seat) = deal.seats_of(&member.ticket).iter().next() else { continue };
            owed_to.push(member.ticket.clone());
            if let Some(army) = deal.setup.layouts[seat].filter(|_| has_witness) {
                member.remember_seen(army);
            }
        }
        self.chairs.reset_all();
        let actions = entries.iter().map(|&entry| action_line::write(entry) + "\n").collect();
        self.results.push(OwedResult {
            game: deal.id,
            owed_to,
            deal: seal.cover(&deal.to_text()),
            actions,
            since: now,
        });
        self.results.retain(|result| !result.owed_to.is_empty());
        let surplus = self.results.len().saturating_sub(limits::RESULTS);
        self.results.extract_if(..surplus, |result| !result.awaits_club()).for_each(drop);
    }

    /// The ticket's holder has that game's result, or without a `game` all of theirs.
    pub fn settle(&mut self, ticket: &TicketHash, game: Option<DealId>) {
        for result in self.results.iter_mut().filter(|result| game.is_none_or(|game| game == result.game)) {
            result.owed_to.retain(|other| other != ticket);
        }
        self.results.retain(|result| !result.owed_to.is_empty());
    }
}
