//! What a room wants written, and what follows once that has worked or failed.

use std::io::ErrorKind;

use siguo_protocol::DiskTrouble;
use siguo_rules::Millis;
use siguo_storage::disk::DiskError;

use super::{Room, game::LiveGame};
use crate::{
    journal::{Change, Unsaved},
    state::Deal,
};

/// How often the clock of a game that can be put away is saved, and a failed save is tried again.
const SAVE_INTERVAL: Millis = Millis::from_seconds(3);

/// How much of which game a write has.
#[derive(Clone, Copy)]
pub struct Covered {
    start: u32,
    events: usize,
}

impl Room {
    pub fn has_change(&self) -> bool {
        self.planner.unsaved > Unsaved::Nothing
    }

    /// Without company there is only a game to come back to, and nobody continues one between computers.
    fn is_worth_saving(&self) -> bool {
        self.permissions.company
            || self.state.deal().is_some_and(Deal::has_people) && self.state.engine.is_none()
            || !self.state.results.is_empty()
    }

    pub fn take_change(&mut self) -> Option<(Change, Covered)> {
        if !self.has_change() {
            return None;
        }
        let events = self.game.as_ref().map_or(0, |game| game.table.event_count());
        let covered = Covered { start: self.starts, events };
        if self.is_closed || !self.is_worth_saving() {
            return Some((self.planner.remove(), covered));
        }
        if let Some((game, deal)) = self.game.as_ref().zip(self.state.deal_mut()) {
            // Where the time is not saved often, a restart gives the whole turn back.
            deal.clock = if self.permissions.clock { game.time.at(self.uptime.awake) } else { Millis::ZERO };
        }
        let entries = self.game.as_ref().map_or(&[][..], LiveGame::entries);
        let is_over = self.game.as_ref().is_some_and(LiveGame::is_over);
        Some((self.planner.plan(&self.state, entries, is_over), covered))
    }

    /// With company, a game stops until its disk works again. Alone, the player is warned and plays on.
    pub fn note_save(&mut self, covered: Covered, outcome: Result<(), DiskError>) {
        let trouble = outcome.as_ref().err().map(trouble_of);
        if std::mem::replace(&mut self.disk_trouble, trouble) != trouble {
            self.has_roster_changed = true;
            match &outcome {
                Ok(()) => tracing::info!(parent: &self.span, "table saved again"),
                Err(error) => tracing::error!(parent: &self.span, ?error, "table not saved; its game waits"),
            }
        }
        if outcome.is_ok() {
            self.planner.note_success();
        } else {
            self.planner.note_failure();
            self.save_due = Some(self.now() + SAVE_INTERVAL);
        }
        if covered.start == self.starts && (outcome.is_ok() || !self.permissions.company) {
            // The clock comes with the events, so it has to run again first.
            self.run_or_stop_clock();
            self.tell_events(covered.events);
        }
    }

    pub(super) fn save_if_due(&mut self) {
        let now = self.now();
        if self.save_due.take_if(|due| *due <= now).is_some() {
            self.planner.mark(Unsaved::Table);
        } else if self.permissions.clock && self.is_playing() && self.stops.current.is_none() {
            self.save_due.get_or_insert(now + SAVE_INTERVAL);
        }
    }
}

fn trouble_of(error: &DiskError) -> DiskTrouble {
    let DiskError::Io(error) = error else { return DiskTrouble::Other };
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => DiskTrouble::Full,
        ErrorKind::ReadOnlyFilesystem => DiskTrouble::ReadOnly,
        ErrorKind::PermissionDenied => DiskTrouble::Forbidden,
        _ => DiskTrouble::Other,
    }
}
