//! The names under which a match keeps its games, beside those of earlier matches.

use std::{
    fs,
    fs::File,
    io,
    io::ErrorKind,
    path::{Path, PathBuf},
};

pub struct SavedGames {
    folder: PathBuf,
    prefix: String,
}

impl SavedGames {
    /// An empty first game holds the names against a match that starts at the same moment.
    pub fn claim(folder: &Path, seed: u64) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let names: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name()).collect();
        let prefixes = (2..).map(|number: u32| format!("seed-{seed}-match-{number}-game-"));
        for prefix in [format!("seed-{seed}-game-")].into_iter().chain(prefixes) {
            if names.iter().any(|name| name.to_string_lossy().starts_with(&prefix)) {
                continue;
            }
            match File::create_new(folder.join(format!("{prefix}0001.ron"))) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                created => return created.map(|_| Self { folder: folder.into(), prefix }),
            }
        }
        unreachable!("the numbers never end")
    }

    /// Of the game with this number, from 0. A round robin numbers its games through.
    pub fn path(&self, number: u32) -> PathBuf {
        self.folder.join(format!("{}{:04}.ron", self.prefix, number + 1))
    }

    /// Removes the empty first game, if it has not been played.
    pub fn release(&self) {
        if self.path(0).metadata().is_ok_and(|first| first.len() == 0) {
            let _ = fs::remove_file(self.path(0));
        }
    }
}
