//! The command line and the engine protocol, against transcripts in `tests/samples/commands-1`.
//!
//! A line that starts with `$ ` is run by `sh` in a copy of `tests/samples`. Its standard output follows, and then
//! its exit code. Messages on standard error may be reworded, so only their presence is compared.
//! A line that ends with `# varies` asks a neural network, which may improve, so only its output's form is compared.

use std::{env, fs, os::unix::fs::symlink, path::Path, process::Command};

use serde_json::Value;
use siguo_storage::checksum;

use super::{copy_of, recording, sample};

fn run(line: &str, folder: &Path) -> String {
    let output = Command::new("sh")
        .args(["-c", line])
        .current_dir(folder)
        .env_clear()
        .env("PATH", format!("{}:{}", folder.display(), env::var("PATH").unwrap()))
        .env("SIGUO_HOME", folder.join("home"))
        .envs([("LANG", "en_US.UTF-8"), ("TZ", "UTC")])
        .output()
        .unwrap();
    let message = if output.stderr.is_empty() { "" } else { ", with a message" };
    format!(
        "{}[exit {}{message}]\n",
        String::from_utf8(output.stdout).unwrap(),
        output.status.code().unwrap()
    )
}

/// JSON may gain fields, and a fraction may be rounded differently.
fn includes(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(field, old)| {
            new.get(field).is_some_and(|new| match field.as_str() {
                // One depends on the machine's speed, and the other is prose.
                "over_a_second" => new.is_number(),
                "error" => new.is_string() == old.is_string(),
                _ => includes(new, old),
            })
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| includes(new, old))
        }
        (Value::Number(new), Value::Number(old)) if new.is_f64() && old.is_f64() => {
            let (new, old) = (new.as_f64().unwrap(), old.as_f64().unwrap());
            (new - old).abs() <= old.abs() * 1e-4
        }
        _ => new == old,
    }
}

/// The same JSON with every number and string blanked.
fn form(value: Value) -> Value {
    match value {
        Value::Object(fields) => fields.into_iter().map(|(field, value)| (field, form(value))).collect(),
        Value::Array(values) => values.into_iter().map(form).collect(),
        Value::Number(_) => 0.into(),
        Value::String(_) => "".into(),
        other => other,
    }
}

fn is_same_line(new: &str, old: &str, varies: bool) -> bool {
    let punctuation = |line: &str| line.replace(|char: char| char.is_alphanumeric() || char == ' ', "");
    match (serde_json::from_str(new), serde_json::from_str(old)) {
        (Ok(new), Ok(old)) if varies => includes(&form(new), &form(old)),
        (Ok(new), Ok(old)) => includes(&new, &old),
        // A file is written in today's version of its format.
        _ if old.starts_with("    version: ") => punctuation(new) == punctuation(old),
        _ if varies && !old.starts_with("[exit") => punctuation(new) == punctuation(old),
        _ => new == old,
    }
}

fn check(topic: &str) {
    let (name, folder) = (format!("commands-1/{topic}.txt"), copy_of(""));
    symlink(recording::program(), folder.path().join("siguo")).unwrap();
    let recorded = fs::read_to_string(sample(&name)).unwrap();
    let commands = recorded.lines().filter_map(|line| line.strip_prefix("$ "));
    let transcript: String = commands.map(|line| format!("$ {line}\n{}", run(line, folder.path()))).collect();
    // To a program that reads RON, the checksum is a comment.
    let transcript: String =
        transcript.split_inclusive('\n').filter(|line| !line.starts_with(checksum::MARK)).collect();
    recording::record_if_asked(&name, &transcript);

    let mut command = None;
    for (number, (new, old)) in (1..).zip(transcript.lines().zip(recorded.lines())) {
        command = old.strip_prefix("$ ").or(command);
        let varies = command.is_some_and(|command| command.ends_with("# varies"));
        assert!(
            is_same_line(new, old, varies),
            "{name}:{number}: {}\nwas: {old}\nnow: {new}",
            command.unwrap()
        );
    }
    assert_eq!(transcript.lines().count(), recorded.lines().count());
    assert!(command.is_some(), "{name} has no command");
}

#[test]
fn every_flag_is_still_taken_and_a_wrong_call_exits_with_2() {
    check("flags");
}

#[test]
fn layout_commands_print_and_write_the_same() {
    check("layout");
}

#[test]
fn replay_commands_print_and_write_the_same() {
    check("replay");
}

#[test]
fn analyse_prints_the_same() {
    check("analyse");
}

#[test]
fn soldier_plays_the_same_games_and_a_seed_repeats_those_of_every_level() {
    check("arena");
}

#[test]
fn an_engine_is_told_the_same_and_ours_answers_the_same() {
    check("engine");
}
