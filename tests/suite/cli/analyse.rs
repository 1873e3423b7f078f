//! `siguo analyse`.

use std::{path::Path, process::Output};

use serde_json::Value;
use siguo_ai::Level;
use siguo_arena::{Contender, Match};
use siguo_replays::{Perspective, Timeline, export};
use siguo_rules::{BoardKind, GameState, Rules, Seat, Seating, movement};
use tempfile::TempDir;

use crate::support::{contest, folder_of, siguo};

fn saved(rules: Rules) -> (TempDir, Timeline) {
    let contest: Match =
        contest(Contender::Own(Level::Soldier.plain()), Contender::Own(Level::Soldier.plain()), rules, 1, 3);
    let game = contest.replay(&contest.game(0));
    (
        folder_of(&[("game.ron", export::to_ron(&game).as_bytes()), ("notes.txt", b"x")]),
        Timeline::new(&game.record),
    )
}

fn analyse(path: &Path, options: &str) -> Output {
    siguo().arg("analyse").arg(path).args(options.split_whitespace()).output().unwrap()
}

fn reports(path: &Path, options: &str) -> Vec<Value> {
    let output = analyse(path, &format!("{options} --nodes 200 --json"));
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn it_gives_the_seat_to_move_a_legal_move_and_odds_for_every_other_piece() {
    let (folder, timeline) = saved(Rules::default());
    let found = reports(folder.path(), "--every 30");
    assert_eq!(found.len() as u32, timeline.moves_at(timeline.last_step()) / 30);
    assert_eq!(found, reports(&folder.path().join("game.ron"), "--every 30"));
    let (report, view) = (&found[0], timeline.view(30, Perspective::FaceUp));
    let seat = view.turn_state().turn;
    assert_eq!((&report["at"], &report["seat"]), (&30.into(), &seat.word().into()));
    assert!(movement::legal_moves(&view, seat).contains(&report["best"].as_str().unwrap().parse().unwrap()));
    assert!((0.0..1.0).contains(&report["win"].as_f64().unwrap()));
    let pieces = report["pieces"].as_array().unwrap();
    assert_eq!(pieces.len(), view.occupancy().all().len() - view.occupancy()[seat].len());
    for piece in pieces {
        let truth = view.piece_at(piece["point"].as_str().unwrap().parse().unwrap()).unwrap();
        assert_eq!(piece["seat"], truth.id.seat().word());
        assert!(piece["odds"][truth.rank.unwrap().word()].as_f64().unwrap() > 0.0);
    }
    let waiting = &reports(folder.path(), &format!("--at 30 --seat {}", seat.opposite()))[0];
    assert!(waiting["best"].is_null() && waiting["win"].is_number());
    let odds_only = &reports(folder.path(), "--at 30 --odds-only")[0];
    assert!(
        odds_only["best"].is_null() && odds_only["win"].is_null() && odds_only["pieces"] == report["pieces"]
    );
}

#[test]
fn the_end_of_a_game_uncovers_nothing() {
    let (folder, timeline) = saved(Rules::default());
    let end = timeline.view(timeline.last_step(), Perspective::FaceUp);
    let loser: Seat = end.rules().enemies(end.standing().iter().next().unwrap()).iter().next().unwrap();
    let report = &reports(folder.path(), &format!("--at {} --seat {loser}", end.moves().len()))[0];
    let is_open = |piece: &Value| piece["odds"].as_object().unwrap().values().all(|share| share != 1.0);
    assert!(report["win"] == 0.0 && report["pieces"].as_array().unwrap().iter().any(is_open));
}

#[test]
fn a_bad_call_or_input_names_its_cause() {
    let (folder, _) =
        saved(Rules { board: BoardKind::Classic, seating: Seating::SouthNorth, ..Rules::default() });
    for (file, options, code, cause) in [
        ("game.ron", "", 2, "--at"),
        ("game.ron", "--at 1 --every 2", 2, "--every"),
        ("game.ron", "--every 0", 2, "--every"),
        ("game.ron", "--at 9999", 1, "There is no move 9999"),
        ("game.ron", "--at 1 --seat west", 1, "West does not play"),
        ("notes.txt", "--at 1", 1, "notes.txt"),
        ("gone.jgs", "--at 1", 1, "gone.jgs"),
    ] {
        let output = analyse(&folder.path().join(file), options);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(code) && error.contains(cause), "{file} {options}: {error}");
    }
}

#[test]
fn going_through_a_game_gives_the_same_as_asking_for_each_position() {
    let (folder, timeline) = saved(Rules::default());
    let last = timeline.moves_at(timeline.last_step());
    for (options, every) in [("", 13), ("--seat west --level officer", 13), ("--odds-only", last)] {
        let each = (every..=last).step_by(every as usize);
        let each: Vec<Value> =
            each.flat_map(|at| reports(folder.path(), &format!("--at {at} {options}"))).collect();
        assert_eq!(reports(folder.path(), &format!("--every {every} {options}")), each);
    }
}

#[cfg(unix)]
#[test]
fn it_reads_a_pipe_and_prints_each_position_before_it_turns_to_the_next() {
    use std::{
        fs,
        io::{BufRead, BufReader, Write},
        process::Stdio,
    };

    let (folder, timeline) = saved(Rules::default());
    // This seat has no search to make at first, and later on searches for hours.
    let waiting = timeline.view(1, Perspective::FaceUp).turn_state().turn.opposite();
    let mut command = siguo();
    command.args([
        "analyse",
        "/dev/stdin",
        "--every",
        "1",
        "--json",
        "--nodes",
        "4000000000",
        "--seat",
        waiting.word(),
    ]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&fs::read(folder.path().join("game.ron")).unwrap()).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    let report: Value = serde_json::from_str(&first.unwrap().unwrap()).unwrap();
    assert_eq!((&report["file"], &report["at"]), (&"/dev/stdin".into(), &1.into()));
}
