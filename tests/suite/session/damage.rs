//! A changed byte in a saved game.

use siguo_storage::checksum::MARK;

use super::*;
use crate::support::each_byte_changed;

/// How many moves the home screen offers to go on from, and whether it says that the save is damaged.
fn listed(store: &Store, bytes: &[u8]) -> (u32, bool) {
    fs::write(only_journal(store), bytes).unwrap();
    let game = unfinished(store).remove(0);
    (game.moves, game.is_damaged)
}

#[test]
fn no_byte_of_a_journal_goes_unnoticed_or_costs_a_move() {
    let written = include_bytes!("../../samples/local-3.table");
    let folder = crate::support::folder_of(&[("saves/a.table", written)]);
    let (store, last_stamp) = (Store::at(folder.path()), written.len() - MARK.len() - 17);
    assert_eq!(listed(&store, written), (4, false));
    for (at, damaged) in each_byte_changed(written) {
        let (moves, is_damaged) = listed(&store, &damaged);
        assert!(moves == 4 && (is_damaged || at >= last_stamp), "byte {at}");
    }
}

#[test]
fn a_byte_in_one_table_line_of_an_older_journal_costs_no_move() {
    let older = include_str!("../../samples/local-2.table");
    let line = older.lines().next().unwrap().to_owned() + "\n";
    let folder = crate::support::folder_of(&[("saves/a.table", older.as_bytes())]);
    let store = Store::at(folder.path());
    let digit = line.find("deal:Some((id:").unwrap() + 14;
    let mut other_id = line.clone().into_bytes();
    other_id[digit] = if other_id[digit] == b'1' { b'2' } else { b'1' };
    assert_eq!(listed(&store, &[older.as_bytes(), &other_id].concat()), (4, true));
    for (at, byte) in [(0, b'x'), (4, 0xFF), (300, 0xFF)] {
        let mut outdated = line.clone().into_bytes();
        outdated[at] = byte;
        assert_eq!(listed(&store, &[&outdated, older.as_bytes()].concat()), (4, true));
    }
}
