//! A table on disk: a file that grows by a line before anyone is told what the line says.
//!
//! A line is either the table's seats, in RON, or an action of its latest game, as in a replay.

use std::{
    fs,
    fs::OpenOptions,
    io,
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use siguo_replays::{
    ReadError,
    games::{GameId, action_line, action_line::TIME_LIMIT},
    rewind,
};
use siguo_rules::{Entry, Millis};
use siguo_storage::{disk, disk::DiskError, lock::Lock, store, store::RonError};
use siguo_table::Table;

use super::seats::Seats;

pub const EXTENSION: &str = "table";
const LIMIT_MIB: u64 = 8;
/// Once this many bytes have been added, the file is written anew without what is outdated.
const GROWTH: usize = 256 << 10;
/// Long enough for another copy of the program that is only looking.
const LOCK_PATIENCE: Duration = Duration::from_millis(100);

/// What a room has that its journal lacks. Each includes those before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unsaved {
    #[default]
    Nothing,
    Actions,
    Seats,
    Everything,
}

pub enum Change {
    Append(String),
    Replace(String),
    Remove,
}

/// A table as it was saved.
pub struct SavedTable {
    pub seats: Seats,
    /// The referee of `seats.deal`.
    pub table: Option<Table>,
    /// The file holds more than could be used.
    pub is_damaged: bool,
}

impl SavedTable {
    /// As far as the referee accepts the entries.
    pub fn new(mut seats: Seats, entries: &[Entry], mut is_damaged: bool) -> Self {
        let table = seats.deal.as_mut().map(|deal| {
            let (mut table, refusal) = rewind::replay(deal.setup, entries);
            is_damaged |= refusal.is_some();
            let last = table.record().entries.last().map_or(Millis::ZERO, |entry| entry.at);
            // The time of actions that are lost counts against nobody.
            deal.clock = if is_damaged { last } else { deal.clock.min(TIME_LIMIT).max(last) };
            // An offer that has lapsed leaves no line.
            let deadline = table.turn_state().deadline(table.rules()).unwrap_or(TIME_LIMIT);
            table.advance_to(deal.clock.min(deadline - Millis(1)));
            table
        });
        Self { seats, table, is_damaged }
    }
}

pub struct Journal {
    /// The file that holds the table now. Only a game saved by Siguo 0.1.0 has another extension than ours.
    path: PathBuf,
    /// Only local games have one: a server locks its whole folder.
    lock: Option<Option<Lock>>,
    /// How many bytes have been added, and how many entries it has. `None` if it is to be written anew.
    extent: Option<(usize, usize)>,
    /// A copy is kept before the file is changed.
    pub is_damaged: bool,
}

impl Journal {
    pub fn at(path: PathBuf, is_local: bool) -> Self {
        Self { path, lock: is_local.then_some(None), extent: None, is_damaged: false }
    }

    pub fn new(folder: &Path, is_local: bool) -> Self {
        Self::at(folder.join(format!("{}.{EXTENSION}", GameId::fresh())), is_local)
    }

    /// Keeps other copies of the program off it.
    pub fn lock(&mut self) -> io::Result<()> {
        if let Some(lock @ None) = &mut self.lock {
            *lock = Some(Lock::take(&self.path, LOCK_PATIENCE)?);
        }
        Ok(())
    }

    pub fn unlock(&mut self) {
        self.lock.iter_mut().for_each(|lock| *lock = None);
    }

    /// What brings it up to date. This touches no file, so that it can be done while the room is locked.
    pub fn plan(&mut self, unsaved: Unsaved, seats: &Seats, entries: &[Entry]) -> Change {
        let seats_line = || ron::to_string(seats).expect("seats are plain data") + "\n";
        let lines = |entries: &[Entry]| -> String {
            entries.iter().map(|&entry| action_line::write(entry) + "\n").collect()
        };
        match self.extent.filter(|&(added, _)| added < GROWTH && unsaved < Unsaved::Everything) {
            Some((added, saved)) => {
                let mut text = lines(&entries[saved..]);
                text.extend((unsaved == Unsaved::Seats).then(seats_line));
                self.extent = Some((added + text.len(), entries.len()));
                Change::Append(text)
            }
            None => {
                self.extent = Some((0, entries.len()));
                Change::Replace(seats_line() + &lines(entries))
            }
        }
    }

