//! Tables set up again from a record.

use crate::{
    rules::{Action, Entry, Record, Ruling, Seat},
    table::Table,
};

/// Stops at an entry that the referee refuses.
pub(super) fn replay(record: &Record, entries: usize) -> Table {
    let mut table = Table::new(record.setup);
    let _ = record.entries.iter().take(entries).try_for_each(|&entry| table.enter(entry));
    table
}

/// A table for live play after so many entries, whose time is the start of the turn.
pub(super) fn reopen(record: &Record, entries: usize) -> Table {
    let mut table = replay(record, entries);
    if table.flow().ending.is_some() {
        table = replay(record, table.record().entries.len() - 1);
    }
    let (started, seat) = (table.flow().turn_started, table.flow().turn);
    // What was done during the turn moves to its start, so that time never runs backwards.
    let mut record = table.record().clone();
    record.entries.iter_mut().for_each(|entry| entry.at = entry.at.min(started));
    // The referee refuses this unless the game is still another referee's.
    record.entries.push(Entry { at: started, seat, action: Action::Ruling(Ruling::PlayOn) });
    let mut table = Table::new(record.setup);
    for entry in record.entries {
        let _ = table.enter(entry);
    }
    table.advance_to(table.flow().turn_started);
    table
}

/// The table just before a seat's last move or pass.
pub(super) fn take_back(record: &Record, seat: Seat) -> Option<Table> {
    let last = record.entries.iter().rposition(|entry| entry.seat == seat && entry.action.takes_turn())?;
    Some(reopen(record, last))
}
