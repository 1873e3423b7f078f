//! "My games": a folder with one RON file for each.

mod importing;
mod index;
mod keep;
mod scan;

use std::{
    fs,
    io::{self, ErrorKind},
    path::PathBuf,
};

use crate::files::{
    REPLAY_LIMIT_MIB, ReadError,
    disk::{self, DiskFault},
    games::{Game, GameId, Summary},
    store::Store,
};
pub use importing::Imported;
use index::{Item, Stamp};

const FOLDER: &str = "replays";

/// The default one is empty and has no folder, so it keeps nothing.
#[derive(Debug, Default)]
pub struct Collection {
    store: Option<Store>,
    /// Newest first.
    games: Vec<Summary>,
    damaged: Vec<(PathBuf, ReadError)>,
}

/// A deleted game's file, byte for byte.
#[derive(Clone, Debug)]
pub struct Removed {
    id: GameId,
    bytes: Vec<u8>,
}

impl Collection {
    pub fn open(store: &Store) -> Self {
        let (items, damaged) = scan::scan(store);
        Self::listing(store, items, damaged)
    }

    fn listing(store: &Store, items: Vec<Item>, damaged: Vec<(PathBuf, ReadError)>) -> Self {
        let mut games: Vec<Summary> = items.into_iter().map(|item| item.summary).collect();
        games.sort_unstable_by(|a, b| age(b).cmp(&age(a)));
        Self { store: Some(store.clone()), games, damaged }
    }

    /// Creates or replaces. An open collection learns of it when it is opened again.
    pub fn save(store: &Store, id: &GameId, game: &Game) -> Result<(), DiskFault> {
        keep::replace(&id.path_in(&store.path(FOLDER)), game).map(drop)
    }

    /// Newest first.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    /// Files that give no game at all. They are left where they are.
    pub fn damaged(&self) -> &[(PathBuf, ReadError)] {
        &self.damaged
    }

    /// As far as the referee accepts it.
    pub fn load(&self, id: &GameId) -> Result<Game, ReadError> {
        keep::load(&self.path(id)?).map(|reading| reading.game)
    }

    pub fn set_starred(&mut self, id: &GameId, starred: bool) -> Result<(), DiskFault> {
        let game = Game { starred, ..self.load(id).map_err(keep::as_disk_fault)? };
        let ending = keep::replace(&self.path(id)?, &game)?;
        self.list(Summary::of(id.clone(), &game, ending));
        Ok(())
    }

    pub fn remove(&mut self, id: &GameId) -> Result<Removed, DiskFault> {
        let path = self.path(id)?;
        let removed = disk::read(&path, REPLAY_LIMIT_MIB).and_then(|bytes| {
            fs::remove_file(&path)?;
            Ok(Removed { id: id.clone(), bytes })
        });
        if removed.as_ref().err().is_none_or(DiskFault::is_missing) {
            self.games.retain(|game| game.id != *id);
        }
        removed
    }

    /// A file that has taken its place meanwhile stays.
    pub fn restore(&mut self, removed: &Removed) -> Result<(), DiskFault> {
        let path = self.path(&removed.id)?;
        if !path.try_exists()? {
            disk::write(&path, &removed.bytes)?;
        }
        match keep::load(&path) {
            Ok(reading) => self.list(Summary::of(removed.id.clone(), &reading.game, reading.stated)),
            Err(error) => self.damaged.push((path, error)),
        }
        Ok(())
    }

    fn list(&mut self, summary: Summary) {
        self.games.retain(|game| game.id != summary.id);
        let place = self.games.partition_point(|game| age(game) > age(&summary));
        self.games.insert(place, summary);
    }

    fn store(&self) -> Result<&Store, DiskFault> {
        self.store.as_ref().ok_or_else(|| io::Error::from(ErrorKind::NotFound).into())
    }

    fn path(&self, id: &GameId) -> Result<PathBuf, DiskFault> {
        Ok(id.path_in(&self.store()?.path(FOLDER)))
    }
}

fn age(game: &Summary) -> (i64, &GameId) {
    (game.date, &game.id)
}
