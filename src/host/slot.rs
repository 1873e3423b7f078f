//! One game's place in the folder of saves, and its way from there to the collection.

use std::{cmp::Reverse, fs, io, path::PathBuf, time::Duration};

use super::{Collection, Conclusion, career};
use crate::{
    files::{
        disk::{self, DiskFault},
        games::{self, Game, GameId},
        lock::Lock,
        profile::{Award, Profile, ProfileError},
        store::Store,
    },
    rules::Ending,
};

const FOLDER: &str = "saves";
/// Long enough for another copy that is only looking.
const PATIENCE: Duration = Duration::from_millis(100);

/// An empty file beside a save, which says something of it without its being read.
#[derive(Clone, Copy)]
pub(super) enum Flag {
    /// The game is about to end, or has.
    Ending,
    /// The player knows that it cannot be read.
    Reported,
}

pub(super) struct Slot {
    pub store: Store,
    pub id: GameId,
    pub path: PathBuf,
    lock: Option<Lock>,
}

/// How far a finished game got.
pub(super) struct Settlement {
    pub collected: bool,
    pub award: Option<Award>,
    pub fault: Option<DiskFault>,
    pub complete: bool,
}

impl Slot {
    pub fn new(store: &Store, id: GameId) -> Self {
        Self { store: store.clone(), path: id.path_in(&store.path(FOLDER)), id, lock: None }
    }

    /// The one played last comes first.
    pub fn all(store: &Store) -> Vec<Self> {
        let entries = fs::read_dir(store.path(FOLDER)).into_iter().flatten().flatten();
        let mut slots: Vec<_> =
            entries.filter_map(|entry| Some(Self::new(store, GameId::of_file(&entry.path())?))).collect();
        slots.sort_by_cached_key(|slot| {
            Reverse(fs::metadata(&slot.path).and_then(|file| file.modified()).ok())
        });
        slots
    }

    pub fn hold(&mut self) -> io::Result<()> {
        if self.lock.is_none() {
            self.lock = Some(Lock::take(&self.path, PATIENCE)?);
        }
        Ok(())
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flag_path(flag).exists()
    }

    /// A flag only saves work or a repeated message, so one that cannot be written is no fault.
    pub fn raise(&self, flag: Flag) {
        let _ = fs::write(self.flag_path(flag), "");
    }

    pub fn write(&mut self, game: &Game, ending: Option<Ending>) -> Result<(), DiskFault> {
        self.hold()?;
        if ending.is_some() {
            self.raise(Flag::Ending);
        }
        disk::write(&self.path, games::to_ron(game, ending).as_bytes())
    }

    /// For a game that has just ended.
    pub fn conclude(&mut self, game: &mut Game, ending: Ending) -> (Settlement, Conclusion) {
        // This save matters only if settling fails or is cut short, and a failure there is reported.
        let _ = self.write(game, Some(ending));
        let settlement = self.settle(game, ending);
        let conclusion = Conclusion {
            id: settlement.collected.then(|| self.id.clone()),
            game: Game { unfinished: None, ..game.clone() },
            award: settlement.award,
        };
        (settlement, conclusion)
    }

    /// Collects and credits a finished game, and only then removes its save. Every step may be repeated.
    ///
    /// `game.unfinished` is cleared once the collection has it, so that a credit which has to wait
    /// never puts the game back over the player's comments.
    pub fn settle(&mut self, game: &mut Game, ending: Ending) -> Settlement {
        let mut fault = None;
        if game.unfinished.is_some() {
            match Collection::save(&self.store, &self.id, &Game { unfinished: None, ..game.clone() }) {
                Ok(()) => game.unfinished = None,
                Err(error) => fault = Some(error),
            }
        }
        let collected = game.unfinished.is_none();
        let credit = career::credit(&self.id, game, ending);
        let credited = credit.map(|credit| Profile::credit(&self.store, credit)).transpose();
        let complete = collected && credited.is_ok();
        if complete {
            self.clear();
        } else if collected {
            fault = self.write(game, Some(ending)).err();
        }
        match credited {
            Ok(award) => Settlement { collected, award, fault, complete },
            Err(ProfileError::Disk(error)) => {
                Settlement { collected, award: None, fault: Some(error), complete }
            }
            Err(ProfileError::Damaged { .. }) => Settlement { collected, award: None, fault, complete },
        }
    }

    /// The lock's file may go only once there is no save left for it to guard.
    pub fn clear(&mut self) {
        if fs::remove_file(&self.path).is_ok() || !self.path.exists() {
            let lock = self.path.with_extension("lock");
            for path in [self.flag_path(Flag::Ending), self.flag_path(Flag::Reported), lock] {
                let _ = fs::remove_file(path);
            }
        }
        self.lock = None;
    }

    fn flag_path(&self, flag: Flag) -> PathBuf {
        self.path.with_extension(match flag {
            Flag::Ending => "ending",
            Flag::Reported => "reported",
        })
    }
}
