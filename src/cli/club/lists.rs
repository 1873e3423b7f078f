//! What `siguo club` prints: a line for each thing, in columns with tabs between them or as JSON.

use std::{collections::BTreeMap, io, io::Write};

use jiff::Timestamp;
use serde_json::{Value, json};
use siguo_club::Database;
use siguo_language::{Describe, Language, tr};
use siguo_protocol::club::GameKind;

use super::Failure;
use crate::cli::output::{escape_controls, json_line};

fn print(is_json: bool, object: &Value, columns: &[String]) -> io::Result<()> {
    let line = if is_json {
        json_line(object)
    } else {
        Vec::from_iter(columns.iter().map(|text| escape_controls(text))).join("\t")
    };
    writeln!(io::stdout(), "{line}")
}

pub fn members(database: &Database, is_json: bool, language: Language) -> Result<(), Failure> {
    for member in database.members("", u32::MAX)? {
        let object = json!({
            "name": member.name, "computer": member.is_computer, "title": member.title(), "points": member.points,
            "wins": member.wins, "draws": member.draws, "losses": member.losses, "escapes": member.escapes,
            "organiser": member.is_organiser, "muted": member.is_muted, "banned": member.is_banned, "joined": member.joined,
        });
        let flags = ["organiser", "muted", "banned"].into_iter().filter(|flag| object[flag] == true);
        let flags = language.list(flags.map(|flag| tr!(language, &format!("club-is-{flag}"))));
        print(is_json, &object, &[member.shown_name(language), member.record(language), flags])?;
    }
    Ok(())
}

pub fn ladder(database: &Database, is_json: bool, language: Language) -> Result<(), Failure> {
    for kind in GameKind::ALL {
        for (rung, place) in database.ladder(kind)?.iter().zip(1..) {
            let object = json!({
                "kind": kind, "place": place, "name": rung.member.name, "computer": rung.member.is_computer,
                "rating": rung.rating, "games": rung.games, "provisional": rung.is_provisional(),
            });
            print(
                is_json,
                &object,
                &[
                    kind.describe(language),
                    place.to_string(),
                    rung.member.shown_name(language),
                    rung.shown_rating(),
                ],
            )?;
        }
    }
    Ok(())
}

pub fn games(database: &Database, is_json: bool, language: Language) -> Result<(), Failure> {
    for id in database.game_ids()? {
        let game = database.game(id)?;
        let players = BTreeMap::from_iter(game.seats.iter().map(|seat| (seat.seat, &seat.member.name)));
        let object = json!({
            "id": id, "date": game.date, "kind": game.kind, "players": players, "result": game.result, "moves": game.moves,
            "rated": game.is_rated, "private": game.is_private,
        });
        let names = game
            .seats
            .iter()
            .map(|seat| format!("{} {}", language.compass(seat.seat), seat.member.shown_name(language)));
        let date = Timestamp::from_second(game.date).unwrap_or_default().to_string();
        print(
            is_json,
            &object,
            &[id.to_string(), date, game.kind.describe(language), language.list(names), game.result.clone()],
        )?;
    }
    Ok(())
}

pub fn tournaments(database: &Database, is_json: bool, language: Language) -> Result<(), Failure> {
    for (number, it) in database.tournaments()? {
        let object = json!({
            "number": number, "name": it.name, "kind": it.kind, "swiss": it.is_swiss, "entrants": it.entrants.len(),
            "round": it.rounds.len(), "over": it.is_over,
        });
        print(
            is_json,
            &object,
            &[number.to_string(), it.name.clone(), it.kind.describe(language), it.stage(language)],
        )?;
    }
    Ok(())
}
