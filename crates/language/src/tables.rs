//! A table's rules in brief, and the names of those who sit at it.

use siguo_rules::{Rules, Seat, flip};

use crate::{Describe, Language, tr};

pub fn table_title(rules: &Rules, language: Language) -> String {
    if !rules.has_layouts() {
        return language.mode_name(rules);
    }
    tr!(language, "table-title", mode = language.mode_name(rules), rules = rules.set().describe(language))
}

/// Someone who gave no name goes by their seat.
pub fn shown_name(name: &str, seat: Option<Seat>, language: Language) -> String {
    match seat {
        _ if !name.trim().is_empty() => name.into(),
        // Not by the seat's colour, which in the flip game may be the opponent's.
        Some(seat) => language.compass(seat),
        None => tr!(language, "net-nameless"),
    }
}

/// Each thing that differs, as it was and as it is.
pub fn rule_changes(before: &Rules, after: &Rules, language: Language) -> String {
    let pairs = terms(before, language).into_iter().zip(terms(after, language));
    let changes: Vec<String> =
        pairs.filter(|(old, new)| old != new).map(|(old, new)| format!("{old} → {new}")).collect();
    changes.join(if language == Language::Zh { "；" } else { "; " })
}

/// Each thing that a leader can choose, in words.
fn terms(rules: &Rules, language: Language) -> [String; 9] {
    [
        language.mode_name(rules),
        rules.board.describe(language),
        rules.set().describe(language),
        clock(rules, language),
        tr!(language, if rules.quiet_draw.is_some() { "net-quiet-draw" } else { "net-no-quiet-draw" }),
        tr!(language, if rules.tracker { "net-tracker" } else { "net-no-tracker" }),
        tr!(
            language,
            if rules.flip.first_flip_decides { "flip-first-decides" } else { "flip-twice-decides" }
        ),
        tr!(
            language,
            if rules.flip.lowest_clears_mines { "flip-lowest-clears" } else { "flip-engineers-clear" }
        ),
        tr!(language, "flip-flag-by", taker = rules.flip.flag_taker.describe(language)),
    ]
}

fn clock(rules: &Rules, language: Language) -> String {
    match rules.move_seconds {
        Some(seconds) => tr!(language, "net-clock", seconds = seconds),
        None => tr!(language, "chat-no-clock"),
    }
}

/// The clock, and whatever else is not as usual.
pub fn rule_notes(rules: &Rules, language: Language) -> Vec<String> {
    let quiet = rules.quiet_draw.is_none().then(|| tr!(language, "net-no-quiet-draw"));
    let tracker = (!rules.tracker && rules.has_layouts()).then(|| tr!(language, "net-no-tracker"));
    let usual = terms(&Rules { flip: flip::Options::USUAL, ..*rules }, language);
    let of_flip = terms(rules, language).into_iter().filter(|term| !usual.contains(term));
    [Some(clock(rules, language)), quiet, tracker].into_iter().flatten().chain(of_flip).collect()
}
