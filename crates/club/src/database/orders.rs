//! What an organiser does, from the hall or from the command line.

use rusqlite::params;
use siguo_protocol::{Denial, club::Order, limits};
use siguo_storage::plain_text;

use super::Database;
use crate::{error::Result, tournament::Tournament};

impl Database {
    /// Returns what the order makes: a code, or a new tournament's number.
    pub fn carry_out(&self, order: Order, text: &str) -> Result<Option<String>> {
        let within = |limit, denial| {
            (text.trim().chars().count() <= limit).then(|| plain_text(text, limit)).ok_or(denial)
        };
        let name = || {
            within(limits::CLUB_NAME, Denial::TitleLength)
                .and_then(|name| (!name.is_empty()).then_some(name).ok_or(Denial::TitleLength))
        };
        let set = |column, person, on: bool| {
            self.member(person)?;
            self.run(&format!("UPDATE members SET {column} = ? WHERE id = ?"), params![on, person])
        };
        match order {
            Order::Mute { person, on } => set("muted", person, on)?,
            Order::Ban { person, on } => set("banned", person, on)?,
            Order::Appoint { person, on } => set("organiser", person, on)?,
            Order::Remove { person } => self.forget(person)?,
            Order::Restore { person } => return self.new_restoration(person).map(Some),
            Order::Close { on } => self.run("UPDATE club SET closed = ?", [on])?,
            Order::QqRules { on } => self.run("UPDATE club SET qq_rules = ?", [on])?,
            Order::Rename => self.run("UPDATE club SET name = ?", [name()?])?,
            Order::Announce => {
                self.run("UPDATE club SET notice = ?", [within(limits::CHAT, Denial::ChatTooLong)?])?
            }
            Order::Found { kind, swiss } => {
                return Ok(Some(self.add_tournament(&Tournament::new(name()?, kind, swiss))?.to_string()));
            }
            Order::Start { tournament } => self.change_tournament(tournament, Tournament::start)?,
            Order::Decide { tournament, round, board, result } => {
                self.change_tournament(tournament, |tournament| tournament.decide(round, board, result))?;
            }
        }
        Ok(None)
    }
}
