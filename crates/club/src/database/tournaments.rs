//! Tournaments, each kept whole in one row.

use rusqlite::params;
use siguo_protocol::{
    Denial,
    club::{PersonId, TournamentId},
};

use super::Database;
use crate::{error::Result, tournament::Tournament};

impl Database {
    /// The latest first.
    pub fn tournaments(&self) -> Result<Vec<(TournamentId, Tournament)>> {
        self.read_tournaments("TRUE")
    }

    pub(crate) fn running_tournaments(&self) -> Result<Vec<(TournamentId, Tournament)>> {
        self.read_tournaments("running")
    }

    pub fn tournament(&self, id: TournamentId) -> Result<Tournament> {
        Ok(self.read_tournaments(&format!("id = {id}"))?.pop().ok_or(Denial::NotFound)?.1)
    }

    fn read_tournaments(&self, condition: &str) -> Result<Vec<(TournamentId, Tournament)>> {
        let sql = format!("SELECT id, state FROM tournaments WHERE {condition} ORDER BY id DESC");
        let rows = self.all(&sql, [], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))?;
        rows.into_iter().map(|(id, state)| Ok((id, serde_json::from_str(&state)?))).collect()
    }

    pub(super) fn add_tournament(&self, tournament: &Tournament) -> Result<TournamentId> {
        self.run(
            "INSERT INTO tournaments (running, state) VALUES (0, ?)",
            [serde_json::to_string(tournament)?],
        )?;
        Ok(self.0.last_insert_rowid() as TournamentId)
    }

    pub fn withdraw(&self, id: TournamentId, person: PersonId) -> Result<()> {
        self.change_tournament(id, |tournament| {
            tournament.withdraw(person);
            Ok(())
        })
    }

    pub fn change_tournament(
        &self,
        id: TournamentId,
        change: impl FnOnce(&mut Tournament) -> std::result::Result<(), Denial>,
    ) -> Result<()> {
        self.atomically(|| {
            let mut tournament = self.tournament(id)?;
            change(&mut tournament)?;
            let is_running = !tournament.rounds.is_empty() && !tournament.is_over;
            self.run(
                "UPDATE tournaments SET running = ?, state = ? WHERE id = ?",
                params![is_running, serde_json::to_string(&tournament)?, id],
            )
        })
    }
}
