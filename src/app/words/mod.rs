//! How tables, players and dates are named on the screens.

mod moves;

pub use moves::{call, remark, role, said, seat, sentence, squares, step};

use siguo_ai::Personality;
use siguo_language::{Describe, Language, tr};
use siguo_replays::games::Player;
use siguo_rules::{Direction, RuleSet, Rules, Seat};
use siguo_session::{ClientState, Score};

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

/// The name and the title of whoever sits in a seat of a live table.
pub fn occupant(
    state: &ClientState,
    seat: Seat,
    in_game: bool,
    language: Language,
) -> Option<(String, String)> {
    let seating = state.game.as_ref().filter(|_| in_game).map(|game| (&game.roster, game.seats));
    // Whoever has left a game keeps their card.
    let (roster, here) = seating.unwrap_or((&state.roster, state.seats()));
    let alone = here.iter().next().filter(|_| state.is_local && here.len() == 1);
    if let Some(word) = &roster.computers[seat] {
        let computer = tr!(language, "card-computer");
        let title = match word.parse() {
            Ok(Personality { level, style: Some(_) }) => format!("{computer} · {}", level.describe(language)),
            _ => computer,
        };
        return Some((computer_name(word, language), title));
    }
    let member = roster.seated(seat)?;
    let title = match member.present {
        true => member.title.describe(language),
        false => tr!(language, if roster.options.stand_in { "net-stood-in" } else { "net-away" }),
    };
    Some(match alone {
        Some(_) if member.name.trim().is_empty() => (tr!(language, "card-you"), title),
        None if state.is_local => {
            let number = here.iter().take_while(|&other| other != seat).count() + 1;
            (tr!(language, "card-player", number = number), String::new())
        }
        _ => (shown_name(&member.name, Some(seat), language), title),
    })
}

/// The games that the person in a seat has played at this table of friends.
pub fn score(state: &ClientState, seat: Seat, language: Language) -> Option<String> {
    let id = state.roster.seated(seat).filter(|_| !state.is_local)?.id;
    let &(_, Score { wins, draws, losses }) =
        state.extras.scores.iter().find(|&&(member, score)| member == id && score != Score::default())?;
    Some(tr!(language, "career-record", wins = wins, draws = draws, losses = losses))
}

pub fn date(seconds: i64) -> String {
    let local = jiff::Timestamp::from_second(seconds).map(|time| time.to_zoned(jiff::tz::TimeZone::system()));
    local.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}

/// Our own text about shortcuts, with the keys of this system.
pub fn with_local_keys(text: &str) -> String {
    if cfg!(target_os = "macos") { text.replace("Ctrl", "Cmd").replace("Alt", "Option") } else { text.into() }
}
