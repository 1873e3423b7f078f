//! Files that we wrote, with every byte changed in turn, and files that a player has edited since.

use std::fs;

use siguo_career::Profile;
use siguo_layouts::{LayoutStore, SavedDraft};
use siguo_replays::{Collection, games, games::GameFile};
use siguo_storage::{
    checksum::MARK,
    salvage,
    store::{RonError, Store, to_ron},
};

use super::{Settings, add_word, home, win};
use crate::{replays, support::each_byte_changed};

const STUDIED: &str = include_str!("../../samples/replay-2-study.ron");

/// `load` gives what the file means.
fn no_byte_costs_anything<T: PartialEq + std::fmt::Debug>(
    store: &Store,
    name: &str,
    load: impl Fn(&Store) -> T,
) {
    let (written, sound) = (fs::read(store.path(name)).unwrap(), load(store));
    let stamp = written.len() - MARK.len() - 17;
    let kept = store.path(name).with_extension("damaged-1");
    for (at, damaged) in each_byte_changed(&written) {
        fs::write(store.path(name), &damaged).unwrap();
        assert_eq!(load(store), sound, "byte {at} of {name}");
        if at < stamp {
            assert_eq!(
                (store.take_reports().len(), fs::read(&kept).unwrap()),
                (1, damaged),
                "byte {at} of {name}"
            );
            assert_eq!(fs::read(store.path(name)).unwrap(), written);
        }
        let _ = (store.take_reports(), fs::remove_file(&kept));
    }
}

#[test]
fn no_byte_of_a_profile_a_layout_or_the_draft_goes_unnoticed_or_costs_anything() {
    let (_folder, store) = home(&[
        ("profile.ron", include_bytes!("../../samples/profile-1.ron")),
        ("draft.ron", include_bytes!("../../samples/draft-1.ron")),
        ("layouts/a.ron", include_bytes!("../../samples/layout-1.ron")),
    ]);
    Profile::credit(&store, win("new")).unwrap();
    no_byte_costs_anything(&store, "profile.ron", |store| Profile::load(store).unwrap());
    SavedDraft::update(&store, |_| {}).unwrap();
    no_byte_costs_anything(&store, "draft.ron", |store| SavedDraft::load(store).unwrap());
    LayoutStore::update(&store, &LayoutStore::open(&store).items()[0].id, |_| {}).unwrap();
    no_byte_costs_anything(&store, "layouts/a.ron", |store| {
        LayoutStore::open(store).items()[0].saved.clone()
    });
    add_word(&store, "a").unwrap();
    no_byte_costs_anything(&store, "settings.ron", |store| store.load::<Settings>("settings.ron").unwrap());
}

#[test]
fn no_byte_of_a_studied_replay_goes_unnoticed_or_costs_anything() {
    let written = replays::rewritten(STUDIED);
    for (at, damaged) in each_byte_changed(written.as_bytes()) {
        let (file, error) = salvage::<GameFile>(&damaged).unwrap();
        assert_eq!(to_ron(&file), written, "byte {at}");
        assert!(error.is_some() || at >= written.find(siguo_storage::checksum::MARK).unwrap(), "byte {at}");
    }
}

#[test]
fn a_byte_that_ends_a_line_or_opens_a_block_of_an_older_replay_costs_none_of_its_study() {
    let sound = games::parse(STUDIED.as_bytes()).unwrap().game.study;
    let start = STUDIED.find("    study: (").unwrap();
    let line_ends = STUDIED.match_indices("\n    ").map(|(at, _)| (at, 0xFF));
    let openers =
        (start..STUDIED.find("variations: [").unwrap() + 13).flat_map(|at| [(at, 0xFF), (at, b'x')]);
    for (at, byte) in line_ends.chain(openers.filter(|&(at, _)| STUDIED.as_bytes()[at] != b'\n')) {
        let mut damaged = STUDIED.as_bytes().to_vec();
        damaged[at] = byte;
        assert_eq!(games::parse(&damaged).unwrap().game.study, sound, "byte {at} as {byte}");
    }
}

#[test]
fn an_edit_by_hand_stands_and_is_mentioned_only_while_the_checksum_is_left_in() {
    let written = replays::rewritten(STUDIED);
    let edited = written.replace("A short game", "我的评注");
    let unstamped = edited[..edited.find(MARK).unwrap()].replace("Some(30)", "Some(60)");
    let resaved = format!("\u{FEFF}{}", written.replace('\n', "\r\n"));
    for (text, comment, errors) in [
        (edited, "我的评注", vec![RonError::Edited]),
        (unstamped, "我的评注", vec![]),
        (resaved, "A short game", vec![]),
    ] {
        assert_eq!(games::parse(text.as_bytes()).unwrap().skipped, None);
        let (_folder, store) = home(&[("replays/a.ron", text.as_bytes())]);
        let collection = Collection::open(&store);
        assert_eq!(collection.load(&collection.games()[0].id).unwrap().comments[&0], comment);
        assert_eq!(Vec::from_iter(store.take_reports().into_iter().map(|report| report.error)), errors);
    }
}

#[test]
fn a_game_with_a_rule_that_we_do_not_know_is_not_played_by_other_rules() {
    for rule in ["        mines_explode: true,\n        mode:", "mines_explode: true, mode:"] {
        assert!(games::parse(replays::edited("        mode:", rule).as_bytes()).is_err());
    }
}
