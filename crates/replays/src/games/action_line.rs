//! An entry of the record as one line: `12.345 south g6-g7`.

use std::fmt;

use siguo_rules::{Action, Entry, Millis, Ruling};

/// Ten years.
pub const TIME_LIMIT: Millis = Millis::from_seconds(3650 * 24 * 3600);

const TRAP: &str = "trap";
const WORDS: [(&str, Action); 11] = [
    ("pass", Action::Pass),
    ("offer_draw", Action::OfferDraw),
    ("accept_draw", Action::AcceptDraw),
    ("refuse_draw", Action::RefuseDraw),
    ("surrender", Action::Surrender),
    ("leave", Action::Leave),
    ("ruled_blocked", Action::Ruling(Ruling::Blocked)),
    ("ruled_left", Action::Ruling(Ruling::Left)),
    ("ruled_draw", Action::Ruling(Ruling::Draw)),
    ("ruled_abandoned", Action::Ruling(Ruling::Abandoned)),
    ("play_on", Action::Ruling(Ruling::PlayOn)),
];

/// Who did what, without the time.
pub struct Untimed(pub Entry);

impl fmt::Display for Untimed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Entry { seat, action, .. } = self.0;
        match action {
            Action::Move(step) => write!(f, "{seat} {step}"),
            Action::Ruling(Ruling::Trap(step)) => write!(f, "{seat} {step} {TRAP}"),
            _ => {
                let listed = WORDS.iter().find(|(_, listed)| *listed == action);
                write!(f, "{seat} {}", listed.expect("every action has a word").0)
            }
        }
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
    let (seat, word) = (words.next()?.parse().ok()?, words.next()?);
    let action = match (word.parse(), words.next(), words.next()) {
        (Ok(step), None, _) => Action::Move(step),
        (Ok(step), Some(last), None) if last.eq_ignore_ascii_case(TRAP) => Action::Ruling(Ruling::Trap(step)),
        (_, None, _) => WORDS.iter().find(|(listed, _)| listed.eq_ignore_ascii_case(word))?.1,
        _ => return None,
    };
    Some(Entry { at, seat, action })
}
