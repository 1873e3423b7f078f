//! The club's memory: one SQLite file.

mod games;
mod ladder;
mod members;
mod orders;
mod recording;
mod tournaments;

use std::{path::Path, str::FromStr, time::Duration};

use rusqlite::{Connection, OpenFlags, Params, Row, Transaction, TransactionBehavior};

pub use self::{
    games::{GameEntry, SeatEntry},
    ladder::Rung,
    members::Member,
};
use crate::error::{ClubError, Result};

pub const FILE: &str = "club.sqlite";
/// Each brings the database from the version before it to the next.
const MIGRATIONS: [&str; 1] = [include_str!("1.sql")];
/// Tells a club from other programs' SQLite files: "Sguo".
const APPLICATION: u32 = 0x5367_756F;
/// How long to wait for another process that is writing.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Database(Connection);

#[derive(Clone, Default)]
pub struct Charter {
    /// Empty until an organiser has given one.
    pub name: String,
    pub notice: String,
    pub is_closed: bool,
    pub has_qq_rules: bool,
}

impl Database {
    pub fn open_or_create(path: &Path) -> Result<Self> {
        Self::migrated(Connection::open(path)?)
    }

    pub fn open(path: &Path) -> Result<Self> {
        path.exists().then_some(()).ok_or(ClubError::NotAClub)?;
        Self::open_or_create(path)
    }

    fn migrated(connection: Connection) -> Result<Self> {
        connection.busy_timeout(PATIENCE)?;
        let database = Self(connection);
        let known = version(&database.0)?;
        // What has been deleted, such as a name, is overwritten.
        database.0.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON",
        )?;
        if known < MIGRATIONS.len() {
            database.atomically(|| {
                MIGRATIONS[version(&database.0)?..]
                    .iter()
                    .try_for_each(|step| database.0.execute_batch(step))?;
                database.0.pragma_update(None, "application_id", APPLICATION)?;
                Ok(database.0.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?)
            })?;
        }
        Ok(database)
    }

    /// All of it happens or none, and no other process writes meanwhile.
    pub fn atomically<T>(&self, change: impl FnOnce() -> Result<T>) -> Result<T> {
        if !self.0.is_autocommit() {
            return change();
        }
        let transaction = Transaction::new_unchecked(&self.0, TransactionBehavior::Immediate)?;
        let outcome = change()?;
        transaction.commit()?;
        Ok(outcome)
    }

    /// A copy of one moment, though a server writes meanwhile. The file must not exist.
    pub fn back_up(&self, to: &Path) -> Result<()> {
        self.run("VACUUM INTO ?", [to.to_string_lossy()])
    }

    /// An error unless it is a sound club of a version that this program knows.
    pub fn check_backup(file: &Path) -> Result<()> {
        let backup = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let is_sound = version(&backup)? > 0
            && backup.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0))? == "ok";
        is_sound.then_some(()).ok_or(ClubError::NotAClub)
    }

    /// The backup is only read. `to` must not exist.
    pub fn copy_backup(from: &Path, to: &Path) -> Result<()> {
        Self(Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?).back_up(to)
    }

    pub fn charter(&self) -> Result<Charter> {
        let read = |row: &Row| {
            Ok(Charter {
                name: row.get(0)?,
                notice: row.get(1)?,
                is_closed: row.get(2)?,
                has_qq_rules: row.get(3)?,
            })
        };
        self.one("SELECT name, notice, closed, qq_rules FROM club", [], read)?.ok_or(ClubError::NotAClub)
    }

    /// It differs after any change, by this process or another.
    pub(crate) fn revision(&self) -> Result<(i64, u64)> {
        Ok((self.0.pragma_query_value(None, "data_version", |row| row.get(0))?, self.0.total_changes()))
    }

    fn run(&self, sql: &str, values: impl Params) -> Result<()> {
        self.0.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }

    fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
    }

    fn one<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, values, read)?.pop())
    }
}

/// 0 for an empty database.
fn version(connection: &Connection) -> Result<usize> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
    match (number("application_id")?, number("user_version")?) {
        (0, 0) if number("schema_version")? == 0 => Ok(0),
        (APPLICATION, version) if version as usize > MIGRATIONS.len() => Err(ClubError::Newer(version)),
        (APPLICATION, version) => Ok(version as usize),
        _ => Err(ClubError::NotAClub),
    }
}

/// A column that holds an enum's word.
fn word<T: FromStr>(row: &Row, column: &str) -> rusqlite::Result<T> {
    row.get::<_, String>(column)?.parse().map_err(|_| rusqlite::Error::InvalidColumnName(column.into()))
}
