//! Several players, their Elo, and a match that goes on where it was stopped.

use serde_json::Value;
use siguo_arena::{
    Tally,
    ratings::{Meeting, fit},
};

use super::{arena, printed};
use crate::support::folder_of;

#[test]
fn ratings_give_back_the_differences_that_made_the_results() {
    // 75% is 191 Elo, and two such steps are 90%.
    let meeting =
        |players, wins| Meeting { players, tally: Tally { wins, losses: 10_000 - wins, ..Tally::default() } };
    let ratings = fit(3, &[meeting([0, 1], 7500), meeting([1, 2], 7500), meeting([0, 2], 9000)]);
    assert_eq!(Vec::from_iter(ratings.iter().map(|rating| rating.elo.round())), [191.0, 0.0, -191.0]);
    // Two even players are each half their difference from the mean, which has a margin of 1.96 × 347 ÷ √games.
    assert_eq!((10.0 * fit(2, &[meeting([0, 1], 5000)])[0].margin).round(), 34.0);
    let sweep = fit(2, &[meeting([0, 1], 10_000)]);
    assert!(sweep[0].elo.is_finite() && sweep[0].elo > 800.0 && sweep[0].margin.is_finite());
}

#[test]
fn a_round_robin_ranks_its_players() {
    let call = "random colonel soldier --games 10 --board classic";
    let report: Value = serde_json::from_str(&printed(&format!("{call} --json"), "2")).unwrap();
    let players = report["players"].as_array().unwrap();
    let ranked = players.iter().map(|row| (row["player"].as_str().unwrap(), row["games"].as_u64().unwrap()));
    assert_eq!(Vec::from_iter(ranked), [("colonel", 20), ("soldier", 20), ("random", 20)]);
    assert_eq!(report["matches"].as_array().unwrap().len(), 3);
    let table = printed(&format!("{call} --lang en"), "2");
    assert!(table.lines().count() == 4 && table.ends_with("0-0-20  random\n"), "{table}");
}

#[test]
fn a_resumed_match_ends_as_an_unbroken_one_and_another_match_is_refused() {
    let sample = include_bytes!("../../samples/match-1.ron");
    let folder = folder_of(&[("sample.ron", sample)]);
    let call = |games, file| {
        format!(
            "soldier soldier/blitz --json --games {games} --resume {}",
            folder.path().join(file).display()
        )
    };
    printed(&call(4, "new.ron"), "2");
    assert_eq!(printed(&call(10, "new.ron"), "2"), printed("soldier soldier/blitz --json --games 10", "2"));
    assert!(printed(&call(2, "sample.ron"), "2").contains("\"games\":4,"));
    let other = arena(&format!("{} --seed 1 --lang en", call(10, "new.ron")), "2");
    assert!(
        other.status.code() == Some(1) && String::from_utf8_lossy(&other.stderr).contains("another match")
    );
}
