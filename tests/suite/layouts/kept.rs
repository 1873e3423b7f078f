//! The shelf and the draft.

use std::fs;

use siguo::{
    files::{
        layouts::{Card, SavedDraft, Shelf, ShelfId, to_ron},
        store::Store,
    },
    rules::{Cell, Rank},
};
use tempfile::TempDir;

use super::{card, sample};
use crate::support::folder_of;

fn home(files: &[(&str, &[u8])]) -> (Store, TempDir) {
    let folder = folder_of(files);
    (Store::at(folder.path()), folder)
}

fn id(text: &str) -> ShelfId {
    serde_json::from_value(text.into()).unwrap()
}

fn cards(store: &Store) -> Vec<Card> {
    Shelf::open(store).items().iter().map(|item| item.card.clone()).collect()
}

#[test]
fn any_name_is_kept_as_it_is_and_two_copies_do_not_collide() {
    let (store, folder) = home(&[]);
    let mut copies = [Shelf::open(&store), Shelf::open(&store)];
    let names = ["../x", "CON", "🚩👨‍👩‍👧", "", "same", "same", "\"),\\\n\0"];
    let added = names.map(|name| Card { notes: name.into(), tags: vec![name.into()], ..card(name, 1) });
    for (at, card) in added.iter().enumerate() {
        let id = copies[at % 2].add(card.clone()).unwrap();
        assert_eq!(Shelf::load_one(&store, &id).as_ref(), Some(card));
    }
    assert_eq!(cards(&store), added);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn put_replaces_and_undoes_a_delete() {
    let (store, _folder) = home(&[]);
    let mut shelf = Shelf::open(&store);
    let id = shelf.add(card("first", 1)).unwrap();
    let mut changed = Card { modified: 7, favourite: true, ..card("second", 2) };
    shelf.put(&id, changed.clone()).unwrap();
    let removed = shelf.remove(&id).unwrap();
    assert!(shelf.get(&id).is_none() && cards(&store).is_empty() && shelf.remove(&id).is_err());
    shelf.put(&id, removed).unwrap();
    assert_eq!((shelf.get(&id), cards(&store)), (Some(&changed), vec![changed.clone()]));
    changed.touch();
    assert!(changed.modified > 7);
}

#[test]
fn a_card_too_large_to_load_again_is_refused() {
    let (store, _folder) = home(&[]);
    assert!(Shelf::open(&store).add(Card { notes: "a".repeat(1 << 20), ..card("big", 1) }).is_err());
    assert!(Shelf::open(&store).damaged().is_empty());
}

#[test]
fn damaged_files_are_reported_and_kept_while_hand_dropped_ones_load() {
    let ron = to_ron(&card("", 1));
    let (newer, illegal) = (ron.replace("version: 1", "version: 9"), ron.replace('司', "军"));
    let (store, _folder) = home(&[
        ("layouts/我的.RON", ron.as_bytes()),
        ("layouts/cut.ron", &ron.as_bytes()[..40]),
        ("layouts/illegal.ron", illegal.as_bytes()),
        ("layouts/newer.ron", newer.as_bytes()),
        ("layouts/._我的.ron", b"junk"),
        ("layouts/notes.txt", b"junk"),
    ]);
    let mut shelf = Shelf::open(&store);
    assert_eq!(shelf.items().iter().map(|item| &item.card.name).collect::<Vec<_>>(), ["我的"]);
    let damaged: Vec<_> = shelf.damaged().iter().map(|(path, _)| path.file_name().unwrap()).collect();
    assert_eq!(damaged, ["cut.ron", "illegal.ron", "newer.ron"]);
    shelf.put(&id("illegal.ron"), card("new", 2)).unwrap();
    assert!(shelf.put(&id("newer.ron"), card("new", 2)).is_err());
    assert_eq!(fs::read_to_string(store.path("layouts/illegal.damaged-1")).unwrap(), illegal);
    assert_eq!(fs::read_to_string(store.path("layouts/newer.ron")).unwrap(), newer);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_with_a_gbk_name_loads() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let (store, _folder) = home(&[("layouts/a", to_ron(&card("旅", 1)).as_bytes())]);
    fs::rename(store.path("layouts/a"), store.path(OsStr::from_bytes(b"layouts/\xC2\xC3.ron"))).unwrap();
    assert_eq!(Shelf::load_one(&store, &Shelf::open(&store).items()[0].id).unwrap().name, "旅");
}

#[test]
fn a_hand_edited_id_cannot_leave_the_folder() {
    let ron = to_ron(&card("outside", 1));
    let (store, _folder) = home(&[("outside.ron", ron.as_bytes()), ("layouts/a/b", b"")]);
    let (mut shelf, absolute) = (Shelf::open(&store), store.path("outside.ron"));
    for text in ["../outside.ron", "a/../../outside.ron", absolute.to_str().unwrap(), "..", ""] {
        assert!(Shelf::load_one(&store, &id(text)).is_none(), "{text}");
        assert!(shelf.put(&id(text), card("x", 2)).is_err() && shelf.remove(&id(text)).is_err(), "{text}");
    }
    assert_eq!(fs::read_to_string(absolute).unwrap(), ron);
}

#[test]
fn the_sample_draft_of_format_1_reads_and_is_what_we_write() {
    let ron = fs::read(sample("draft-1.ron")).unwrap();
    let saved = SavedDraft::load(&home(&[("draft.ron", &ron)]).0).unwrap().unwrap();
    assert_eq!((saved.draft.pieces().count(), saved.draft.at(Cell::new(2, 2))), (4, Some(Rank::Engineer)));
    assert_eq!(
        (&saved.pins, &saved.editing),
        (&vec![Cell::new(0, 2), Cell::new(5, 1)], &Some(id("mine.ron")))
    );
    let (store, _folder) = home(&[]);
    assert_eq!(SavedDraft::load(&store).unwrap(), None);
    saved.save(&store).unwrap();
    assert_eq!(fs::read(store.path("draft.ron")).unwrap(), ron);
}

#[test]
fn a_damaged_draft_is_set_aside_and_a_newer_one_is_never_replaced() {
    let ron = fs::read_to_string(sample("draft-1.ron")).unwrap();
    for damaged in
        [ron.replace("(6, 2)", "(7, 2)"), ron.replace("□旗", "旗"), ron.replace('师', "帅"), String::new()]
    {
        let (store, _folder) = home(&[("draft.ron", damaged.as_bytes())]);
        assert!(SavedDraft::load(&store).is_err());
        SavedDraft::default().save(&store).unwrap();
        assert_eq!(SavedDraft::load(&store).unwrap(), Some(SavedDraft::default()));
        assert_eq!(fs::read_to_string(store.path("draft.damaged-1")).unwrap(), damaged);
    }
    let (store, _folder) = home(&[("draft.ron", b"(version: 2)")]);
    assert!(SavedDraft::load(&store).is_err() && SavedDraft::default().save(&store).is_err());
    assert_eq!(fs::read(store.path("draft.ron")).unwrap(), b"(version: 2)");
}
