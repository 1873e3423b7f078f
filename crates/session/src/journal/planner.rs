//! Works out what brings a journal up to date. It touches no file, so it can run while the room is locked.

use siguo_replays::games::action_line;
use siguo_rules::Entry;
use siguo_storage::checksum::Checksum;

use super::{Change, schema::TableFile};
use crate::state::TableState;

/// Once this many bytes have been added, the file is written anew without what is outdated.
const GROWTH: usize = 256 << 10;

/// What a room has that its journal lacks. Each includes those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    #[default]
    Nothing,
    Actions,
    Table,
    /// The file is to be written anew.
    Everything,
}

pub struct Planner {
    pub unsaved: Unsaved,
    /// `None` if the file cannot be added to.
    extent: Option<Extent>,
    /// The file holds more than could be used, and no copy of it has been kept yet.
    is_damaged: bool,
}

#[derive(Clone, Copy)]
struct Extent {
    added_bytes: usize,
    entries: usize,
    checksum: Checksum,
}

impl Planner {
    pub fn new(is_damaged: bool) -> Self {
        Self { unsaved: Unsaved::Nothing, extent: None, is_damaged }
    }

    pub fn mark(&mut self, unsaved: Unsaved) {
        self.unsaved = self.unsaved.max(unsaved);
    }

    pub fn plan(&mut self, state: &TableState, entries: &[Entry], is_over: bool) -> Change {
        let unsaved = std::mem::take(&mut self.unsaved);
        let table_line = || TableFile::of(state, is_over).to_line();
        let lines = |entries: &[Entry]| -> String {
            entries.iter().map(|&entry| action_line::write(entry) + "\n").collect()
        };
        match self.extent.filter(|extent| extent.added_bytes < GROWTH && unsaved < Unsaved::Everything) {
            Some(Extent { added_bytes, entries: saved, mut checksum }) => {
                let mut text = lines(&entries[saved..]);
                text.extend((unsaved == Unsaved::Table).then(table_line));
                let text = checksum.stamp(text);
                self.extent =
                    Some(Extent { added_bytes: added_bytes + text.len(), entries: entries.len(), checksum });
                Change::Append(text)
            }
            None => {
                let mut checksum = Checksum::default();
                let text = checksum.stamp(table_line() + &lines(entries));
                self.extent = Some(Extent { added_bytes: 0, entries: entries.len(), checksum });
                Change::Replace { text, keep_original: self.is_damaged }
            }
        }
    }

    pub fn remove(&mut self) -> Change {
        self.unsaved = Unsaved::Nothing;
        self.extent = None;
        Change::Remove
    }

    pub fn note_success(&mut self) {
        self.is_damaged = false;
    }

    /// Nobody knows how much of the change has reached the file.
    pub fn note_failure(&mut self) {
        self.extent = None;
    }
}
