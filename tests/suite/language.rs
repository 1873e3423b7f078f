//! Both languages say everything.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use siguo::{
    ai::Level,
    language::{Describe, Language},
    rules::{BoardKind, Mode, Rank, RuleSet, Seat},
};
use walkdir::WalkDir;

fn word(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_').next().unwrap()
}

/// Each key, with the names of its arguments.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    let lines = language.sources().iter().flat_map(|source| source.lines());
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(|sign: char| sign.is_ascii_alphabetic()) {
            key = line.split_once('=').unwrap().0.trim();
        }
        messages.entry(key).or_default().extend(line.split('$').skip(1).map(word));
    }
    messages
}

/// The parts of a macro call between its own commas, given the text after its opening bracket.
fn call_parts(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth, mut quoted) = (Vec::new(), 0, 0, false);
    for (at, sign) in text.char_indices() {
        match sign {
            '"' => quoted = !quoted,
            _ if quoted => {}
            ',' | ')' if depth == 0 => {
                parts.push(text[start..at].trim());
                start = at + 1;
                if sign == ')' {
                    break;
                }
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    parts
}

#[test]
fn both_languages_have_the_same_keys_with_the_same_arguments() {
    let [english, chinese] = Language::ALL.map(messages);
    let differing: BTreeSet<_> =
        english.keys().chain(chinese.keys()).filter(|&key| english.get(key) != chinese.get(key)).collect();
    assert!(differing.is_empty(), "{differing:?}");
    for language in Language::ALL {
        assert!(english.keys().all(|key| language.text(key, None) != *key));
    }
}

#[test]
fn every_key_in_the_source_exists_and_is_given_its_arguments() {
    let (english, mut calls, mut faults) = (messages(Language::En), 0, Vec::new());
    let files =
        WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).into_iter().map(Result::unwrap);
    for file in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "rs")) {
        let source = fs::read_to_string(file.path()).unwrap();
        let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for (at, call) in code.match_indices("tr!(").filter(|&(at, _)| !code[..at].ends_with("_s")) {
            let parts = call_parts(&code[at + call.len()..]);
            let Some(key) = parts[1].strip_prefix('"').and_then(|key| key.strip_suffix('"')) else {
                continue;
            };
            let given: BTreeSet<&str> = parts[2..].iter().map(|part| word(part)).collect();
            calls += 1;
            if !english.get(key).is_some_and(|needed| needed.is_subset(&given)) {
                faults.push(format!("{}: {key}", file.path().display()));
            }
        }
    }
    assert!(calls > 50 && faults.is_empty(), "{calls} calls; missing keys or arguments: {faults:#?}");
}

#[test]
fn everything_that_is_named_by_a_built_key_has_a_chinese_name() {
    fn names<T: Describe>(all: &[T]) -> Vec<String> {
        all.iter().map(|value| value.describe(Language::Zh)).collect()
    }
    let all = [
        names(&Seat::ALL),
        names(&Rank::ALL),
        names(&Mode::ALL),
        names(&BoardKind::ALL),
        names(&RuleSet::ALL),
        names(&Level::ALL),
    ];
    assert!(all.concat().iter().all(|name| !name.contains('-')), "{all:?}");
}
