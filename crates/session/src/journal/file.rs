//! A journal in a file.

use std::{
    fs,
    fs::OpenOptions,
    io,
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use siguo_replays::{ReadError, games::GameId};
use siguo_storage::{disk, disk::DiskError, lock::Lock, store::RonError};

use super::{Change, Journal};

pub const EXTENSION: &str = "table";
const LIMIT_MIB: u64 = 32;
/// Long enough for another copy of the program that is only looking.
const LOCK_PATIENCE: Duration = Duration::from_millis(100);

pub struct JournalFile {
    /// The file that holds the table now. A game that was saved as a game file has another extension.
    path: PathBuf,
    guard: Guard,
}

/// What keeps other copies of the program off the file.
enum Guard {
    /// A server's lock on its whole folder.
    Folder,
    Unlocked,
    Locked {
        _lock: Lock,
    },
}

impl JournalFile {
    pub fn at(path: PathBuf) -> Self {
        Self { path, guard: Guard::Folder }
    }

    pub fn new(folder: &Path) -> Self {
        Self::at(folder.join(format!("{}.{EXTENSION}", GameId::fresh())))
    }

    /// For a folder that several copies of the program use.
    pub fn with_own_lock(self) -> Self {
        Self { guard: Guard::Unlocked, ..self }
    }

    pub fn lock(&mut self) -> io::Result<()> {
        if let Guard::Unlocked = self.guard {
            self.guard = Guard::Locked { _lock: Lock::take(&self.path, LOCK_PATIENCE)? };
            self.path.parent().into_iter().for_each(disk::make_private);
        }
        Ok(())
    }

    fn replace(&mut self, text: &str, keep_original: bool) -> Result<(), DiskError> {
        self.lock()?;
        if keep_original {
            disk::keep_copy(&self.path)?;
        }
        let path = self.path.with_extension(EXTENSION);
        disk::write(&path, text.as_bytes())?;
        if path != self.path {
            let _ = fs::remove_file(std::mem::replace(&mut self.path, path));
        }
        Ok(())
    }

    /// The lock's file may go only once there is nothing left for it to guard.
    fn remove(&mut self) -> Result<(), DiskError> {
        if self.path.exists() {
            fs::remove_file(&self.path)?;
        }
        if !matches!(self.guard, Guard::Folder) {
            for extension in ["ron", "ending", "reported", "lock"] {
                let _ = fs::remove_file(self.path.with_extension(extension));
            }
            self.release();
        }
        Ok(())
    }
}

impl Journal for JournalFile {
    fn read(&self) -> Result<Vec<u8>, DiskError> {
        disk::read(&self.path, LIMIT_MIB)
    }

    fn apply(&mut self, change: Change) -> Result<(), DiskError> {
        match change {
            Change::Append(text) => {
                let mut file = OpenOptions::new().append(true).open(&self.path)?;
                file.write_all(text.as_bytes())?;
                Ok(file.sync_data()?)
            }
            Change::Replace { text, keep_original } => self.replace(&text, keep_original),
            Change::Remove => self.remove(),
        }
    }

    /// A later release's file stays, and so does one that the disk has failed to give.
    fn set_aside(&mut self, error: &ReadError) -> Option<PathBuf> {
        match error {
            ReadError::Ron(RonError::Newer { .. }) => None,
            ReadError::Disk(DiskError::Io(error)) if error.kind() != io::ErrorKind::InvalidData => None,
            _ => disk::set_aside(&self.path).ok(),
        }
    }

    fn release(&mut self) {
        if let Guard::Locked { .. } = self.guard {
            self.guard = Guard::Unlocked;
        }
    }
}
