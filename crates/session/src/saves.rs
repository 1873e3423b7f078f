//! The games at one screen that wait to be continued.

use std::{
    cmp::Reverse,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use siguo_language::{Describe, Language, tr};
use siguo_replays::{
    ReadError, games,
    games::{Game, GameId, Player},
};
use siguo_rules::{Rules, Seat};
use siguo_storage::{has_extension, lock::Lock, store::Store};

use crate::{
    archive,
    archive::Archive,
    journal,
    journal::{Change, Journal, JournalFile, SavedTable},
    one_screen,
    room::RoomKind,
    state::{OwedResult, TableState},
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
pub fn unfinished_games(store: &Store, archive: &dyn Archive) -> (Vec<UnfinishedGame>, Vec<ResumeError>) {
    let entries = fs::read_dir(archive::saves_folder(store)).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| is_save(path)).collect();
    paths.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|file| file.modified()).ok()));
    let (mut games, mut errors) = (Vec::new(), Vec::new());
    for path in paths.into_iter().filter(|path| !Lock::is_held(path)) {
        match examine(archive, &path) {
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

/// A journal, or a game file: a save of version 1, or a finished game that waits to be stored.
fn is_save(path: &Path) -> bool {
    let is_superseded = || path.with_extension(journal::EXTENSION).exists();
    has_extension(path, &[journal::EXTENSION]) || GameId::of_file(path).is_some() && !is_superseded()
}

fn examine(archive: &dyn Archive, path: &Path) -> Result<Option<UnfinishedGame>, ResumeError> {
    let (SavedTable { state, table, is_damaged }, mut journal) = open(path)?;
    // A game file that has its ending knows its players' names, and is its own place to wait.
    if let Some(id) = GameId::of_file(path).filter(|_| table.is_none()) {
        let game = games::read(path).map_err(|cause| ResumeError::Unreadable { cause, kept: None })?;
        let (referee, _) = siguo_replays::rewind::replay(game.record.setup, &game.record.entries);
        if let Some(ending) = referee.turn_state().ending {
            archive.keep(&id, &Game { unfinished: None, ..game }, ending);
        }
        return Ok(None);
    }
    let unsafe_results = state.results.iter().filter(|result| !keep(archive, &state, result)).count();
    let Some((deal, table)) = state.deal().filter(|deal| deal.has_people()).zip(table) else {
        if unsafe_results == 0 && is_damaged {
            let _ = siguo_storage::disk::set_aside(path);
        }
        if unsafe_results == 0 {
            let _ = journal.apply(Change::Remove);
        }
        return Ok(None);
    };
    let moves = table.turn_state().moves;
    Ok(Some(UnfinishedGame {
        rules: deal.setup.rules,
        moves,
        date: deal.date,
        is_damaged,
        path: path.into(),
    }))
}

/// For a game whose process died at its end. Returns whether it is now safe.
fn keep(archive: &dyn Archive, state: &TableState, result: &OwedResult) -> bool {
    let Some((deal, table)) = result.open() else { return false };
    let Some(ending) = table.turn_state().ending else { return false };
    let player = |seat| deal.computer(seat).and(deal.players[seat].clone()).unwrap_or(Player::Human);
    let game = Game {
        owner: state.members.leader().map(|owner| owner.name.clone()).unwrap_or_default(),
        date: deal.date,
        assisted: deal.assisted,
        practice: deal.practice,
        hurried: deal.hurried,
        campaign: state.campaign,
        calls: deal.calls.iter().map(|line| line.0).collect(),
        ..Game::new(table.record().clone(), player)
    };
    let seat = Seat::ALL.into_iter().find(|&seat| deal.holders[seat].is_some());
    archive.keep(&archive::replay_id(deal.id, seat), &game, ending).is_safe
}

/// Locks and reads it.
fn open(path: &Path) -> Result<(SavedTable, JournalFile), ResumeError> {
    let mut file = JournalFile::at(path.into()).with_own_lock();
    // A folder that cannot be written is for the first save to report.
    if file.lock().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
        return Err(ResumeError::InUse);
    }
    let saved = if GameId::of_file(path).is_some() {
        games::read(path).map(|game| {
            SavedTable::new(one_screen::continuing(&game), &game.record.entries, game.damage.is_some())
        })
    } else {
        journal::read(&file, RoomKind::OneScreen)
            .and_then(|stored| stored.open(None).map_err(|_| journal::unreadable()))
    };
    match saved {
        Ok(saved) => Ok((saved, file)),
        Err(cause) => {
            let kept = file.set_aside(&cause);
            if ["ron", journal::EXTENSION].iter().all(|extension| !path.with_extension(extension).exists()) {
                let _ = file.apply(Change::Remove);
            }
            Err(ResumeError::Unreadable { cause, kept })
        }
    }
}

impl UnfinishedGame {
    pub(crate) fn open(&self) -> Result<(SavedTable, JournalFile), ResumeError> {
        // Another copy may have continued a game file since, and so made it a journal.
        let journal = self.path.with_extension(journal::EXTENSION);
        open(if journal.exists() { &journal } else { &self.path })
    }
}
