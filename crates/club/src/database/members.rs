//! Who belongs to the club. Of a secret or a code there is only a hash.

use rusqlite::{Row, params};
use siguo_ai::{Level, Personality};
use siguo_language::{Describe, Language, tr};
use siguo_protocol::{Denial, Ticket, club::PersonId, limits};
use siguo_rules::Rank;
use siguo_session::TicketHash;
use siguo_storage::plain_text;

use super::Database;
use crate::{error::Result, names};

/// In seconds.
const RESTORATION_LASTS: i64 = 24 * 3600;

#[derive(Clone, Debug)]
pub struct Member {
    pub id: PersonId,
    /// `None` for one of the club's computers, and once a name has been removed.
    pub ticket: Option<TicketHash>,
    pub name: String,
    /// That of one of the club's own computers.
    pub level: Option<Level>,
    pub is_computer: bool,
    pub is_organiser: bool,
    pub is_muted: bool,
    pub is_banned: bool,
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub escapes: u32,
    pub joined: i64,
}

impl Member {
    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            ticket: row.get::<_, Option<String>>("secret_hash")?.map(TicketHash),
            name: row.get("name")?,
            level: row.get::<_, Option<String>>("level")?.and_then(|word| word.parse().ok()),
            is_computer: row.get("computer")?,
            is_organiser: row.get("organiser")?,
            is_muted: row.get("muted")?,
            is_banned: row.get("banned")?,
            points: row.get("points")?,
            wins: row.get("wins")?,
            draws: row.get("draws")?,
            losses: row.get("losses")?,
            escapes: row.get("escapes")?,
            joined: row.get("joined")?,
        })
    }

    pub fn title(&self) -> Rank {
        siguo_career::title(self.points)
    }

    pub fn record(&self, language: Language) -> String {
        let (&Self { points, wins, draws, losses, escapes, .. }, title) =
            (self, self.title().describe(language));
        tr!(
            language,
            "member-record",
            title = title,
            points = points,
            wins = wins,
            draws = draws,
            losses = losses,
            escapes = escapes
        )
    }

    /// A computer is marked as one.
    pub fn shown_name(&self, language: Language) -> String {
        let name =
            self.level.map_or_else(|| self.name.clone(), |level| Personality::name(level.plain(), language));
        match self.is_computer {
            _ if name.is_empty() => tr!(language, "club-former"),
            true => tr!(language, "club-computer", name = name),
            false => name,
        }
    }
}

impl Database {
    pub fn member(&self, id: PersonId) -> Result<Member> {
        Ok(self.one("SELECT * FROM members WHERE id = ?", [id], Member::read)?.ok_or(Denial::NotFound)?)
    }

    pub fn holder(&self, ticket: &TicketHash) -> Result<Option<Member>> {
        self.one("SELECT * FROM members WHERE secret_hash = ?", [&ticket.0], Member::read)
    }

    /// By any name that looks like theirs.
    pub fn named(&self, name: &str) -> Result<Option<Member>> {
        self.one("SELECT * FROM members WHERE outline = ?", [names::outline(name)], Member::read)
    }

    /// Those whose names have `search` in them, in the order of joining.
    pub fn members(&self, search: &str, most: u32) -> Result<Vec<Member>> {
        let sql = "SELECT * FROM members WHERE instr(outline, ?) ORDER BY id LIMIT ?";
        self.all(sql, params![names::outline(search), most], Member::read)
    }

    /// A computer whose name is taken gets a number.
    pub fn admit(&self, secret: Ticket, typed: &str, is_computer: bool) -> Result<Member> {
        self.atomically(|| {
            if self.charter()?.is_closed {
                return Err(Denial::ClubClosed.into());
            }
            let wanted = names::checked(typed)?;
            let (mut name, mut number) = (wanted.clone(), 1);
            while self.named(&name)?.is_some() {
                is_computer.then_some(()).ok_or(Denial::NameTaken)?;
                number += 1;
                let suffix = format!(" {number}");
                name = plain_text(&wanted, limits::NAME - suffix.len()) + &suffix;
            }
            let sql = "INSERT INTO members (secret_hash, name, outline, computer) VALUES (?, ?, ?, ?)";
            self.run(sql, params![TicketHash::of(secret).0, name, names::outline(&name), is_computer])?;
            self.member(self.0.last_insert_rowid() as PersonId)
        })
    }

    /// The club's own computer of that level, which becomes a member with its first game.
    pub(super) fn house(&self, level: Level) -> Result<Member> {
        self.run("INSERT OR IGNORE INTO members (name, level, computer) VALUES (?1, ?1, 1)", [level.word()])?;
        Ok(self
            .one("SELECT * FROM members WHERE level = ?", [level.word()], Member::read)?
            .ok_or(Denial::NotFound)?)
    }

    /// Their games stay, under no name.
    pub fn forget(&self, id: PersonId) -> Result<()> {
        self.atomically(|| {
            for (tournament, _) in self.tournaments()?.iter().filter(|(_, tournament)| !tournament.is_over) {
                self.withdraw(*tournament, id)?;
            }
            self.run("DELETE FROM restorations WHERE member = ?", [id])?;
            self.run("UPDATE members SET secret_hash = NULL, name = '', outline = NULL, organiser = 0 WHERE id = ? AND level IS NULL", [id])
        })
    }

    /// It is long, since whoever reads the database could try codes against its hash.
    pub(super) fn new_restoration(&self, id: PersonId) -> Result<String> {
        self.member(id)?.ticket.ok_or(Denial::NotFound)?;
        let code = names::new_code(10);
        let hash = TicketHash::of(names::read_code(&code).expect("it is a code"));
        self.run(
            "INSERT OR REPLACE INTO restorations VALUES (?, ?, unixepoch() + ?)",
            params![id, hash.0, RESTORATION_LASTS],
        )?;
        Ok(code)
    }

    /// The code's member has this secret from now on, and no other.
    pub(crate) fn redeem(&self, code: Ticket, secret: Ticket) -> Result<Member> {
        self.atomically(|| {
            let sql =
                "DELETE FROM restorations WHERE code_hash = ? AND expires > unixepoch() RETURNING member";
            let id: PersonId =
                self.one(sql, [TicketHash::of(code).0], |row| row.get(0))?.ok_or(Denial::BadCode)?;
            self.run(
                "UPDATE members SET secret_hash = ? WHERE id = ?",
                params![TicketHash::of(secret).0, id],
            )?;
            self.member(id)
        })
    }
}
