//! Brings files and folders into the collection.

use std::{
    collections::{HashMap, hash_map::Entry},
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{Collection, FOLDER, Item, Stamp, index, keep, scan::scan};
use crate::{
    files::{
        Listed, ReadError,
        disk::{self, DiskFault},
        games::{Damage, Fingerprint, GameId},
        is_bystander, list_all, shown_name,
    },
    host::import::{self, Opened},
};

/// Files that are read, and then written, side by side. A cancel takes effect between batches.
const BATCH: usize = 32;

/// `damaged` and `unreadable` come with their file's name.
#[derive(Debug, Default)]
pub struct Imported {
    pub added: usize,
    /// Games that were known, or that came twice.
    pub duplicates: usize,
    /// Those among the added that are kept up to their damage.
    pub damaged: Vec<(String, Damage)>,
    pub unreadable: Vec<(String, ReadError)>,
    /// Why the import stopped early.
    pub unsaved: Option<DiskFault>,
    /// The first game met, new or duplicate.
    pub first: Option<GameId>,
}

struct Run {
    folder: PathBuf,
    items: Vec<Item>,
    known: HashMap<Fingerprint, GameId>,
    imported: Imported,
}

impl Collection {
    /// Reads files, and folders to any depth. `go_on` hears of files done and their total, which grows
    /// while folders are listed. When it says no, what was added so far stays.
    pub fn import(&mut self, paths: &[PathBuf], go_on: impl FnMut(usize, usize) -> bool) -> Imported {
        let store = match self.store() {
            Ok(store) => store.clone(),
            Err(fault) => return Imported { unsaved: Some(fault), ..Imported::default() },
        };
        // Games may have come and gone since the list was opened.
        let (items, damaged) = scan(&store);
        let known = items.iter().map(|item| (item.fingerprint, item.summary.id.clone())).collect();
        let mut run = Run { folder: store.path(FOLDER), items, known, imported: Imported::default() };
        run.take_all(paths, go_on);
        let Run { items, mut imported, .. } = run;
        imported.first.take_if(|first| items.iter().all(|item| item.summary.id != *first));
        if imported.added > 0 {
            index::write(&store, &items);
        }
        *self = Self::listing(&store, items, damaged);
        imported
    }
}

impl Run {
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
        let read =
            |(file, fault): Listed| match fault.map_or_else(|| prepare(&file), |fault| Err(fault.into())) {
                Err(error) if file != chosen && is_bystander(&file, &error) => None,
                prepared => Some((shown_name(&file), prepared)),
            };
        let found: Vec<_> = batch.into_par_iter().filter_map(read).collect();
        let (any, mut fresh) = (!found.is_empty(), Vec::new());
        for (name, prepared) in found {
            match prepared {
                Ok(prepared) => fresh.extend(self.admit(prepared.fingerprint).map(|id| (name, id, prepared))),
                Err(error) => self.imported.unreadable.push((name, error)),
            }
        }
        let write = |(name, id, prepared): (String, GameId, Prepared)| {
            let path = id.path_in(&self.folder);
            disk::write(&path, prepared.ron.as_bytes())?;
            let Opened { game, ending, .. } = prepared.opened;
            Ok((Item::new(id, Stamp::of(&path)?, &game, ending), game.damage.map(|damage| (name, damage))))
        };
        for written in fresh.into_par_iter().map(write).collect::<Vec<Result<_, DiskFault>>>() {
            match written {
                Ok((item, damage)) => {
                    self.items.push(item);
                    self.imported.added += 1;
                    self.imported.damaged.extend(damage);
                }
                Err(fault) => self.imported.unsaved = Some(fault),
            }
        }
        any
    }

    /// An id for a game that is new.
    fn admit(&mut self, fingerprint: Fingerprint) -> Option<GameId> {
        let entry = self.known.entry(fingerprint);
        let is_new = matches!(entry, Entry::Vacant(_));
        let id = entry.or_insert_with(GameId::fresh);
        self.imported.first.get_or_insert_with(|| id.clone());
        self.imported.duplicates += usize::from(!is_new);
        is_new.then(|| id.clone())
    }
}

struct Prepared {
    opened: Opened,
    fingerprint: Fingerprint,
    ron: String,
}

fn prepare(file: &Path) -> Result<Prepared, ReadError> {
    let mut opened = import::open(file)?;
    opened.game.unfinished = None;
    let ron = keep::spell(&opened.game, opened.ending)?;
    Ok(Prepared { fingerprint: Fingerprint::of(&opened.game.record), opened, ron })
}
