//! `siguo replay convert`, checking what it writes, and the text for people.

use std::fs;

use siguo_language::Language;
use siguo_replays::{export, games::Game};
use tempfile::TempDir;

use crate::{
    replays::{SAMPLE, edited, jgs, sample},
    support::{folder_of, qq::HEADER, siguo},
};

/// Exit code, and standard output followed by standard error.
fn run(folder: &TempDir, line: &str) -> (i32, String) {
    let output = siguo().current_dir(folder).arg("replay").args(line.split(' ')).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_converted_game_checks_as_its_original_does_even_if_damaged() {
    for (bytes, code) in [(&jgs(1)[..], 0), (&jgs(1)[..HEADER + 55], 1)] {
        let folder = folder_of(&[("a.jgs", bytes)]);
        assert_eq!(run(&folder, "convert a.jgs a.ron").0, code);
        let original = run(&folder, "check --json a.jgs").1;
        assert_eq!(run(&folder, "check --json a.ron"), (code, original.replace("a.jgs", "a.ron")));
    }
}

#[test]
fn a_result_that_the_referee_does_not_reach_is_a_fault() {
    let text = edited("\"95.000 north surrender\",", "");
    let folder = folder_of(&[("a.ron", text.as_bytes())]);
    let (code, said) = run(&folder, "check a.ron");
    assert!(code == 1 && said.contains("the rules say \"not over yet\""), "{said}");
    assert_eq!(run(&folder, "convert a.ron ./a.ron").0, 1);
    assert_eq!(fs::read_to_string(folder.path().join("a.ron")).unwrap(), text);
}

#[test]
fn a_wrong_call_or_a_bad_input_writes_nothing() {
    let folder = folder_of(&[("a.ron", SAMPLE.as_bytes()), ("junk", b"junk")]);
    assert_eq!((run(&folder, "convert a.ron b.jgs").0, run(&folder, "convert junk b.ron").0), (2, 1));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_text_tells_the_whole_game() {
    let folder = folder_of(&[("a.ron", SAMPLE.as_bytes())]);
    assert_eq!(run(&folder, "convert a.ron a.txt"), (0, String::new()));
    let text = fs::read_to_string(folder.path().join("a.txt")).unwrap();
    let fight =
        "   3. South Brigadier g7-g12 attacks North Captain: the attacker won\n      > 旅长先吃一个\n";
    for part in ["Result: South won", "South: 小工兵\n旅连师营连\n", "North: Computer (Soldier)", fight]
    {
        assert!(text.contains(part), "{part} in {text}");
    }
}

#[test]
fn a_players_text_stays_text() {
    let trick = "{ $seat }\u{1b}[2J\u{202e}\r   9. forged";
    let game =
        Game { owner: trick.into(), source: trick.into(), comments: [(1, trick.into())].into(), ..sample() };
    let text = export::to_text(&game, Language::Zh);
    assert!(!text.contains(['\u{1b}', '\u{202e}', '\r']) && !text.contains("\n   9."), "{text}");
    assert_eq!(text.matches("{ $seat }").count(), 3);
}

/// The text export of a file, in China's time.
fn exported(name: &str, bytes: &[u8]) -> String {
    let folder = folder_of(&[(name, bytes)]);
    let changed = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_600_000_000);
    fs::File::options().write(true).open(folder.path().join(name)).unwrap().set_modified(changed).unwrap();
    let mut command = siguo();
    command.current_dir(&folder).env("TZ", "CST-8").args(["replay", "convert", name, "out.txt"]);
    assert!(command.status().unwrap().success());
    fs::read_to_string(folder.path().join("out.txt")).unwrap()
}

#[test]
fn a_qq_replay_is_dated_by_its_name_if_that_gives_a_time() {
    let changed = "2020-09-13 20:26";
    for (name, date) in [
        ("junqi2020_3_4_20_15.jgs", "2020-03-04 20:15"),
        ("JunQi2015_12_31_0_5好局.JGS", "2015-12-31 00:05"),
        ("junqi 副本 junqi2016_02_29_09_07 (2).jqs", "2016-02-29 09:07"),
        ("junqi2016_1_2_3_4_3炸2.jgs", "2016-01-02 03:04"),
        ("junqi2019_2_29_20_15.jgs", changed),
        ("junqi2020_3_4_25_15.jgs", changed),
        ("junqi9020_3_4_20_15.jgs", changed),
        ("junqi2020_3_4.jgs", changed),
    ] {
        assert_eq!(exported(name, &jgs(1)).lines().nth(1).unwrap(), format!("Date: {date}"), "{name}");
    }
}

#[test]
fn a_duel_is_not_called_four_dark_and_no_mark_of_direction_is_exported() {
    let text = exported("a.ron", edited("小工兵", "a\u{200F}b\u{61C}c\u{200E}d").as_bytes());
    assert!(text.starts_with("Siguo: 2 players, Dark duel, Cross\n") && text.contains("a b c d"), "{text}");
}
