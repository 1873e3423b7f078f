//! Lists the folder, reading only the files that the index does not know as they are.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use siguo_storage::{disk::DiskError, is_listed, store::Store};

use super::{FOLDER, Item, Stamp, index, refereed};
use crate::{
    ReadError,
    games::{GameFile, GameId},
};

pub fn scan(store: &Store) -> (Vec<Item>, Vec<(PathBuf, ReadError)>) {
    let folder = store.path(FOLDER);
    let (files, indexed) = rayon::join(|| stamped_files(&folder), || index::read(store));
    let files = match files {
        Ok(files) => files,
        Err(error) if error.is_missing() => return Default::default(),
        Err(error) => return (Vec::new(), vec![(folder, error.into())]),
    };
    let mut known: HashMap<_, _> = indexed.into_iter().map(|item| (item.summary.id.clone(), item)).collect();
    let (mut items, mut unknown, mut damaged) = (Vec::with_capacity(files.len()), Vec::new(), Vec::new());
    for (path, stamp) in files {
        match GameId::of_file(&path).and_then(|id| known.remove(&id)) {
            Some(item) if stamp.as_ref().is_ok_and(|&stamp| stamp == item.stamp) => items.push(item),
            _ => unknown.push((path, stamp)),
        }
    }
    let unchanged = items.len();
    let read = |(path, stamp): (PathBuf, io::Result<Stamp>)| {
        read_item(store, &path, stamp).map_err(|error| (path, error))
    };
    for outcome in unknown.into_par_iter().map(read).collect::<Vec<_>>() {
        match outcome {
            Ok(item) => items.push(item),
            // Another copy of the program has just deleted it.
            Err((_, ReadError::Disk(error))) if error.is_missing() => {}
            Err(failure) => damaged.push(failure),
        }
    }
    if items.len() > unchanged || !known.is_empty() {
        index::write(store, &items);
    }
    damaged.sort_by(|a, b| a.0.cmp(&b.0));
    (items, damaged)
}

/// Stamped before they are read, so that a change in between is noticed next time.
fn stamped_files(folder: &Path) -> Result<Vec<(PathBuf, io::Result<Stamp>)>, DiskError> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if is_listed(name.as_ref()) {
            let path = folder.join(name);
            let stamp = Stamp::of(&path);
            files.push((path, stamp));
        }
    }
    Ok(files)
}

fn read_item(store: &Store, path: &Path, stamp: io::Result<Stamp>) -> Result<Item, ReadError> {
    let stamp = stamp.map_err(DiskError::Io)?;
    let file: GameFile = store.load(Path::new(FOLDER).join(path.file_name().unwrap_or_default()))?;
    let reading = refereed(&file)?;
    Ok(Item::new(identify(path)?, stamp, &reading.game, reading.stated))
}

/// A name that cannot be an id, as one that is not Unicode, gives way to a fresh one.
fn identify(path: &Path) -> Result<GameId, DiskError> {
    if let Some(id) = GameId::of_file(path) {
        return Ok(id);
    }
    let id = GameId::fresh();
    fs::rename(path, id.path_in(path.parent().expect("it was found in a folder")))?;
    Ok(id)
}
