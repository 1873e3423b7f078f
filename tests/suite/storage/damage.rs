//! Every byte of each kind of file is damaged in turn.

use std::{fs, ops::Range};

use siguo_career::Profile;
use siguo_language::{Describe, Language};
use siguo_layouts::{LayoutStore, SavedDraft};
use siguo_replays::{Collection, games};
use siguo_storage::{salvage, store::to_ron};

use super::{Settings, add_word, home, win};
use crate::{replays, support::siguo};

const PROFILE: &str = include_str!("../../samples/profile-1.ron");
const LAYOUT: &str = include_str!("../../samples/layout-1.ron");
const DRAFT: &str = include_str!("../../samples/draft-1.ron");

/// A changed top bit always breaks UTF-8.
fn flipped(text: &str, at: usize) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    bytes[at] ^= 0x80;
    bytes
}

fn flipped_in(text: &str, part: &str) -> Vec<u8> {
    flipped(text, text.find(part).unwrap())
}

/// Such a line end is put back.
fn is_before_an_indent(text: &str, at: usize) -> bool {
    text.as_bytes()[at..].starts_with(b"\n    ")
}

/// The line that holds a byte, and the next one too if the byte ends it.
fn lines_at(text: &str, at: usize) -> Range<usize> {
    let breaks = |range: Range<usize>| range.filter(|&place| text.as_bytes()[place] == b'\n');
    breaks(0..at).next_back().map_or(0, |end| end + 1)
        ..breaks(at + 1..text.len()).next().unwrap_or(text.len())
}

fn assert_keeps_other_lines(new: &str, old: &str, at: usize) {
    let (lost, mut new_lines) = (lines_at(old, at), new.lines());
    let is_entry = |line: &&str| line.contains(char::is_alphanumeric) && line.ends_with(',');
    for line in old[..lost.start].lines().chain(old[lost.end..].lines()).filter(is_entry) {
        assert!(new_lines.any(|new| new == line), "byte {at} cost {line}\n{new}");
    }
}

#[test]
fn a_byte_of_a_profile_costs_only_its_line_and_is_reported_once() {
    for at in 0..PROFILE.len() {
        let damaged = flipped(PROFILE, at);
        let (_folder, store) = home(&[("profile.ron", &damaged)]);
        let seen = Profile::peek(&store);
        assert_eq!([Profile::load(&store).unwrap(), Profile::load(&store).unwrap()], [seen.clone(), seen]);
        assert_keeps_other_lines(&fs::read_to_string(store.path("profile.ron")).unwrap(), PROFILE, at);
        assert_eq!(fs::read(store.path("profile.damaged-1")).unwrap(), damaged);
        assert_eq!((store.take_reports().len(), store.take_reports().len()), (1, 0));
    }
}

