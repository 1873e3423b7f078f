//! Reading the bytes of a QQ replay.

use fastrand::Rng;
use proptest::prelude::*;
use siguo_language::{Describe, Language};
use siguo_replays::{REPLAY_LIMIT_MIB, import, qq::Comment};
use siguo_rules::{Seat::*, Seating};

use crate::support::{
    qq::{HEADER, QqGame, block, colour, parse_qq},
    seeded::cases,
};

fn with(patches: &[(usize, &[u8])]) -> Vec<u8> {
    let mut bytes = QqGame::seeded(Seating::Four, 1).bytes_over(|| 0xCC);
    for (at, part) in patches {
        bytes[*at..at + part.len()].copy_from_slice(part);
    }
    bytes
}

fn refusal(bytes: &[u8]) -> String {
    parse_qq(bytes).unwrap_err().describe(Language::En)
}

#[test]
fn stray_bytes_change_nothing() {
    let mut rng = Rng::with_seed(1);
    for seating in [Seating::Four, Seating::SouthNorth, Seating::WestEast] {
        let game = QqGame::seeded(seating, 1);
        let clean = parse_qq(&game.bytes()).unwrap();
        assert_eq!(clean.setup, game.played.setup);
        for _ in 0..20 {
            assert_eq!(parse_qq(&game.bytes_over(|| rng.u8(..))).unwrap(), clean);
        }
    }
}

#[test]
fn names_are_gbk_end_at_a_nul_and_may_be_cut_mid_character() {
    let cut = [b"a".as_slice(), &b"\xBE\xFC".repeat(9), b"\xC6"].concat();
    let bytes = with(&[
        (block(South) + 8, b"\x8F\x88\x88\xD2\0junk"),
        (block(West) + 8, &cut),
        (block(East) + 8, b"Li\xC6\0"),
    ]);
    assert_eq!(parse_qq(&bytes).unwrap().names.0, ["張堃", "a军军军军军军军军军", "", "Li"]);
}

#[test]
fn the_savers_seat_is_read_and_nonsense_there_is_no_fault() {
    assert_eq!(parse_qq(&with(&[(15, &[colour(West)])])).unwrap().saved_by, Some(West));
    assert_eq!(parse_qq(&with(&[(15, &[77])])).unwrap().saved_by, None);
}

#[test]
fn comments_are_read_as_far_as_they_go() {
    let comments = |count: u32| {
        let mut bytes = with(&[]);
        bytes.extend(count.to_le_bytes().into_iter().chain([0xCC; 16]));
        for (step, text) in [(7_u32, b"\xBA\xC3\xC6\xE5\0"), (30, b"oops\0")] {
            bytes.extend(step.to_le_bytes().iter().chain(text).chain(&[0xCC; 207]));
        }
        parse_qq(&bytes).unwrap().comments
    };
    let both = [Comment { step: 7, text: "好棋".into() }, Comment { step: 30, text: "oops".into() }];
    assert_eq!(comments(2), both);
    assert_eq!(comments(1), both[..1]);
    assert_eq!(comments(u32::MAX), both);
}

#[test]
fn other_kinds_of_file_are_named_for_what_they_are() {
    assert_eq!(refusal(b"\x47\x4C\xEA\x03 and so on"), "Lianzhong replays (.JQH) are not supported");
    assert_eq!(refusal(b"QQGame JQL File\0"), "This is a QQ layout, not a replay");
    assert_eq!(refusal(b"<html>"), "This is not a replay");
    assert_eq!(refusal(b""), "The file is empty");
}

#[test]
fn a_replay_may_reach_the_size_limit_but_not_pass_it() {
    let mut bytes = QqGame::seeded(Seating::Four, 1).bytes();
    bytes.resize((REPLAY_LIMIT_MIB << 20) as usize, 0);
    assert!(parse_qq(&bytes).is_ok());
    bytes.push(0);
    assert_eq!(refusal(&bytes), "It is over the limit of 2 MB");
}

#[test]
fn a_bad_header_is_refused_with_its_cause() {
    assert_eq!(refusal(&with(&[])[..HEADER - 1]), "The file is cut short before its first move");
    for patch in [(25, &[2][..]), (block(East), &[0xFF]), (block(East), &[0]), (block(East), &[9])] {
        assert!(refusal(&with(&[patch])).contains("neither four players nor two"));
    }
    let front_left = block(West) + 28;
    assert_eq!(
        refusal(&with(&[(front_left, &[14])])),
        "West's layout has no known piece in row 1, column 1 (code 14)"
    );
    assert_eq!(
        refusal(&with(&[(front_left, &[3])])),
        "West's layout is illegal. Mines go only in the last two rows"
    );
    assert_eq!(refusal(&with(&[(front_left + 6, &[9])])), "West's layout is illegal. Camps start empty");
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn any_damage_gives_a_worded_error_or_a_record_that_plays(seed in 0..8_u64, damage: [(prop::sample::Index, u8); 2]) {
        let mut bytes = QqGame::seeded(Seating::SouthNorth, seed).bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte % 17;
        }
        match parse_qq(&bytes) {
            Err(error) => prop_assert!(!error.describe(Language::Zh).is_ascii()),
            Ok(replay) => {
                let checked = import::check(&replay);
                let mut table = siguo_table::Table::new(checked.record.setup);
                prop_assert!(checked.record.entries.iter().all(|&entry| table.enter(entry).is_ok()));
                prop_assert_eq!(table.turn_state().moves as usize, checked.tally.moves);
            }
        }
    }
}
