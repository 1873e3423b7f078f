//! `siguo engine`, and engines in the arena.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::Value;

use crate::support::siguo;

fn arena(a: &str, options: &str) -> (Value, String) {
    let output = siguo().args(["arena", a, "soldier", "--json"]).args(options.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn script(text: &str) -> String {
    format!("engine:sh -c '{text}'")
}

fn engine(input: &str) -> Output {
    let mut command = siguo();
    command
        .args(["engine", "--level", "marshal"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

const START: &str = "siguo 1
game seat=south board=classic seating=south_north
layout south major_general captain colonel lieutenant brigadier bomb major commander general engineer engineer \
major_general brigadier bomb engineer major mine captain lieutenant colonel mine flag mine lieutenant captain
turn south 0 0
";

#[test]
fn a_level_plays_the_same_games_through_the_protocol() {
    for (level, table) in [
        ("soldier", "--rules qq"),
        ("officer", "--mode partners"),
        ("marshal", "--board classic"),
        ("colonel", "--mode flip --flag-taker lowest"),
    ] {
        let options = format!("--games 2 --nodes 100 {table}");
        let through = format!("engine:'{}' engine --level {level}", env!("CARGO_BIN_EXE_siguo"));
        assert_eq!(arena(&through, &options), arena(level, &options), "{level}");
    }
}

#[test]
fn an_engine_of_a_few_lines_plays_whole_games() {
    let first_move = script(
        "while read a b c d; do case $a in siguo) echo ready;; go) echo info thinking; echo move ${d%% *};; esac; done",
    );
    let (report, errors) = arena(&first_move, "--games 2 --nodes 1");
    assert_eq!((&report["games"], &report["forfeits"], errors.as_str()), (&2.into(), &0.into(), ""));
}

#[test]
fn an_engine_that_crashes_stalls_or_cheats_forfeits_and_the_match_goes_on() {
    let on_go =
        |deed| script(&format!("while read a b; do case $a in siguo) echo ready;; go) {deed};; esac; done"));
    for (engine, cause) in [
        (script("exit 3"), "it stopped running"),
        (on_go("exit 3"), "it stopped running"),
        (on_go(":"), "it gave no answer in 1010 ms"),
        (on_go("echo move a1-q17"), "\"move a1-q17\" is not a legal move"),
        (on_go("head -c 20000 /dev/zero"), "a line is longer than 16384 bytes"),
    ] {
        let (report, errors) = arena(&engine, "--games 2 --move-ms 10");
        assert_eq!((&report["losses"], &report["forfeits"]), (&2.into(), &2.into()), "{engine}");
        assert_eq!(errors.matches(cause).count(), 2, "{errors}");
    }
}

#[test]
fn an_engine_that_does_not_exist_is_an_error() {
    let output = siguo().args(["arena", "soldier", "engine:./no-such-engine"]).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("\"./no-such-engine\" cannot be started"));
}

#[test]
fn typed_lines_read_like_clean_ones() {
    let clean = format!("{START}go nodes=50\nquit\ngo\n");
    let answer = String::from_utf8(engine(&clean).stdout).unwrap();
    assert!(answer.starts_with("ready siguo-marshal\nmove ") && answer.lines().count() == 2, "{answer}");
    let typed = format!(
        "\u{feff}{}",
        clean.to_uppercase().replace('\n', " \r\n\r\nweather fine\r\n").replace(' ', " \t")
    );
    assert_eq!(String::from_utf8(engine(&typed).stdout).unwrap(), answer);
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for (input, cause) in [
        ("siguo 2".into(), "Line 1: protocol 2 was asked for, and this engine speaks 1"),
        ("go".into(), "Line 1: no game has been started"),
        ("game seat=west seating=south_north".into(), "Line 1: this cannot happen"),
        ("game seat=south\ngo".into(), "Line 2: this cannot happen"),
        (format!("{START}move south z1-z2"), "Line 5: \"z1-z2\" is not valid here"),
        (format!("{START}move south"), "Line 5: a word is missing"),
        (format!("{START}move south g6-k1"), "Line 5: this cannot happen"),
        (format!("{START}flag west a7"), "Line 5: this cannot happen"),
        (format!("{START}turn north 0 0\ngo"), "Line 6: it is not this seat's turn"),
        (format!("{START}flag north h17\nflag north j17\ngo"), "Line 7: this cannot happen"),
        ("x".repeat(20_000), "Line 1: a line is longer than 16384 bytes"),
    ] {
        let output = engine(&input);
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_line_may_reach_the_limit_with_either_line_end() {
    for (length, end, forfeits) in [(16_384, "\\n", 0), (16_384, "\\r\\n", 0), (16_385, "\\n", 1)] {
        let ready = format!("printf \"%-{length}s{end}\" ready");
        let engine = script(&format!(
            "while read a b c d; do case $a in siguo) {ready};; go) echo move ${{d%% *}};; esac; done"
        ));
        assert_eq!(arena(&engine, "--games 1 --nodes 1").0["forfeits"], forfeits, "{length} {end}");
    }
}

/// `output` waits until standard error is closed, and this child would hold it open for ten minutes.
const LEAVES_A_CHILD: &str = "sleep 600 & while read a b c d; do case $a in siguo) echo ready;; go) echo move ${d%% *};; quit) exit;; esac; done";

#[test]
fn an_engines_children_end_with_it_and_leave_no_descriptor_open() {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -n 40; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_siguo")]);
    shell.args(["arena", &script(LEAVES_A_CHILD), "soldier", "--json", "--nodes", "1", "--games", "30"]);
    let output = shell.env("RAYON_NUM_THREADS", "1").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&report["games"], &report["forfeits"]), (&30.into(), &0.into()), "{output:?}");
}

#[test]
fn an_engine_that_cannot_be_started_for_a_later_game_ends_the_match_and_does_not_forfeit() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    symlink("/bin/sh", folder.path().join("once")).unwrap();
    let engine = format!("engine:./once -c 'read a && rm once && echo ready; {LEAVES_A_CHILD}'");
    let mut command = siguo();
    command.current_dir(&folder).args([
        "arena",
        &engine,
        "soldier",
        "--players",
        "2",
        "--games",
        "2",
        "--json",
    ]);
    let output = command.output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{error}");
    assert!(error.contains("cannot be started") && !error.contains("forfeit"), "{error}");
}

#[test]
fn stopping_the_arena_ends_its_engines() {
    for signal in ["INT", "TERM"] {
        let stuck = script(&format!("read a && echo ready && kill -{signal} $PPID && sleep 600"));
        let output = siguo().args(["arena", &stuck, "soldier"]).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(130), 0), "{output:?}");
    }
}

const FIRST_MOVE: &str =
    "while read a b c d; do case $a in siguo) echo ready;; go) echo move ${d%% *};; esac; done";

#[test]
fn stopping_the_arena_prints_the_score_so_far() {
    let folder = tempfile::tempdir().unwrap();
    let third_stops = format!(
        "read a || exit; echo >>games; [ $(wc -l <games) = 3 ] && kill -INT $PPID && sleep 600; echo ready; {FIRST_MOVE}"
    );
    let engine = format!("engine:dir='{}' sh -c '{third_stops}'", folder.path().display());
    let output = siguo()
        .args(["arena", &engine, "soldier", "--players", "2", "--nodes", "1", "--json"])
        .output()
        .unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &report["games"], &report["forfeits"]),
        (Some(130), &2.into(), &0.into())
    );
}