#[test]
fn a_stray_sign_in_a_profile_costs_at_most_the_games_on_its_lines() {
    for (at, sign) in (0..PROFILE.len()).flat_map(|at| b"x\"\n\0])(, ".map(|sign| (at, sign))) {
        let mut bytes = PROFILE.as_bytes().to_vec();
        bytes[at] = sign;
        let (_folder, store) = home(&[("profile.ron", &bytes)]);
        let touched = PROFILE[lines_at(PROFILE, at)].matches("(id:").count() as u32;
        assert!(Profile::peek(&store).totals().games() >= 3 - touched, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn the_report_names_the_file_the_line_and_the_copy_whoever_finds_the_damage() {
    let (_folder, store) = home(&[("profile.ron", &flipped_in(PROFILE, "loss"))]);
    assert_eq!(Profile::credit(&store.clone(), win("new")).unwrap().points, 40);
    let kept = store.path("profile.damaged-1").display().to_string();
    let expected = format!(
        "Part of profile.ron could not be read. Line 6 is damaged, or is not UTF-8 text. The rest is safe. \
         The original is kept as {kept}"
    );
    assert_eq!(
        Vec::from_iter(store.take_reports().iter().map(|report| report.describe(Language::En))),
        [expected]
    );
}

#[test]
fn a_byte_of_a_layout_outside_its_rows_costs_only_its_line() {
    let rows = LAYOUT.find("rows: [").unwrap() + 7..=LAYOUT.rfind("\",").unwrap() + 2;
    for at in 0..LAYOUT.len() {
        let (name, damaged) = (format!("layouts/{:032}.ron", 0), flipped(LAYOUT, at));
        let (_folder, store) = home(&[(&name, &damaged)]);
        let (layouts, now) = (LayoutStore::open(&store), fs::read(store.path(&name)).unwrap());
        if rows.contains(&at) && !is_before_an_indent(LAYOUT, at) {
            assert_eq!((layouts.damaged().len(), now), (1, damaged), "{at}");
        } else {
            assert_eq!((layouts.items().len(), store.take_reports().len()), (1, 1), "{at}");
            assert_keeps_other_lines(str::from_utf8(&now).unwrap(), LAYOUT, at);
            assert_eq!(fs::read(store.path(name).with_extension("damaged-1")).unwrap(), damaged);
        }
    }
}

#[test]
fn a_byte_of_a_replay_costs_the_game_only_in_its_rules_and_layouts() {
    let (text, sound) = (replays::SAMPLE, replays::sample());
    let place = |part| text.find(part).unwrap();
    let (rules, rows) =
        (place("rules: (") + 8..place("    players"), place("layouts: {") + 10..place("    comments"));
    for at in 0..text.len() {
        let Ok((file, error)) = salvage::<games::GameFile>(&flipped(text, at)) else {
            assert!(rules.contains(&at) || rows.contains(&at), "{at}");
            continue;
        };
        let (lines, game) = (lines_at(text, at), file.interpret().unwrap().game);
        assert!(error.is_some() && !to_ron(&file).contains(char::REPLACEMENT_CHARACTER));
        if at < place("actions: [") + 10 || is_before_an_indent(text, at) {
            assert_eq!((&game.record.entries, game.damage), (&sound.record.entries, None), "{at}");
        } else {
            let before =
                text[place("actions: [")..lines.start.max(place("actions: ["))].matches("\",").count();
            assert_eq!(game.record.entries, sound.record.entries[..before], "{at}");
            assert!(game.damage.is_some() || before == 4, "{at}");
        }
        for (number, comment) in &sound.comments {
            assert!(
                game.comments.get(number) == Some(comment) || text[lines.clone()].contains(comment),
                "{at}"
            );
        }
        assert!(file.result.is_none_or(|result| result.to_string() == "south"), "{at}");
    }
}

#[test]
fn a_stored_game_with_a_damaged_comment_is_repaired_and_is_not_listed_as_damaged() {
    let damaged = flipped_in(replays::SAMPLE, "旅长先");
    let (_folder, store) = home(&[("replays/a.ron", &damaged)]);
    let collection = [Collection::open(&store), Collection::open(&store)].into_iter().next_back().unwrap();
    let (summary, mut expected) = (&collection.games()[0], replays::sample());
    expected.comments.remove(&3);
    assert_eq!((collection.load(&summary.id).unwrap(), summary.damaged), (expected, false));
    assert_eq!(
        (store.take_reports().len(), fs::read(store.path("replays/a.damaged-1")).unwrap()),
        (1, damaged)
    );
}

#[test]
fn a_draft_keeps_its_board_without_its_texts_and_its_texts_without_its_board() {
    let load = |bytes: &[u8]| SavedDraft::load(&home(&[("draft.ron", bytes)]).1).unwrap().unwrap();
    let sound = load(DRAFT.as_bytes());
    assert_eq!(load(&flipped_in(DRAFT, "name")), SavedDraft { name: String::new(), ..sound.clone() });
    assert_eq!(load(&flipped_in(DRAFT, "□旗")), SavedDraft { draft: Default::default(), ..sound });
}

#[test]
fn a_file_of_zeros_starts_anew_and_is_kept() {
    let (_folder, store) = home(&[("settings.ron", &[0; 300])]);
    assert_eq!(store.load_or_default::<Settings>("settings.ron").unwrap(), Settings::default());
    assert!(add_word(&store, "a").unwrap());
    assert_eq!(Vec::from_iter(store.take_reports().iter().map(|report| report.salvaged)), [false]);
    assert_eq!(fs::read(store.path("settings.damaged-1")).unwrap(), [0; 300]);
}

#[test]
fn damage_that_cannot_be_repaired_is_still_read_and_reported_once() {
    let damaged = flipped_in(PROFILE, "loss");
    let (_folder, store) = home(&[("profile.ron", &damaged), ("profile.lock/blocked", b"")]);
    for _ in 0..2 {
        assert_eq!(Profile::load(&store).unwrap().totals().games(), 2);
    }
    assert_eq!(Vec::from_iter(store.take_reports().into_iter().map(|report| report.kept)), [None]);
    assert_eq!(fs::read(store.path("profile.ron")).unwrap(), damaged);
}

#[test]
fn the_commands_report_a_bad_byte_and_never_write_it_as_text() {
    let (layout, replay) = (flipped_in(LAYOUT, "师后炸"), flipped_in(replays::SAMPLE, "小工兵"));
    let (folder, store) = home(&[("layout.ron", &layout), ("replay.ron", &replay)]);
    for (command, line) in [
        ("layout convert layout.ron layout-out.ron", 3),
        ("replay check replay.ron", 11),
        ("replay convert replay.ron replay.ron", 11),
        ("replay convert replay.ron replay-out.ron", 11),
    ] {
        let output = siguo().current_dir(&folder).args(command.split(' ')).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && said.contains(&format!("Line {line} is damaged")),
            "{said}"
        );
    }
    assert!(!store.path("layout-out.ron").exists() && fs::read(store.path("replay.ron")).unwrap() == replay);
    let written = fs::read_to_string(store.path("replay-out.ron")).unwrap();
    assert_eq!(written, replays::rewritten(&replays::edited("    owner: \"小工兵\",\n", "")));
}
