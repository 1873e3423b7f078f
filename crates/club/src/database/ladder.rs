//! Ratings, and the ladders that they make.

use rusqlite::{Row, params};
use siguo_protocol::club::{GameKind, PersonId};

use super::{Database, Member, word};
use crate::{
    error::Result,
    scoring::{LEAST_UNCERTAINTY, NEWCOMER, Rating},
};

/// A rating that rests on fewer games is provisional, and stands below the others.
const SETTLED_GAMES: u32 = 5;

pub struct Rung {
    pub member: Member,
    pub kind: GameKind,
    pub rating: i32,
    pub games: u32,
}

impl Rung {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        let rating = row.get::<_, f64>("rating")?.round() as i32;
        Ok(Self { member: Member::read(row)?, kind: word(row, "kind")?, rating, games: row.get("games")? })
    }

    pub fn shown_rating(&self) -> String {
        format!("{}{}", self.rating, if self.is_provisional() { "?" } else { "" })
    }

    pub fn is_provisional(&self) -> bool {
        self.games < SETTLED_GAMES
    }
}

impl Database {
    /// The best first.
    pub fn ladder(&self, kind: GameKind) -> Result<Vec<Rung>> {
        let sql =
            "SELECT * FROM ratings JOIN members ON id = member WHERE kind = ? AND name != '' AND NOT banned
                   ORDER BY games < ?, rating DESC";
        self.all(sql, params![kind.word(), SETTLED_GAMES], Rung::read)
    }

    pub(crate) fn rungs_of(&self, id: PersonId) -> Result<Vec<Rung>> {
        self.all(
            "SELECT * FROM ratings JOIN members ON id = member WHERE member = ? ORDER BY games DESC",
            [id],
            Rung::read,
        )
    }

    /// The club's computers start from their levels' measured strength.
    pub fn rating(&self, member: &Member, kind: GameKind) -> Result<Rating> {
        let read = |row: &Row| Ok(Rating { rating: row.get(0)?, uncertainty: row.get(1)? });
        let known = self.one(
            "SELECT rating, uncertainty FROM ratings WHERE member = ? AND kind = ?",
            params![member.id, kind.word()],
            read,
        )?;
        let measured =
            member.level.map(|level| Rating { rating: level.elo().into(), uncertainty: LEAST_UNCERTAINTY });
        Ok(known.or(measured).unwrap_or(NEWCOMER))
    }

    pub(super) fn shift_rating(&self, member: &Member, kind: GameKind, change: Rating) -> Result<()> {
        let rating = self.rating(member, kind)?.rating + change.rating;
        let sql = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, 1) ON CONFLICT DO UPDATE SET rating = ?3, uncertainty = ?4, games = games + 1";
        self.run(sql, params![member.id, kind.word(), rating, change.uncertainty])
    }

    /// The commonest, each with the games and the wins together.
    pub(crate) fn partners(&self, id: PersonId) -> Result<Vec<(Member, u32, u32)>> {
        let sql = "SELECT members.*, games, partners.wins AS won FROM partners JOIN members ON id = partner WHERE member = ?
                   ORDER BY games DESC LIMIT 5";
        self.all(sql, [id], |row| Ok((Member::read(row)?, row.get("games")?, row.get("won")?)))
    }
}
