//! Fights, and the flag that a fallen commander shows.

use siguo_rules::{GameState, Outcome, Rank, Seat};
use siguo_test_support::scene::{Scene, point, scene};

#[test]
fn every_attacker_meets_every_defender_as_the_table_says() {
    // Defenders run from commander to engineer, then bomb, mine, flag: Won, Fell, Both fell.
    let table = [
        (Rank::Commander, "BWWWWWWWW BFW"),
        (Rank::General, "FBWWWWWWW BFW"),
        (Rank::MajorGeneral, "FFBWWWWWW BFW"),
        (Rank::Brigadier, "FFFBWWWWW BFW"),
        (Rank::Colonel, "FFFFBWWWW BFW"),
        (Rank::Major, "FFFFFBWWW BFW"),
        (Rank::Captain, "FFFFFFBWW BFW"),
        (Rank::Lieutenant, "FFFFFFFBW BFW"),
        (Rank::Engineer, "FFFFFFFFB BWW"),
        (Rank::Bomb, "BBBBBBBBB BBB"),
    ];
    for (attacker, row) in table {
        for (defender, letter) in Rank::ALL.into_iter().zip(row.replace(' ', "").chars()) {
            let expected = match letter {
                'W' => (Outcome::AttackerWon, Some(attacker)),
                'F' => (Outcome::AttackerFell, Some(defender)),
                _ => (Outcome::BothFell, None),
            };
            let after = scene(&format!("south: {attacker} i7; west: {defender} i9")).after("i7-i9");
            let survivor = after.rank_at(point("i9"));
            assert_eq!((Outcome::of(attacker, defender), survivor), expected, "{attacker} on {defender}");
            assert_eq!(after.rank_at(point("i7")), None);
        }
    }
}

#[test]
fn a_commander_that_falls_by_any_cause_shows_its_flag_and_no_other_piece_does() {
    let shown = |attacker, defender| {
        let after = scene(&format!("south: {attacker} i7; west: {defender} i9")).after("i7-i9");
        [Seat::South, Seat::West].map(|seat| after.status(seat).commander_fallen)
    };
    assert_eq!(shown("commander", "commander"), [true, true]);
    assert_eq!(shown("commander", "mine"), [true, false]);
    assert_eq!(shown("commander", "bomb"), [true, false]);
    assert_eq!(shown("bomb", "commander"), [false, true]);
    assert_eq!(shown("commander", "general"), [false, false]);
    assert_eq!(shown("general", "commander"), [false, false]);
}
