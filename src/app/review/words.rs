//! How a kept game's players and date are shown.

use crate::{
    ai::Level,
    files::games::Player,
    language::{Describe, Language},
    rules::Seat,
    tr,
};

/// `owner` is the name of whoever played it here, if that was one person.
pub fn player_name(player: &Player, seat: Seat, owner: &str, language: Language) -> String {
    match player {
        Player::Human if owner.is_empty() => tr!(language, "occupant-human"),
        Player::Human => owner.to_owned(),
        Player::Computer(word) => {
            word.parse().map_or_else(|_| word.clone(), |level: Level| level.describe(language))
        }
        Player::Named(name) if name.trim().is_empty() => seat.describe(language),
        Player::Named(name) => name.clone(),
    }
}

pub fn date(seconds: i64) -> String {
    let local = jiff::Timestamp::from_second(seconds).map(|time| time.to_zoned(jiff::tz::TimeZone::system()));
    local.map(|time| time.strftime("%Y-%m-%d %H:%M").to_string()).unwrap_or_default()
}
