//! Elo, the sequential test, and a match's own layouts and weights.

use std::{collections::HashSet, fs, path::Path};

use serde_json::{Value, json};
use siguo_arena::{Pairs, Sprt, Tally, Verdict};
use siguo_replays::games;
use tempfile::TempDir;

use super::{arena, printed};

fn report(arguments: &str, threads: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"), threads)).unwrap()
}

fn failure(arguments: &str) -> String {
    let output = arena(&format!("{arguments} --lang en"), "1");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

/// A deal favours one side, so that a pair's games are far from independent.
fn simulated_pair(score: f64, rng: &mut fastrand::Rng) -> Tally {
    let luck = (rng.f64() - 0.5) * 0.7;
    let game =
        |is_won: bool| Tally { wins: u32::from(is_won), losses: u32::from(!is_won), ..Tally::default() };
    Tally::of_pair([luck, -luck].map(|luck| game(rng.f64() < score + luck)))
}

#[test]
fn elo_follows_the_score_and_its_interval_holds_the_truth_19_times_in_20() {
    assert_eq!(Tally { wins: 75, losses: 25, ..Tally::default() }.elo().round(), 191.0);
    let (mut rng, truth) = (fastrand::Rng::with_seed(1), 70.44);
    let holds = |_: &u32| {
        let [low, high] = (0..100).map(|_| simulated_pair(0.6, &mut rng)).sum::<Tally>().elo_interval();
        (low..high).contains(&truth)
    };
    let held = (0..2000).filter(holds).count();
    assert!((1860..1940).contains(&held), "{held}");
}

#[test]
fn the_test_errs_about_once_in_20_at_each_of_its_ends() {
    let (test, mut rng) = (Sprt { low: 0.0, high: 34.86 }, fastrand::Rng::with_seed(2));
    for (score, wrong) in [(0.5, Verdict::Accepted), (0.55, Verdict::Rejected)] {
        let verdict = |_| {
            let mut total = Tally::default();
            while test.verdict(total.pairs) == Verdict::Undecided {
                total = [total, simulated_pair(score, &mut rng)].into_iter().sum();
            }
            test.verdict(total.pairs)
        };
        let errors = (0..1000).map(verdict).filter(|&verdict| verdict == wrong).count();
        assert!((25..70).contains(&errors), "{score}: {errors}");
    }
    assert_eq!(test.verdict(Pairs([0, 0, 0, 0, 3])), Verdict::Undecided);
}

#[test]
fn a_tested_match_ends_at_its_verdict_on_any_number_of_cores() {
    let accepted = report("soldier random --sprt 0,50", "1");
    assert_eq!(accepted, report("soldier random --sprt 0,50", "3"));
    let pairs = accepted["games"].as_u64().unwrap() / 2;
    assert!(pairs < 20 && accepted["sprt"]["verdict"] == "accepted" && accepted["elo"].is_null());
    assert_eq!(accepted["pairs"], json!([0, 0, 0, 0, pairs]));
    assert!(accepted["elo_interval"][0].as_f64() > Some(0.0));
    assert_eq!(report("random soldier --sprt -20,20", "2")["sprt"]["verdict"], "rejected");

    let text = printed("soldier random --sprt 0,50 --games 3 --lang en", "2");
    assert!(text.contains("\nElo +∞ (") && text.contains("Test of +50 Elo against +0: undecided"), "{text}");
    for wrong in ["5", "5,5", "a,b", "0,NaN", "0,1001"] {
        assert_eq!(arena(&format!("soldier random --sprt {wrong}"), "1").status.code(), Some(2), "{wrong}");
    }
}

#[test]
fn layouts_are_dealt_from_typed_pages_and_games_and_a_bad_one_costs_only_itself() {
    let (pool, saved) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (typed, game) = (siguo_layouts::library::all()[3].layout, crate::replays::sample());
    fs::write(pool.path().join("page.txt"), format!("{typed}\n\n{}", typed.to_string().replace('司', "军")))
        .unwrap();
    fs::write(pool.path().join("game.ron"), crate::replays::SAMPLE).unwrap();
    fs::write(pool.path().join("README.md"), "Layouts of friends").unwrap();
    let (from, to) = (pool.path().display(), saved.path().display());
    let output = arena(&format!("soldier random --games 20 --lang en --layouts {from} --save {to}"), "2");
    let complaints = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && complaints.lines().count() == 1 && complaints.contains("page.txt"));

    let played = fs::read_dir(&saved).unwrap().map(|file| games::read(&file.unwrap().path()).unwrap());
    let dealt: HashSet<_> = played.flat_map(|game| game.record.setup.layouts.0).collect();
    assert_eq!(
        dealt,
        game.record.setup.layouts.0.into_iter().filter(Option::is_some).chain([Some(typed)]).collect()
    );
    assert!(
        failure(&format!("soldier random --layouts {from}/README.md")).contains("no layout to play with")
    );
}

#[test]
fn a_level_plays_by_the_weights_that_it_is_given() {
    let (folder, built_in) =
        (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/models"));
    let (path, file) = (folder.path().display(), folder.path().join("policy.bin"));
    assert!(failure(&format!("officer@{path} soldier")).contains("value.bin and pieces.bin"));
    let play = |player: &str| report(&format!("{player} soldier --games 2 --nodes 64"), "2");
    for (source, is_same) in [("policy.bin", true), ("people.bin", false)] {
        fs::copy(built_in.join(source), &file).unwrap();
        for (level, place) in [("officer", path.to_string()), ("marshal", file.display().to_string())] {
            assert_eq!(play(&format!("{level}@{place}")) == play(level), is_same, "{level} {source}");
        }
    }
    fs::copy(built_in.join("value.bin"), &file).unwrap();
    assert!(failure(&format!("officer@{path} soldier")).contains("holds another network than its name says"));
}

#[test]
fn duels_and_four_players_each_play_by_their_own_networks() {
    let people = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/models/people.bin");
    for (name, changed) in [("policy.bin", 4), ("duel-policy.bin", 2)] {
        let folder = TempDir::new().unwrap();
        fs::copy(&people, folder.path().join(name)).unwrap();
        for players in [2, 4] {
            let play = |player: &str| report(&format!("{player} soldier --games 2 --players {players}"), "2");
            let differs = play(&format!("colonel@{}", folder.path().display())) != play("colonel");
            assert_eq!(differs, players == changed, "{name}, {players} players");
        }
    }
}
