//! Tables set up again from a record.

use siguo_rules::{Action, Entry, Record, Refusal, Ruling, Seat, Setup, TurnState};
use siguo_table::Table;

/// Stops at an entry that the referee refuses, and says why.
pub fn replay(setup: Setup, entries: &[Entry]) -> (Table, Option<Refusal>) {
    replay_with(setup, entries, |_| ())
}

/// `visit` sees the table at the start and after each entry.
pub fn replay_with(
    setup: Setup,
    entries: &[Entry],
    mut visit: impl FnMut(&mut Table),
) -> (Table, Option<Refusal>) {
    let mut table = Table::new(setup);
    visit(&mut table);
    let refusal = entries.iter().try_for_each(|&entry| table.enter(entry).map(|()| visit(&mut table))).err();
    (table, refusal)
}

/// A table for live play after so many entries, whose time is the start of the turn.
/// If they end the game, the last is left out.
pub fn reopen(record: &Record, entries: usize) -> Table {
    let (mut kept, mut turn) = (0, TurnState::starting_with(record.setup.first));
    replay_with(record.setup, &record.entries[..entries.min(record.entries.len())], |table| {
        if table.turn_state().ending.is_none() {
            (kept, turn) = (table.record().entries.len(), *table.turn_state());
        }
    });
    let (at, kept) = (turn.turn_started, &record.entries[..kept]);
    let (before, during) = kept.split_at(kept.partition_point(|entry| entry.at <= at));
    let (mut table, _) = replay(record.setup, before);
    // The referee refuses this unless the game is still another referee's.
    let handover = Entry { at, seat: turn.turn, action: Action::Ruling(Ruling::PlayOn) };
    // What was done during the turn moves to its start, so that time never runs backwards.
    for &entry in during.iter().chain([&handover]) {
        let _ = table.enter(Entry { at, ..entry });
    }
    table.advance_to(table.turn_state().turn_started);
    table
}

/// The table just before a seat's last move or pass.
pub fn take_back(record: &Record, seat: Seat) -> Option<Table> {
    let last = record.entries.iter().rposition(|entry| entry.seat == seat && entry.action.takes_turn())?;
    Some(reopen(record, last))
}

/// The same table, but in a flip game with the face-down pieces mixed anew, since a later flip may have shown them.
pub fn reshuffled(table: Table, draw: impl FnMut() -> u64) -> Table {
    let Record { setup, entries } = table.record();
    let Some(shuffle) = setup.shuffle else { return table };
    let flips = entries.iter().filter_map(|entry| entry.action.step()).filter(|step| step.is_flip());
    let shuffle = Some(shuffle.reshuffled(flips.map(|flip| flip.to).collect(), draw));
    reopen(&Record { setup: Setup { shuffle, ..*setup }, entries: entries.clone() }, entries.len())
}
