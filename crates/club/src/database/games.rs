//! Reading the games that the club has recorded.

use rusqlite::{Row, params};
use siguo_career::Verdict;
use siguo_protocol::{
    Denial,
    club::{GameKind, PersonId},
};
use siguo_replays::{
    games::{Game, Player},
    import::Opened,
    parse_replay,
};
use siguo_rules::Seat;

use super::{Database, Member, word};
use crate::error::Result;

pub struct GameEntry {
    pub id: i64,
    pub date: i64,
    pub kind: GameKind,
    pub is_private: bool,
    pub is_rated: bool,
    /// As `siguo replay check` gives it.
    pub result: String,
    pub moves: u32,
    pub seats: Vec<SeatEntry>,
}

pub struct SeatEntry {
    pub seat: Seat,
    pub member: Member,
    pub verdict: Verdict,
    /// What the game has earned them.
    pub points: i32,
}

impl GameEntry {
    pub fn is_open_to(&self, reader: PersonId) -> bool {
        !self.is_private || self.seats.iter().any(|seat| seat.member.id == reader)
    }
}

impl Database {
    pub fn game(&self, id: i64) -> Result<GameEntry> {
        let seat = |row: &Row| {
            Ok(SeatEntry {
                seat: word(row, "seat")?,
                member: Member::read(row)?,
                verdict: word(row, "verdict")?,
                points: row.get("earned")?,
            })
        };
        let seats = self.all("SELECT members.*, seat, verdict, seats.points AS earned FROM seats JOIN members ON id = member WHERE game = ?", [id], seat)?;
        let game = |row: &Row| {
            let (date, is_private, is_rated) = (row.get("date")?, row.get("private")?, row.get("rated")?);
            let (kind, result, moves) = (word(row, "kind")?, row.get("result")?, row.get("moves")?);
            Ok(GameEntry { id, date, kind, is_private, is_rated, result, moves, seats: Vec::new() })
        };
        let game =
            self.one("SELECT date, kind, private, rated, result, moves FROM games WHERE id = ?", [id], game)?;
        Ok(GameEntry { seats, ..game.ok_or(Denial::NotFound)? })
    }

    /// The oldest first.
    pub fn game_ids(&self) -> Result<Vec<i64>> {
        self.all("SELECT id FROM games ORDER BY id", [], |row| row.get(0))
    }

    /// The latest first.
    pub fn games_of(&self, id: PersonId, before: Option<i64>, most: u32) -> Result<Vec<GameEntry>> {
        let sql = "SELECT DISTINCT game FROM seats WHERE member = ? AND game < ? ORDER BY game DESC LIMIT ?";
        let ids = self.all(sql, params![id, before.unwrap_or(i64::MAX), most], |row| row.get(0))?;
        ids.into_iter().map(|id| self.game(id)).collect()
    }

    /// With the names that its players have now.
    pub fn replay(&self, entry: &GameEntry) -> Result<Game> {
        let text: Option<String> =
            self.one("SELECT replay FROM games WHERE id = ?", [entry.id], |row| row.get(0))?;
        let mut game =
            Opened::of(parse_replay(text.unwrap_or_default().as_bytes()).map_err(|_| Denial::ClubTrouble)?)
                .game;
        for SeatEntry { seat, member, .. } in entry.seats.iter().filter(|seat| seat.member.level.is_none()) {
            game.players[*seat] = Some(Player::Named(member.name.clone()));
        }
        Ok(game)
    }
}