    /// Returns once the change is on the device.
    pub fn apply(&mut self, change: Change) -> Result<(), DiskError> {
        let extent = self.extent.take();
        if self.is_damaged {
            disk::keep_copy(&self.path)?;
            self.is_damaged = false;
        }
        match change {
            Change::Append(text) => {
                let mut file = OpenOptions::new().append(true).open(&self.path)?;
                file.write_all(text.as_bytes())?;
                file.sync_data()?;
            }
            Change::Replace(text) => {
                self.lock()?;
                let path = self.path.with_extension(EXTENSION);
                disk::write(&path, text.as_bytes())?;
                if path != self.path {
                    let _ = fs::remove_file(std::mem::replace(&mut self.path, path));
                }
            }
            Change::Remove => return self.remove(),
        }
        self.extent = extent;
        Ok(())
    }

    /// The lock's file may go only once there is nothing left for it to guard.
    fn remove(&mut self) -> Result<(), DiskError> {
        if self.path.exists() {
            fs::remove_file(&self.path)?;
        }
        if self.lock.is_some() {
            for extension in ["ron", "ending", "reported", "lock"] {
                let _ = fs::remove_file(self.path.with_extension(extension));
            }
            self.unlock();
        }
        Ok(())
    }
}

/// Up to the last sound action. It fails only if no line gives the seats.
pub fn read(path: &Path) -> Result<SavedTable, ReadError> {
    let bytes = disk::read(path, LIMIT_MIB)?;
    let (mut seats, mut entries, mut first_error) = (None::<Seats>, Vec::<Entry>::new(), None);
    let (mut is_damaged, mut is_cut) = (false, false);
    for whole in bytes.split_inclusive(|&byte| byte == b'\n') {
        let text = str::from_utf8(whole).ok().filter(|text| !text.contains('\0'));
        let line = text.map(|text| text.trim_start_matches('\u{feff}').trim());
        // A line without its end was being written when the program died, so nobody was told of it.
        let is_torn = !whole.ends_with(b"\n") && !whole.contains(&0);
        match line {
            Some("") => {}
            Some(line) if line.starts_with('(') => match store::from_ron::<Seats>(line.as_bytes()) {
                Ok(next) if next.is_sound() => {
                    if seats.as_ref().is_some_and(|seats| seats.game_id() != next.game_id()) {
                        (entries, is_cut) = (Vec::new(), false);
                    }
                    seats = Some(next);
                }
                Err(error @ RonError::Newer { .. }) => return Err(ReadError::Ron(error)),
                other => (is_damaged, first_error) = (is_damaged || !is_torn, first_error.or(other.err())),
            },
            _ if is_torn || is_cut => {}
            _ => {
                let last = entries.last().map_or(Millis::ZERO, |entry| entry.at);
                match line.and_then(|line| action_line::read(line, last)) {
                    Some(entry) if (last..=TIME_LIMIT).contains(&entry.at) => entries.push(entry),
                    _ => (is_damaged, is_cut) = (true, true),
                }
            }
        }
    }
    let unreadable = || DiskError::from(io::Error::from(io::ErrorKind::InvalidData)).into();
    let mut seats = seats.ok_or_else(|| first_error.map_or_else(unreadable, ReadError::Ron))?;
    seats.migrate();
    Ok(SavedTable::new(seats, &entries, is_damaged))
}

/// Moves an unreadable file out of the way, unless it is a later release's or the fault is the disk's.
pub fn set_aside(path: &Path, error: &ReadError) -> Option<PathBuf> {
    match error {
        ReadError::Ron(RonError::Newer { .. }) => None,
        ReadError::Disk(DiskError::Io(error)) if error.kind() != io::ErrorKind::InvalidData => None,
        _ => disk::set_aside(path).ok(),
    }
}
