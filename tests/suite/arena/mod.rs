//! Matches between computers, and `siguo arena`.

#[cfg(unix)]
mod contest;
#[cfg(unix)]
mod engine;
mod measuring;
mod round_robin;
mod trial;

use std::process::{Command, Output};

use siguo_ai::Level;
use siguo_arena::{ArenaGame, Contender, Tally};
use siguo_rules::{Action, Entry, Layout, Millis, Rules, Seat, SeatSet, Seating, Setup, Viewer};
use siguo_table::Table;

use crate::support::{contest, siguo};

fn arena(arguments: &str, threads: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_siguo"));
    command.arg("arena").args(arguments.split_whitespace()).env("RAYON_NUM_THREADS", threads);
    command.output().unwrap()
}

fn printed(arguments: &str, threads: &str) -> String {
    let output = arena(arguments, threads);
    assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_deal_is_played_twice_with_the_sides_swapped() {
    let (a, b) = (Contender::Own(Level::Soldier.plain()), Contender::Random);
    let contest = contest(a, b, Rules::default(), 4, 5);
    let [first, second, third] = [0, 1, 2].map(|number| {
        let ArenaGame { table, side, .. } = contest.game(number);
        assert_eq!(table.turn_state().ending.unwrap().winners(), side);
        (table.record().setup, side)
    });
    assert_eq!(second, (first.0, SeatSet::ALL.minus(first.1)));
    assert_ne!(third.0.layouts, first.0.layouts);
}

#[test]
fn the_seed_alone_decides_the_games() {
    let call = |seed| format!("random soldier --games 12 --seed {seed} --json");
    assert_eq!(printed(&call(1), "1"), printed(&call(1), "5"));
    assert_ne!(printed(&call(1), "2"), printed(&call(2), "2"));
}

#[test]
fn a_tally_has_a_score_and_an_interval() {
    let tally = Tally { wins: 60, draws: 20, losses: 20, moves: 15_050, ..Tally::default() };
    assert_eq!((tally.games(), tally.score(), tally.mean_moves()), (100, 0.7, 150.5));
    let rounded = |tally: Tally| tally.interval().map(|end| (end * 1000.0).round());
    assert_eq!(rounded(tally), [604.0, 781.0]);
    assert_eq!(rounded(Tally { wins: 200, ..Tally::default() }), [981.0, 1000.0]);
}

#[test]
fn a_tally_counts_moves_that_are_taken_back() {
    let rules = Rules { seating: Seating::SouthNorth, ..Rules::default() };
    let mut rng = fastrand::Rng::with_seed(0);
    let mut table = Table::new(Setup::new(rules, Seat::South, |_| Layout::random(&mut rng)));
    for step in ["g6-g7", "k12-k11", "g7-g6", "k11-k9"] {
        let action = Action::Move(step.parse().unwrap());
        table.submit(Entry { at: Millis::ZERO, seat: table.turn_state().turn, action }).unwrap();
    }
    let undone = |seat| Tally::of(&table.view(Viewer::Spectator), SeatSet::of(seat)).undone_share();
    assert_eq!([Seat::South, Seat::North].map(undone), [0.5, 0.0]);
}

#[test]
fn json_is_one_line_with_every_field() {
    let tables = ["", "--mode Partners --rules QQ", "--players 2 --mode open", "--board classic"];
    for table in tables {
        let line = printed(&format!("random soldier --games 3 --json {table}"), "2");
        assert_eq!(line.lines().count(), 1);
        let report: serde_json::Value = serde_json::from_str(&line).unwrap();
        let number = |field: &str| report[field].as_f64().unwrap();
        assert_eq!(["games", "wins", "draws", "losses", "score"].map(number), [3.0, 0.0, 0.0, 3.0, 0.0]);
        assert!(number("mean_moves") > 10.0 && number("undone") < 0.5);
        assert!(report["interval"][0] == 0.0 && report["interval"][1].as_f64() > Some(0.5));
    }
}

#[test]
fn the_report_is_in_the_players_language() {
    let english = printed("soldier random --games 2 --lang en", "2");
    assert!(english.starts_with("soldier against random, 2 games\nWon 2, drew 0, lost 0\nScore 100.0%"));
    assert!(printed("soldier random --games 2 --lang zh", "2").contains("2 胜 0 和 0 负"));
}

#[test]
fn a_wrong_call_exits_with_2_and_names_its_cause() {
    for (arguments, cause) in [
        ("soldier", "<B>"),
        ("soldier wizard", "general, marshal, LEVEL/patient|blitz|bluff, random, engine:COMMAND"),
        ("soldier engine:", "engine:COMMAND"),
        ("soldier random --nodes 9 --move-ms 9", "--move-ms"),
        ("soldier random --nodes 0", "--nodes"),
        ("soldier random --games 0", "--games"),
        ("soldier random --games 1000001", "1000000"),
        ("soldier random --seed x", "--seed"),
        ("soldier random --players 3", "2, 4"),
        ("soldier random --mode bright", "dark, partners, open"),
        ("soldier random --board classic --players 4 --lang en", "is for two players"),
        ("soldier random --players 2 --mode partners --lang en", "no partners"),
        ("soldier random --board classic --mode partners --lang zh", "没有对家"),
    ] {
        let output = arena(arguments, "1");
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}

#[test]
fn the_same_nodes_give_the_same_games_on_any_number_of_cores() {
    let call = "marshal soldier --games 2 --board classic --nodes 300 --json";
    assert_eq!(printed(call, "1"), printed(call, "3"));
}

#[test]
fn saved_games_are_sound_replays() {
    let folder = tempfile::TempDir::new().unwrap();
    let arena =
        siguo().args(["arena", "officer", "random", "--games", "3", "--save"]).arg(folder.path()).output();
    assert!(arena.unwrap().status.success());
    let checked = siguo().args(["replay", "check", "--json"]).arg(folder.path()).output().unwrap();
    assert_eq!(String::from_utf8(checked.stdout).unwrap().matches(r#""ok":true"#).count(), 3);
}
