//! The local games that wait to be continued.

use std::{
    cmp::Reverse,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use siguo_career::Profile;
use siguo_language::{Describe, Language, tr};
use siguo_replays::{
    ReadError, games,
    games::{Game, GameId},
};
use siguo_rules::Rules;
use siguo_storage::{has_extension, lock::Lock, store::Store};

use super::{
    finished, journal,
    journal::{Change, Journal, SavedTable},
    seats::Seats,
};

#[derive(Clone, Debug, PartialEq)]
pub struct UnfinishedGame {
    pub rules: Rules,
    pub moves: u32,
    /// When it began, in Unix seconds.
    pub date: i64,
    /// It goes on from the last sound action, and a copy of its file is kept.
    pub is_damaged: bool,
    path: PathBuf,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum ResumeError {
    InUse,
    Unreadable { cause: ReadError, kept: Option<PathBuf> },
}

impl Describe for ResumeError {
    fn describe(&self, language: Language) -> String {
        let Self::Unreadable { cause, kept } = self else { return tr!(language, "save-in-use") };
        let cause = cause.describe(language);
        match kept {
            Some(kept) => tr!(language, "save-set-aside", cause = cause, path = kept.display().to_string()),
            None => tr!(language, "save-unreadable", cause = cause),
        }
    }
}

/// Those that no running copy holds, the one played last first, and the files newly found unreadable.
/// On the way it stores any game whose process died at its end.
pub fn unfinished_games(store: &Store) -> (Vec<UnfinishedGame>, Vec<ResumeError>) {
    let entries = fs::read_dir(finished::saves_folder(store)).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| is_save(path)).collect();
    paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));
    let (mut games, mut errors) = (Vec::new(), Vec::new());
    for path in paths.into_iter().filter(|path| !Lock::is_held(path)) {
        match examine(store, &path) {
            Ok(game) => games.extend(game),
            Err(ResumeError::InUse) => {}
            Err(error @ ResumeError::Unreadable { kept: Some(_), .. }) => errors.push(error),
            // An empty file beside one that stays says that the player knows of it.
            Err(_) if !path.exists() || path.with_extension("reported").exists() => {}
            Err(error) => {
                let _ = fs::write(path.with_extension("reported"), "");
                errors.push(error);
            }
        }
    }
    (games, errors)
}

/// A journal, or a game file: a save of Siguo 0.1.0, or a finished game that waits to be stored.
fn is_save(path: &Path) -> bool {
    let is_superseded = || path.with_extension(journal::EXTENSION).exists();
    has_extension(path, &[journal::EXTENSION]) || GameId::of_file(path).is_some() && !is_superseded()
}

fn examine(store: &Store, path: &Path) -> Result<Option<UnfinishedGame>, ResumeError> {
    let (SavedTable { seats, table, is_damaged }, mut journal) = open(path)?;
    let Some((deal, table)) = seats.deal.as_ref().zip(table) else { return Ok(None) };
    let seat = seats.leader().and_then(|leader| leader.seat);
    let Some((game, ending)) = deal.replay(&table) else {
        let (rules, moves) = (deal.setup.rules, table.turn_state().moves);
        return Ok(seat.map(|_| UnfinishedGame {
            rules,
            moves,
            date: deal.date,
            is_damaged,
            path: path.into(),
        }));
    };
    // A game file knows its players' names, and is its own place to wait.
    if let Some((id, file)) = GameId::of_file(path).zip(games::read(path).ok()) {
        finished::store(store, &id, Game { unfinished: None, ..file }, ending);
        return Ok(None);
    }
    let game = Game { owner: Profile::peek(store).name, ..game };
    if finished::store(store, &finished::replay_id(deal.id, seat), game, ending).is_safe {
        journal.is_damaged = is_damaged;
        let _ = journal.apply(Change::Remove);
    }
    Ok(None)
}

/// Locks and reads it.
fn open(path: &Path) -> Result<(SavedTable, Journal), ResumeError> {
    let mut journal = Journal::at(path.into(), true);
    // A folder that cannot be written is for the first save to report.
    if journal.lock().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
        return Err(ResumeError::InUse);
    }
    let convert =
        |game: Game| SavedTable::new(Seats::continuing(&game), &game.record.entries, game.damage.is_some());
    let saved =
        if GameId::of_file(path).is_some() { games::read(path).map(convert) } else { journal::read(path) };
    match saved {
        Ok(saved) => Ok((saved, journal)),
        Err(cause) => {
            let kept = journal::set_aside(path, &cause);
            if ["ron", journal::EXTENSION].iter().all(|extension| !path.with_extension(extension).exists()) {
                let _ = journal.apply(Change::Remove);
            }
            Err(ResumeError::Unreadable { cause, kept })
        }
    }
}

impl UnfinishedGame {
    pub(super) fn open(&self) -> Result<(SavedTable, Journal), ResumeError> {
        // Another copy may have continued a game file since, and so made it a journal.
        let journal = self.path.with_extension(journal::EXTENSION);
        open(if journal.exists() { &journal } else { &self.path })
    }
}
