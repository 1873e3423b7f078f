//! The shelf and the draft.

use std::fs;

use siguo_layouts::{LayoutId, LayoutStore, SavedDraft, SavedLayout, to_ron};
use siguo_rules::{Cell, Rank};
use siguo_storage::{checksum, store::Store};
use tempfile::TempDir;

use super::{sample, saved};
use crate::support::folder_of;

fn home(files: &[(&str, &[u8])]) -> (Store, TempDir) {
    let folder = folder_of(files);
    (Store::at(folder.path()), folder)
}

fn id(text: &str) -> LayoutId {
    serde_json::from_value(text.into()).unwrap()
}

fn all_saved(store: &Store) -> Vec<SavedLayout> {
    LayoutStore::open(store).items().iter().map(|item| item.saved.clone()).collect()
}

#[test]
fn any_name_is_kept_as_it_is_and_two_copies_do_not_collide() {
    let (store, folder) = home(&[]);
    let mut copies = [LayoutStore::open(&store), LayoutStore::open(&store)];
    let names = ["../x", "CON", "🚩👨‍👩‍👧", "", "same", "same", "\"),\\\n\0"];
    let added =
        names.map(|name| SavedLayout { notes: name.into(), tags: vec![name.into()], ..saved(name, 1) });
    for (at, saved) in added.iter().enumerate() {
        let id = copies[at % 2].add(saved.clone()).unwrap();
        assert_eq!(LayoutStore::load_one(&store, &id).as_ref(), Some(saved));
    }
    assert_eq!(all_saved(&store), added);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_change_meets_the_file_as_another_copy_left_it_and_a_delete_is_undone() {
    let (store, _folder) = home(&[]);
    let mut layouts = LayoutStore::open(&store);
    let id = layouts.add(saved("first", 1)).unwrap();
    let starred = SavedLayout { favourite: true, ..layouts.get(&id).unwrap().clone() };
    LayoutStore::update(&store, &id, |saved| saved.notes = "theirs".into()).unwrap();
    let star = |saved: &mut SavedLayout| saved.favourite = true;
    layouts.apply(&id, star);
    LayoutStore::update(&store, &id, star).unwrap();

    let removed = LayoutStore::delete(&store, &id).unwrap();
    assert_eq!(
        (layouts.remove(&id), layouts.items(), all_saved(&store)),
        (Some(starred.clone()), &[][..], vec![])
    );
    assert!(LayoutStore::update(&store, &id, star).unwrap_err().is_missing());
    store.restore(&removed).unwrap();
    LayoutStore::create(&store, &id, &starred).unwrap();
    assert_eq!(all_saved(&store), [SavedLayout { notes: "theirs".into(), ..starred }]);
}

#[test]
fn a_layout_too_large_to_load_again_is_refused() {
    let (store, _folder) = home(&[]);
    assert!(
        LayoutStore::open(&store).add(SavedLayout { notes: "a".repeat(1 << 20), ..saved("big", 1) }).is_err()
    );
    assert!(LayoutStore::open(&store).damaged().is_empty());
}

#[test]
fn damaged_files_are_reported_and_kept_while_hand_dropped_ones_load() {
    let ron = to_ron(&saved("", 1));
    let bare = ron.split(checksum::MARK).next().unwrap();
    let (newer, illegal) = (bare.replace("version: 1", "version: 9"), bare.replace('司', "军"));
    let (store, _folder) = home(&[
        ("layouts/我的.RON", ron.as_bytes()),
        ("layouts/cut.ron", &ron.as_bytes()[..40]),
        ("layouts/illegal.ron", illegal.as_bytes()),
        ("layouts/newer.ron", newer.as_bytes()),
        ("layouts/._我的.ron", b"junk"),
        ("layouts/notes.txt", b"junk"),
    ]);
    let layouts = LayoutStore::open(&store);
    assert_eq!(layouts.items().iter().map(|item| &item.saved.name).collect::<Vec<_>>(), ["我的"]);
    let damaged: Vec<_> = layouts.damaged().iter().map(|(path, _)| path.file_name().unwrap()).collect();
    assert_eq!(damaged, ["cut.ron", "illegal.ron", "newer.ron"]);
    assert!(
        damaged.iter().all(|name| LayoutStore::update(&store, &id(name.to_str().unwrap()), |_| {}).is_err())
    );
    assert_eq!(fs::read_to_string(store.path("layouts/illegal.ron")).unwrap(), illegal);
    assert_eq!(fs::read_to_string(store.path("layouts/newer.ron")).unwrap(), newer);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_with_a_gbk_name_loads() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let (store, _folder) = home(&[("layouts/a", to_ron(&saved("旅", 1)).as_bytes())]);
    fs::rename(store.path("layouts/a"), store.path(OsStr::from_bytes(b"layouts/\xC2\xC3.ron"))).unwrap();
    assert_eq!(LayoutStore::load_one(&store, &LayoutStore::open(&store).items()[0].id).unwrap().name, "旅");
}

#[test]
fn a_hand_edited_id_cannot_leave_the_folder() {
    let ron = to_ron(&saved("outside", 1));
    let (store, _folder) = home(&[("outside.ron", ron.as_bytes()), ("layouts/a/b", b"")]);
    let absolute = store.path("outside.ron");
    for text in ["../outside.ron", "a/../../outside.ron", absolute.to_str().unwrap(), "..", ""] {
        assert!(LayoutStore::load_one(&store, &id(text)).is_none(), "{text}");
        assert!(
            LayoutStore::create(&store, &id(text), &saved("x", 2)).is_err()
                && LayoutStore::delete(&store, &id(text)).is_err(),
            "{text}"
        );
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
    let stamped = checksum::Checksum::default().stamp(String::from_utf8(ron.to_vec()).unwrap());
    assert_eq!(fs::read_to_string(store.path("draft.ron")).unwrap(), stamped);
}

#[test]
fn a_damaged_draft_is_kept_and_a_newer_one_is_never_replaced() {
    let ron = fs::read_to_string(sample("draft-1.ron")).unwrap();
    for damaged in
        [ron.replace("(6, 2)", "(7, 2)"), ron.replace("□旗", "旗"), ron.replace('师', "帅"), String::new()]
    {
        let (store, _folder) = home(&[("draft.ron", damaged.as_bytes())]);
        assert_eq!(SavedDraft::load(&store).unwrap(), SavedDraft::load(&store).unwrap());
        assert_eq!(store.take_reports().len(), 1);
        assert_eq!(fs::read_to_string(store.path("draft.damaged-1")).unwrap(), damaged);
    }
    let (store, _folder) = home(&[("draft.ron", b"(version: 2)")]);
    assert!(SavedDraft::load(&store).is_err() && SavedDraft::default().save(&store).is_err());
    assert_eq!(fs::read(store.path("draft.ron")).unwrap(), b"(version: 2)");
}
