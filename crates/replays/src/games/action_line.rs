//! An entry of the record as one line: `12.345 south g6-g7`.

use std::fmt;

use siguo_rules::{Entry, Millis};

/// Ten years.
pub const TIME_LIMIT: Millis = Millis::from_seconds(3650 * 24 * 3600);

/// Who did what, without the time.
pub struct Untimed(pub Entry);

impl fmt::Display for Untimed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.0.seat, self.0.action)
    }
}

pub fn write(entry: Entry) -> String {
    format!("{}.{:03} {}", entry.at.0 / 1000, entry.at.0 % 1000, Untimed(entry))
}

/// A line without a time takes `before`.
pub fn read(line: &str, before: Millis) -> Option<Entry> {
    let mut words = line.split_whitespace().peekable();
    let at = match words.next_if(|word| word.starts_with(|sign: char| sign.is_ascii_digit())) {
        Some(seconds) => Millis((seconds.parse::<f64>().ok()? * 1000.0).round() as u64),
        None => before,
    };
    let seat = words.next()?.parse().ok()?;
    let action = words.collect::<Vec<_>>().join(" ").parse().ok()?;
    Some(Entry { at, seat, action })
}
