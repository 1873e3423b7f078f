//! Brings files and folders into the collection.

use std::{
    collections::{HashMap, HashSet},
    io,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use siguo_rules::Record;
use siguo_storage::{
    Listed,
    disk::DiskError,
    list_all, shown_name,
    store::{Store, Stored},
};

use super::{Collection, Item, Stamp, file_name, index, merge, refereed, scan::scan};
use crate::{
    ReadError,
    games::{Fingerprint, GameFile, GameId, StoredError},
    import,
    import::Opened,
    is_unrelated,
    study::Unmerged,
};

/// Files that are read, and then written, in parallel. A cancel takes effect between batches.
const BATCH: usize = 32;

/// `damaged` and `unreadable` come with their file's name.
#[derive(Debug, Default)]
pub struct Imported {
    pub added: usize,
    /// Games that were known, or that came twice.
    pub duplicates: usize,
    /// Those among the duplicates that brought comments, or more of a game that was cut short.
    pub merged: usize,
    /// Files that were taken in only in part.
    pub damaged: Vec<(String, StoredError)>,
    pub unreadable: Vec<(String, ReadError)>,
    /// Why the import stopped early.
    pub unsaved: Option<DiskError>,
    /// The first game met, new or duplicate.
    pub first: Option<GameId>,
}

struct Importer {
    store: Store,
    items: Vec<Item>,
    /// Places in `items`, by [`Fingerprint::setup`].
    by_setup: HashMap<u64, Vec<usize>>,
    imported: Imported,
}

struct Incoming {
    name: String,
    opened: Opened,
    fingerprint: Fingerprint,
}

impl Collection {
    /// Reads files, and folders to any depth. `go_on` hears of files done and their total, which grows
    /// while folders are listed. When it says no, what was added so far stays.
    pub fn import(&mut self, paths: &[PathBuf], go_on: impl FnMut(usize, usize) -> bool) -> Imported {
        let store = match self.store() {
            Ok(store) => store.clone(),
            Err(error) => return Imported { unsaved: Some(error), ..Imported::default() },
        };
        // Games may have come and gone since the list was opened.
        let (known, damaged) = scan(&store);
        let mut importer =
            Importer { store, items: Vec::new(), by_setup: HashMap::new(), imported: Imported::default() };
        known.into_iter().for_each(|item| importer.list(item));
        importer.take_all(paths, go_on);
        let Importer { store, items, imported, .. } = importer;
        if imported.added + imported.merged > 0 {
            index::write(&store, &items);
        }
        *self = Self::listing(&store, items, damaged);
        imported
    }
}

impl Importer {
    fn take_all(&mut self, paths: &[PathBuf], mut go_on: impl FnMut(usize, usize) -> bool) {
        let Some((lists, total)) = list_all(paths, |total| go_on(0, total)) else { return };
        let mut done = 0;
        for (path, list) in paths.iter().zip(lists) {
            let (mut list, mut any) = (list.into_iter(), false);
            while list.len() > 0 {
                let batch: Vec<Listed> = list.by_ref().take(BATCH).collect();
                done += batch.len();
                any |= self.take_batch(path, batch);
                if self.imported.unsaved.is_some() || !go_on(done, total) {
                    return;
                }
            }
            if !any {
                self.imported.unreadable.push((shown_name(path), ReadError::NoneInFolder));
            }
        }
    }

    /// Whether any of the files was meant as a replay.
    fn take_batch(&mut self, chosen: &Path, batch: Vec<Listed>) -> bool {
        let read = |(file, error): Listed| match error.map_or_else(|| read(&file), |error| Err(error.into()))
        {
            Err(error) if file != chosen && is_unrelated(&file, &error) => None,
            incoming => Some(incoming.map_err(|error| (shown_name(&file), error))),
        };
        let found: Vec<_> = batch.into_par_iter().filter_map(read).collect();
        let (any, mut setups, mut games) = (!found.is_empty(), HashSet::new(), Vec::new());
        for incoming in found {
            match incoming {
                Ok(game) => games.push((setups.insert(game.fingerprint.setup), game)),
                Err(failure) => self.imported.unreadable.push(failure),
            }
        }
        // A game whose setup is new is nobody's copy, and need not wait for those before it.
        let write_if_new = |(is_first, game): &(bool, Incoming)| {
            (*is_first && !self.by_setup.contains_key(&game.fingerprint.setup)).then(|| self.write(game))
        };
        let written: Vec<_> = games.par_iter().map(write_if_new).collect();
        for ((_, game), written) in games.into_iter().zip(written) {
            match self.take(&game, written) {
                Ok(id) => drop(self.imported.first.get_or_insert(id)),
                Err(error @ (DiskError::Io(_) | DiskError::Newer { .. })) => {
                    self.imported.unsaved = Some(error)
                }
                Err(error) => self.imported.unreadable.push((game.name, error.into())),
            }
        }
        any
    }

    fn take(
        &mut self,
        game: &Incoming,
        written: Option<Result<Item, DiskError>>,
    ) -> Result<GameId, DiskError> {
        let mut candidates = self.by_setup.get(&game.fingerprint.setup).into_iter().flatten().copied();
        let mut damage = game.opened.skipped.clone();
        let id = match candidates.find(|&place| self.is_copy(game, &self.items[place])) {
            Some(place) => {
                let unmerged = self.merge(game, place)?;
                self.imported
                    .damaged
                    .extend(unmerged.iter().map(|what| (game.name.clone(), StoredError::of(what))));
                self.imported.duplicates += 1;
                self.items[place].summary.id.clone()
            }
            None => {
                let item = written.unwrap_or_else(|| self.write(game))?;
                let id = item.summary.id.clone();
                damage = game.opened.game.damage.clone().or(damage);
                self.imported.added += 1;
                self.list(item);
                id
            }
        };
        self.imported.damaged.extend(damage.map(|damage| (game.name.clone(), damage)));
        Ok(id)
    }

    /// Whether the two have the same actions, or one has no ending and the other goes on from it.
    fn is_copy(&self, game: &Incoming, item: &Item) -> bool {
        let starts_with = |record: &Record, start: Fingerprint| {
            let entries = record.entries.get(..start.action_count);
            entries.is_some_and(|entries| Fingerprint::new(&record.setup, entries) == start)
        };
        let stored = || self.store.read::<GameFile>(file_name(&item.summary.id)).ok()?.interpret().ok();
        game.fingerprint == item.fingerprint
            || item.summary.ending.is_none() && starts_with(&game.opened.game.record, item.fingerprint)
            || game.opened.ending.is_none()
                && stored().is_some_and(|stored| starts_with(&stored.game.record, game.fingerprint))
    }

    fn write(
        &self,
        Incoming { opened: Opened { game, ending, .. }, .. }: &Incoming,
    ) -> Result<Item, DiskError> {
        let id = GameId::fresh();
        self.store.create(file_name(&id), &GameFile::new(game, *ending))?;
        let stamp = Stamp::of(&self.store.path(file_name(&id)))?;
        Ok(Item::new(id, stamp, game, *ending))
    }

    /// Returns what there was no room for.
    fn merge(&mut self, copy: &Incoming, place: usize) -> Result<Vec<Unmerged>, DiskError> {
        let (Opened { game, ending, .. }, item) = (&copy.opened, &mut self.items[place]);
        let has_more = (copy.fingerprint.action_count, game.damage.is_none())
            > (item.fingerprint.action_count, !item.summary.damaged);
        if !has_more && game.comments.is_empty() && game.study.is_empty() {
            return Ok(Vec::new());
        }
        let (name, path) = (file_name(&item.summary.id), self.store.path(file_name(&item.summary.id)));
        let (unmerged, is_changed) = self.store.update_existing(&name, |stored: &mut GameFile| {
            if has_more {
                merge::play(stored, &GameFile::new(game, *ending), &path)?;
            }
            let before = (stored.comments.clone(), stored.study.clone());
            let unmerged = merge::notes(stored, &game.comments, &game.study);
            stored.version = GameFile::VERSION;
            Ok((unmerged, has_more || (&stored.comments, &stored.study) != (&before.0, &before.1)))
        })?;
        if is_changed {
            self.imported.merged += 1;
            let stamp = Stamp::of(&path)?;
            let reading =
                refereed(&self.store.read(name)?).map_err(|_| io::Error::from(ErrorKind::InvalidData))?;
            *item = Item::new(item.summary.id.clone(), stamp, &reading.game, reading.stated);
        }
        Ok(unmerged)
    }

    fn list(&mut self, item: Item) {
        self.by_setup.entry(item.fingerprint.setup).or_default().push(self.items.len());
        self.items.push(item);
    }
}

fn read(file: &Path) -> Result<Incoming, ReadError> {
    let mut opened = import::open(file)?;
    opened.game.unfinished = None;
    let fingerprint = Fingerprint::new(&opened.game.record.setup, &opened.game.record.entries);
    Ok(Incoming { name: shown_name(file), opened, fingerprint })
}
