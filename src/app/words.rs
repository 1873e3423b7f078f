//! How tables, players and dates are named on the screens.

pub use siguo_language::{
    moves::{call, role, said, sentence, squares, step},
    tables::{rule_notes, shown_name, table_title},
};

use siguo_ai::Personality;
use siguo_language::{Language, moves, tr};
use siguo_protocol::{Member, Score};
use siguo_replays::games::{Player, tidy_name};
use siguo_rules::{Event, Rules, Seat, View};
use siguo_session::ClientState;

use super::board::FriendsNames;

/// Each in its own language, for someone who cannot read the other.
pub const LANGUAGES: [(Language, &str); 2] = [(Language::Zh, "简体中文"), (Language::En, "English")];

/// Options for a row of choices, each with the key of its label.
pub fn labelled<T>(
    language: Language,
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> impl Iterator<Item = (T, String)> {
    options.into_iter().map(move |(value, key)| (value, tr!(language, key)))
}

pub fn seat(seat: Seat, view: &View, names: &FriendsNames, language: Language) -> String {
    moves::seat(seat, view, &|seat| names.of(seat, view, language), language)
}

pub fn remark(event: &Event, view: &View, names: &FriendsNames, language: Language) -> Option<String> {
    moves::remark(event, view, &|seat| names.of(seat, view, language), language)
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
        Player::Named(name) => shown_name(&tidy_name(name), Some(seat), language),
    }
}

/// Such as "A + B  v  C + D".
pub fn sides(rules: &Rules, name: &dyn Fn(Seat) -> Option<String>, language: Language) -> String {
    let side = |seat| Vec::from_iter(rules.side(seat).iter().filter_map(name)).join(" + ");
    Vec::from_iter(rules.seats().iter().take(2).map(side))
        .join(&format!("  {}  ", tr!(language, "replays-versus")))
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
    (!names.is_empty()).then(|| language.list(names))
}

pub fn date(seconds: i64) -> String {
    let local = jiff::Timestamp::from_second(seconds).map(|time| time.to_zoned(jiff::tz::TimeZone::system()));
    local.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}

/// Our own text about shortcuts, with the keys of this system.
pub fn with_local_keys(text: &str) -> String {
    if cfg!(target_os = "macos") { text.replace("Ctrl", "Cmd").replace("Alt", "Option") } else { text.into() }
}
