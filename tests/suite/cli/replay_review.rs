//! `siguo replay review`.

use serde_json::{Value, json};

use crate::support::{real_games, siguo};

#[test]
fn a_seat_that_is_not_in_the_game_is_a_bad_input() {
    let output =
        siguo().args(["replay", "review", "tests/samples/replay-1.ron", "--seat", "west"]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("no West seat"));
}

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn a_flag_that_was_left_standing_in_one_of_the_real_games_is_a_mistake() {
    let file = real_games().join("qq/1407.jgs");
    let output = siguo().args(["replay", "review", "--seat", "west", "--json"]).arg(&file).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    let found = lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap())
        .find(|line| line["at"] == 161)
        .unwrap();
    assert_eq!(
        json!([found["file"], found["seat"], found["kind"], found["better"]]),
        json!([file, "west", "mistake", "j16-j17"])
    );
    assert!(found["reason"].as_str().unwrap().contains("flag on j17") && found["cost"].as_f64() > Some(0.0));
}
