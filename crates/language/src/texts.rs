//! The texts that `build.rs` has found, and a check of their keys that runs in the compiler.

// `SOURCES` has each language's files. `KEYS` has each key with its arguments' names, in order.
include!(concat!(env!("OUT_DIR"), "/texts.rs"));

/// Whether there is a text with this key, all of whose arguments are among `given`.
pub const fn can_format(key: &str, given: &[&str]) -> bool {
    let Some(mut needed) = arguments_of(key) else { return false };
    while let [name, rest @ ..] = needed {
        if !contains(given, name) {
            return false;
        }
        needed = rest;
    }
    true
}

const fn arguments_of(key: &str) -> Option<&'static [&'static str]> {
    let (mut low, mut high) = (0, KEYS.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(KEYS[middle].0.as_bytes(), key.as_bytes()) {
            0 => return Some(KEYS[middle].1),
            ..0 => low = middle + 1,
            _ => high = middle,
        }
    }
    None
}

const fn contains(names: &[&str], wanted: &str) -> bool {
    let [name, rest @ ..] = names else { return false };
    compare(name.as_bytes(), wanted.as_bytes()) == 0 || contains(rest, wanted)
}

/// Negative if `left` sorts first. The standard comparison cannot run in a constant.
const fn compare(left: &[u8], right: &[u8]) -> isize {
    match (left, right) {
        ([a, left @ ..], [b, right @ ..]) if *a == *b => compare(left, right),
        ([a, ..], [b, ..]) => *a as isize - *b as isize,
        _ => left.len() as isize - right.len() as isize,
    }
}
