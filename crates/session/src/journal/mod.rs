//! A table on disk: a file that grows by a line before anyone is told of a move.
//!
//! A line is the table, in RON, or an action of its game, as in a replay, or the checksum of all before it.

mod file;
mod older;
mod planner;
mod schema;

use std::{io, path::PathBuf};

use schema::TableFile;
use siguo_protocol::{TableId, Ticket};
use siguo_replays::{
    ReadError,
    games::{action_line, action_line::TIME_LIMIT},
    rewind,
};
use siguo_rules::{Entry, Millis};
use siguo_storage::{checksum, checksum::Verdict, disk::DiskError, store::RonError};
use siguo_table::Table;

use crate::{room::RoomKind, seal::Unopened, state::TableState};

pub use file::{EXTENSION, JournalFile};
pub use planner::{Planner, Unsaved};
/// In bytes, with room to spare. A table's line is several times as long.
const LONGEST_ACTION: usize = 200;

pub enum Change {
    Append(String),
    Replace {
        text: String,
        /// The file is damaged, so a copy of it is kept first.
        keep_original: bool,
    },
    Remove,
}

/// Where one table is saved.
pub trait Journal: Send {
    fn read(&self) -> Result<Vec<u8>, DiskError>;

    /// Returns once the change is on the device.
    fn apply(&mut self, change: Change) -> Result<(), DiskError>;

    /// Moves it out of the way if its own contents are at fault, and says where to.
    fn set_aside(&mut self, _: &ReadError) -> Option<PathBuf> {
        None
    }

    /// Lets another copy of the program have it.
    fn release(&mut self) {}
}

/// A table as it was read, whose game may still be sealed.
pub struct StoredTable {
    file: TableFile,
    entries: Vec<Entry>,
    is_damaged: bool,
}

impl StoredTable {
    pub fn id(&self) -> TableId {
        self.file.id
    }

    pub fn open(&self, ticket: Option<Ticket>) -> Result<SavedTable, Unopened> {
        Ok(SavedTable::new(self.file.open(ticket)?, &self.entries, self.is_damaged))
    }
}

/// A table that is ready to go on.
pub struct SavedTable {
    pub state: TableState,
    /// The referee of the state's game.
    pub table: Option<Table>,
    /// The file holds more than could be used.
    pub is_damaged: bool,
}

impl SavedTable {
    /// As far as the referee accepts the entries.
    pub fn new(mut state: TableState, entries: &[Entry], mut is_damaged: bool) -> Self {
        let mut table = state.deal_mut().map(|deal| {
            let (mut table, refusal) = rewind::replay(deal.setup, entries);
            is_damaged |= refusal.is_some();
            let last = table.record().entries.last().map_or(Millis::ZERO, |entry| entry.at);
            // The time of actions that are lost counts against nobody.
            deal.clock = if is_damaged { last } else { deal.clock.min(TIME_LIMIT).max(last) };
            // An offer that has lapsed leaves no line.
            let deadline = table.turn_state().deadline(table.rules()).unwrap_or(TIME_LIMIT);
            table.advance_to(deal.clock.min(deadline - Millis(1)));
            table
        });
        if let Some(over) = table.take_if(|table| table.turn_state().ending.is_some()) {
            state.finish(&over.record().entries, Millis::ZERO);
        }
        Self { state, table, is_damaged }
    }
}

pub fn unreadable() -> ReadError {
    DiskError::from(io::Error::from(io::ErrorKind::InvalidData)).into()
}

/// Up to the last sound action. It fails only if no line gives the table.
pub fn read(journal: &dyn Journal, kind: RoomKind) -> Result<StoredTable, ReadError> {
    let mut file: Option<TableFile> = None;
    let mut entries: Vec<Entry> = Vec::new();
    let mut first_error = None;
    let found = journal.read()?;
    let (bytes, mut is_damaged) = match checksum::verify(&found) {
        Verdict::Sound => (found, false),
        Verdict::Mended { bytes, .. } => (bytes, true),
        Verdict::Differs => (found, true),
    };
    // An action is lost, so those after it are of no use.
    let mut is_cut = false;
    for whole in bytes.split_inclusive(|&byte| byte == b'\n') {
        let text = str::from_utf8(whole).ok().filter(|text| !text.contains('\0'));
        let line = text.map(|text| text.trim_start_matches('\u{feff}').trim());
        // A line without its end was being written when the program died, so nobody was told of it.
        let is_torn = !whole.ends_with(b"\n") && !whole.contains(&0);
        match line {
            Some(line) if line.is_empty() || line.starts_with(checksum::MARK) => {}
            Some(line) if line.starts_with('(') => match TableFile::parse(line, kind) {
                Ok(next) => {
                    // A new game starts a new file.
                    is_damaged |= file.as_ref().is_some_and(|file| file.game_id() != next.game_id());
                    file = Some(next);
                }
                Err(error @ ReadError::Ron(RonError::Newer { .. })) => return Err(error),
                Err(error) => {
                    is_damaged |= !is_torn;
                    first_error.get_or_insert(error);
                }
            },
            _ if is_torn || is_cut => {}
            // It was a table's line, and no action is lost with it.
            _ if whole.len() > LONGEST_ACTION && !whole.contains(&0) => is_damaged = true,
            _ => {
                let last = entries.last().map_or(Millis::ZERO, |entry| entry.at);
                match line.and_then(|line| action_line::read(line, last)) {
                    Some(entry) if (last..=TIME_LIMIT).contains(&entry.at) => entries.push(entry),
                    _ => (is_damaged, is_cut) = (true, true),
                }
            }
        }
    }
    let file = file.ok_or_else(|| first_error.unwrap_or_else(unreadable))?;
    Ok(StoredTable { file, entries, is_damaged })
}