#[test]
fn an_engine_has_time_to_quit_in_its_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    let learner = format!("read a || exit; echo ready; {FIRST_MOVE}; sleep 0.5; echo saved >notes");
    arena(
        &format!("engine:dir='{}' sh -c '{learner}'", folder.path().display()),
        "--games 1 --nodes 1 --players 2",
    );
    assert!(folder.path().join("notes").exists());
}

#[test]
fn a_flag_sets_the_time_to_start_and_the_lines_of_a_forfeit_are_logged() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("forfeits.log");
    let options = format!("--games 1 --players 2 --start-seconds 1 --log {}", log.display());
    let (report, errors) = arena(&script("echo loading; sleep 600"), &options);
    assert!(report["forfeits"] == 1 && errors.contains("no answer in 1000 ms"), "{errors}");
    assert_eq!(std::fs::read_to_string(log).unwrap(), format!("{errors}> siguo 1\n< loading\n\n"));
}

#[test]
fn time_in_which_the_arena_did_not_run_is_nobodys() {
    let stops_the_arena =
        "read a || exit; kill -STOP $PPID; sleep 3; kill -CONT $PPID; sleep 0.1; echo ready";
    let options = "--games 1 --players 2 --nodes 1 --start-seconds 2";
    assert_eq!(arena(&script(&format!("{stops_the_arena}; {FIRST_MOVE}")), options).0["forfeits"], 0);
}

#[test]
fn a_flood_or_garbage_costs_its_engine_the_game_and_nothing_else() {
    for engine in ["engine:yes", "engine:cat /dev/urandom"] {
        let (report, _) = arena(engine, "--games 2 --players 2 --nodes 1 --start-seconds 1");
        assert_eq!((&report["losses"], &report["forfeits"]), (&2.into(), &2.into()), "{engine}");
    }
}
