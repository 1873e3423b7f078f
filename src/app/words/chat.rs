//! The lines of a table's chat, and its rules in brief.

use siguo_language::{Describe, Language, tr};
use siguo_protocol::{Content, Line};
use siguo_rules::{Rules, TableOptions};

pub fn phrase(number: u8, language: Language) -> String {
    tr!(language, &format!("phrase-{number}"))
}

/// What was said, or a whole sentence about what was done.
pub fn chat_line(line: &Line, language: Language) -> String {
    let name = super::shown_name(&line.name, line.seat, language);
    match &line.content {
        Content::Text { text } => text.clone(),
        &Content::Phrase { phrase: number } => phrase(number, language),
        Content::Came => tr!(language, "chat-came", name = name),
        Content::Left => tr!(language, "chat-left", name = name),
        Content::Dropped => tr!(language, "chat-dropped", name = name),
        Content::Returned => tr!(language, "chat-returned", name = name),
        Content::RulesChanged { before, after } => {
            let pairs = terms(before, language).into_iter().zip(terms(after, language));
            let changes: Vec<String> =
                pairs.filter(|(old, new)| old != new).map(|(old, new)| format!("{old} → {new}")).collect();
            let changes = changes.join(if language == Language::Zh { "；" } else { "; " });
            tr!(language, "chat-rules", name = name, changes = changes)
        }
        Content::CallsChanged { on: true } => tr!(language, "chat-calls-on", name = name),
        Content::CallsChanged { on: false } => tr!(language, "chat-calls-off", name = name),
        Content::PartnersChanged => tr!(language, "chat-partners", name = name),
        Content::Unknown => String::new(),
    }
}

/// Each thing that a leader can choose, in words.
fn terms(rules: &Rules, language: Language) -> [String; 6] {
    [
        language.mode_name(rules),
        rules.board.describe(language),
        TableOptions::like(rules).rules.describe(language),
        clock(rules, language),
        tr!(language, if rules.quiet_draw.is_some() { "net-quiet-draw" } else { "net-no-quiet-draw" }),
        tr!(language, if rules.tracker { "net-tracker" } else { "net-no-tracker" }),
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
    let tracker = (!rules.tracker).then(|| tr!(language, "net-no-tracker"));
    [Some(clock(rules, language)), quiet, tracker].into_iter().flatten().collect()
}
