//! Keeps `docs/reference/protocol.md` true, and the reader whole under any input.

use std::collections::BTreeSet;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use siguo_protocol::{DecodeError, Request, ServerMessage, decode, encode};
use siguo_test_support::protocol::{examples, mangled};

fn parsed(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

/// A field that is `null` may as well be left out.
fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(_, field)| !field.is_null())
            .map(|(key, field)| (key, without_nulls(field)))
            .collect(),
        plain => plain,
    }
}

fn assert_read_whole<T: Serialize + DeserializeOwned>(line: &str) {
    let message: T = decode(line.as_bytes()).unwrap_or_else(|error| panic!("{error:?}: {line}"));
    assert_eq!(without_nulls(parsed(&encode(&message))), without_nulls(parsed(line)));
}

#[test]
fn every_example_is_read_and_written_back_as_it_stands() {
    examples("client").into_iter().for_each(assert_read_whole::<Request>);
    examples("host").into_iter().for_each(assert_read_whole::<ServerMessage>);
}

/// The words of an enum's variants, from its source, since serde does not list those of one that skips unknown ones.
fn variants(source: &str, name: &str) -> BTreeSet<String> {
    let body = source.split(&format!("pub enum {name} {{")).nth(1).unwrap().split("\n}").next().unwrap();
    let names = body
        .lines()
        .filter_map(|line| line.strip_prefix("    "))
        .filter(|line| line.starts_with(char::is_uppercase));
    let snake = |line: &str| {
        let letters = line.chars().take_while(char::is_ascii_alphabetic);
        let word: String = letters
            .flat_map(|letter| [letter.is_uppercase().then_some('_'), Some(letter)])
            .flatten()
            .collect();
        word[1..].to_lowercase()
    };
    names.map(snake).filter(|word| word != "unknown").collect()
}

#[test]
fn every_message_event_and_line_has_an_example() {
    let words = |sender, tag: &str| -> BTreeSet<String> {
        let marker = format!("\"{tag}\":\"");
        let after = examples(sender).into_iter().flat_map(|line| line.split(&marker).skip(1));
        after.map(|rest| rest.split('"').next().unwrap().into()).collect()
    };
    let messages = include_str!("../src/message.rs");
    assert_eq!(words("client", "type"), variants(include_str!("../src/request.rs"), "Request"));
    assert_eq!(words("host", "type"), variants(messages, "ServerMessage"));
    assert_eq!(words("host", "kind"), variants(messages, "Content"));
    assert_eq!(words("host", "event"), variants(include_str!("../src/wire/events.rs"), "EventForm"));
}

/// Into every object that has fields, but for the rules and the objects that are keyed by seats or points.
fn add_field(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(add_field),
        Value::Object(fields) => {
            let is_keyed = |key: &str| ["rules", "before", "after", "marks"].contains(&key);
            fields.iter_mut().filter(|(key, _)| !is_keyed(key)).for_each(|(_, field)| add_field(field));
            if !fields.is_empty()
                && !fields.keys().any(|key| ["south", "west", "north", "east"].contains(&key.as_str()))
            {
                fields.insert("later".into(), json!({ "any": [1, "thing"] }));
            }
        }
        _ => {}
    }
}

fn assert_field_skipped<T: DeserializeOwned + PartialEq + std::fmt::Debug>(line: &str) {
    let mut later = parsed(line);
    add_field(&mut later);
    assert_eq!(decode::<T>(later.to_string().as_bytes()), decode(line.as_bytes()), "{later}");
}

#[test]
fn a_later_releases_fields_messages_events_and_reasons_are_skipped() {
    examples("client").into_iter().for_each(assert_field_skipped::<Request>);
    examples("host").into_iter().for_each(assert_field_skipped::<ServerMessage>);
    let read = |line: &str| decode::<ServerMessage>(line.as_bytes()).unwrap();
    assert_eq!(read(r#"{"type":"fireworks","colour":3}"#), ServerMessage::Unknown);
    assert_eq!(
        read(r#"{"type":"events","clock":5,"events":[{"event":"teleported","at":"g6"}]}"#),
        read(r#"{"type":"events","clock":5,"events":[]}"#)
    );
    assert_eq!(
        read(r#"{"type":"denied","reason":"unheard_of"}"#),
        read(r#"{"type":"denied","reason":"other"}"#)
    );
}

#[test]
fn unknown_rules_are_never_played_by_and_spoil_no_list() {
    for (known, later) in [("\"tracker\"", "\"fog\":true,\"tracker\""), ("\"dark\"", "\"foggy\"")] {
        for line in examples("host").into_iter().filter(|line| line.contains("\"rules\":{")) {
            match decode(line.replace(known, later).as_bytes()) {
                Ok(ServerMessage::Tables { tables }) => assert_eq!(tables[0].rules, None),
                outcome => assert_eq!(outcome, Err(DecodeError::UnknownRules)),
            }
        }
    }
}

/// Returns how many of the lines still made sense.
fn fuzz<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    sender: &str,
    is_sendable: fn(&str) -> bool,
) -> usize {
    let mut rng = fastrand::Rng::with_seed(1);
    let messages = (0..50_000).filter_map(|_| decode::<T>(&mangled(sender, &mut rng)).ok());
    let sendable = messages.filter(|message| is_sendable(&format!("{message:?}")));
    sendable.inspect(|message| assert_eq!(decode(encode(message).as_bytes()).as_ref(), Ok(message))).count()
}

#[test]
fn a_spoilt_line_is_refused_or_means_something_that_can_be_said_again() {
    let is_known = |message: &str| !message.contains("Unknown");
    for read in [fuzz::<Request>("client", is_known), fuzz::<ServerMessage>("host", is_known)] {
        assert!((10_000..40_000).contains(&read), "{read}");
    }
}
