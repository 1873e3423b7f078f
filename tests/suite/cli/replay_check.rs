//! `siguo replay check`, as a process.

use std::{
    fs::File,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use siguo_rules::Seating;
use tempfile::TempDir;

use crate::support::{
    folder_of,
    qq::{HEADER, QqGame},
    siguo,
};

fn game() -> QqGame {
    QqGame::seeded(Seating::Four, 1)
}

/// Exit code, standard output and standard error.
fn run(mut command: Command, folder: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let output = command.current_dir(folder).args(["replay", "check"]).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_sound_replay_exits_with_0_whatever_its_extension() {
    let (game, tally) = (game(), game().checked().tally);
    let folder = folder_of(&[("复盘.jqs", &game.bytes())]);
    let (code, output, _) = run(siguo(), &folder, &["复盘.jqs", "--json"]);
    let expected = json!({
        "file": "复盘.jqs", "ok": true, "players": 4, "moves": game.moves_before(game.records.len()),
        "fights": tally.fights, "choices": tally.choices, "result": game.ending.to_string(), "error": null,
    });
    assert_eq!((code, objects(&output)), (0, vec![expected]));
    let (_, output, _) = run(siguo(), &folder, &["复盘.jqs"]);
    assert!(output.starts_with(&format!("复盘.jqs: 4 players, {} moves, ", tally.moves)), "{output}");
}

#[test]
fn a_bad_input_exits_with_1_and_the_other_files_are_still_checked() {
    let bytes = game().bytes();
    let folder = folder_of(&[("cut.jgs", &bytes[..HEADER + 55]), ("good.jgs", &bytes)]);
    let (code, output, errors) = run(siguo(), &folder, &["--json", "gone.jgs", "cut.jgs", "good.jgs"]);
    let lines = objects(&output);
    assert_eq!((code, lines.iter().map(|line| line["ok"] == true).collect()), (1, vec![false, false, true]));
    assert_eq!((&lines[1]["moves"], &lines[1]["result"]), (&json!(5), &Value::Null));
    assert!(lines[1]["error"].as_str().unwrap().starts_with("After move 5: the file is cut short"));
    assert!(
        errors.starts_with("gone.jgs: There is no such file or folder\ncut.jgs: After move 5"),
        "{errors}"
    );
}

#[test]
fn a_wrong_call_exits_with_2() {
    for arguments in [&[][..], &["a.jgs", "--jason"]] {
        assert_eq!(run(siguo(), &folder_of(&[]), arguments).0, 2);
    }
}

#[test]
fn errors_come_in_the_chosen_language() {
    let (chinese, folder) =
        (Command::new(siguo().get_program()), folder_of(&[("a.JQH", b"\x47\x4C\xEA\x03")]));
    let (code, output, errors) = run(chinese, &folder, &["a.JQH", "--lang", "zh"]);
    assert_eq!((code, output.as_str()), (1, ""));
    assert!(errors.starts_with("a.JQH: 暂不支持联众"), "{errors}");
}

#[test]
fn folders_are_searched_in_depth_and_in_order_past_files_that_are_not_replays() {
    let bytes = game().bytes();
    let folder = folder_of(&[
        ("g/c.JGS", b"junk"),
        ("g/b/z.jqs", &bytes),
        ("g/a.jgs", &bytes),
        ("g/notes.txt", b"hi"),
    ]);
    let (code, output, errors) = run(siguo(), &folder, &["g", "--json"]);
    let lines = objects(&output);
    let files: Vec<&Path> = lines.iter().map(|line| Path::new(line["file"].as_str().unwrap())).collect();
    assert_eq!((code, files), (1, ["g/a.jgs", "g/b/z.jqs", "g/c.JGS"].map(Path::new).to_vec()));
    assert!(errors.ends_with("2 sound, 1 bad, 1 skipped as not replays\n"), "{errors}");
}

#[test]
fn a_folder_without_replays_is_a_bad_input() {
    let (code, _, errors) = run(siguo(), &folder_of(&[("g/notes.txt", b"hi")]), &["g"]);
    assert!(code == 1 && errors.starts_with("g: The folder holds no replays"), "{errors}");
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let folder = folder_of(&[("big.jgs", &game().bytes())]);
    File::options().write(true).open(folder.path().join("big.jgs")).unwrap().set_len(64 << 20).unwrap();
    let (code, _, errors) = run(siguo(), &folder, &["big.jgs"]);
    assert!(code == 1 && errors.contains("over the limit of 2 MB"), "{errors}");
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (folder, mut command) = (folder_of(&[("a.jgs", &game().bytes())]), siguo());
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    command.stdout(Stdio::from(writer));
    let (code, _, errors) = run(command, &folder, &["a.jgs"; 200]);
    assert_eq!((code, errors.as_str()), (0, ""));
}

#[cfg(unix)]
#[test]
fn control_characters_in_a_file_name_stay_text() {
    let (name, spelt) = ("a\x1b[2J\n\u{9b}\u{202e}.jgs", r"a\u001b[2J\u000a\u009b\u202e.jgs");
    let folder = folder_of(&[(name, &game().bytes())]);
    assert!(run(siguo(), &folder, &[name]).1.starts_with(spelt));
    assert!(run(siguo(), &folder_of(&[]), &[name]).2.starts_with(spelt));
    let (_, output, _) = run(siguo(), &folder, &[name, "--json"]);
    assert!(output.is_ascii() && objects(&output)[0]["file"] == name, "{output}");
}

#[test]
fn the_hidden_files_that_a_mac_leaves_in_a_folder_are_not_replays() {
    let resource_fork = &b"\0\x05\x16\x07\0\x02\0\0Mac OS X"[..];
    let folder = folder_of(&[
        ("a.jgs", &game().bytes()),
        ("._a.jgs", resource_fork),
        ("__MACOSX/._a.jgs", resource_fork),
    ]);
    let (code, output, _) = run(siguo(), &folder, &[".", "--json"]);
    assert_eq!((code, objects(&output).len()), (0, 1));
}
