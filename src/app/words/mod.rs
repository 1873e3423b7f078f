//! How tables, players and dates are named on the screens.

mod chat;
mod moves;

pub use chat::{chat_line, phrase, rule_notes};
pub use moves::{call, remark, role, said, seat, sentence, squares, step};

use siguo_ai::Personality;
use siguo_language::{Describe, Language, tr};
use siguo_protocol::{Member, Score};
use siguo_replays::games::Player;
use siguo_rules::{Direction, RuleSet, Rules, Seat};
use siguo_session::ClientState;

/// Each in its own language, for someone who cannot read the other.
pub const LANGUAGES: [(Language, &str); 2] = [(Language::Zh, "简体中文"), (Language::En, "English")];

/// Options for a row of choices, each with the key of its label.
pub fn labelled<T>(
    language: Language,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> impl Iterator<Item = (T, String)> {
    options.into_iter().map(move |(value, key)| (value, tr!(language, key)))
}

pub fn table_title(rules: &Rules, language: Language) -> String {
    let set = if rules.direction == Direction::Clockwise { RuleSet::Classic } else { RuleSet::Qq };
    tr!(language, "table-title", mode = language.mode_name(rules), rules = set.describe(language))
}

/// Someone who gave no name goes by their seat.
pub fn shown_name(name: &str, seat: Option<Seat>, language: Language) -> String {
    match seat {
        _ if !name.trim().is_empty() => name.into(),
        Some(seat) => seat.describe(language),
        None => tr!(language, "net-nameless"),
    }
}

/// A later release's level has no name here but its word.
pub fn computer_name(word: &str, language: Language) -> String {
    word.parse().map_or_else(|_| word.to_owned(), |known: Personality| known.name(language))
}

/// Of a recorded game. `owner` is the name of whoever played it here, if that was one person.
pub fn player_name(player: &Player, seat: Seat, owner: &str, language: Language) -> String {
    match player {
        Player::Human if owner.is_empty() => tr!(language, "occupant-human"),
        Player::Human => owner.to_owned(),
        Player::Computer(word) => computer_name(word, language),
        Player::Named(name) => shown_name(name, Some(seat), language),
    }
}

/// The games that the person in a seat has played at this table of friends.
pub fn score(state: &ClientState, seat: Seat, language: Language) -> Option<String> {
    let score = state.roster.seated(seat).filter(|_| state.roster.permissions.company)?.score;
    let Score { wins, draws, losses } = Some(score).filter(|&score| score != Score::default())?;
    Some(tr!(language, "career-record", wins = wins, draws = draws, losses = losses))
}

/// Members' names, as a list.
pub fn members<'a>(members: impl Iterator<Item = &'a Member>, language: Language) -> Option<String> {
    let names: Vec<String> =
        members.map(|member| shown_name(&member.name, member.seat(), language)).collect();
    (!names.is_empty()).then(|| names.join(if language == Language::Zh { "、" } else { ", " }))
}

pub fn date(seconds: i64) -> String {
    let local = jiff::Timestamp::from_second(seconds).map(|time| time.to_zoned(jiff::tz::TimeZone::system()));
    local.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}

/// Our own text about shortcuts, with the keys of this system.
pub fn with_local_keys(text: &str) -> String {
    if cfg!(target_os = "macos") { text.replace("Ctrl", "Cmd").replace("Alt", "Option") } else { text.into() }
}
