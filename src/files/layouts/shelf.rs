//! "My layouts": a folder with one RON file for each.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::{Card, LayoutFileError, ShelfId, card, own, reader, to_ron};
use crate::files::{
    disk::{self, DiskFault},
    is_listed,
    store::Store,
};

const FOLDER: &str = "layouts";

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: ShelfId,
    pub card: Card,
}

#[derive(Debug)]
pub struct Shelf {
    folder: PathBuf,
    /// In order of id.
    items: Vec<Item>,
    damaged: Vec<(PathBuf, LayoutFileError)>,
}

impl Shelf {
    pub fn open(store: &Store) -> Self {
        let mut shelf = Self { folder: store.path(FOLDER), items: Vec::new(), damaged: Vec::new() };
        match shelf.load_all() {
            Err(fault) if !fault.is_missing() => shelf.damaged.push((shelf.folder.clone(), fault.into())),
            _ => {}
        }
        shelf.items.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        shelf.damaged.sort_by(|a, b| a.0.cmp(&b.0));
        shelf
    }

    fn load_all(&mut self) -> Result<(), DiskFault> {
        // Listed first, since loading may rename a file.
        for entry in fs::read_dir(&self.folder)?.collect::<io::Result<Vec<_>>>()? {
            let path = entry.path();
            if is_listed(entry.file_name().as_ref()) && path.is_file() {
                match load(&path).and_then(|card| Ok(Item { id: identify(&path)?, card })) {
                    Ok(item) => self.items.push(item),
                    Err(error) => self.damaged.push((path, error)),
                }
            }
        }
        Ok(())
    }

    /// One layout, without opening the rest.
    pub fn load_one(store: &Store, id: &ShelfId) -> Option<Card> {
        load(&id.path_in(&store.path(FOLDER))?).ok()
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn get(&self, id: &ShelfId) -> Option<&Card> {
        self.position(id).ok().map(|index| &self.items[index].card)
    }

    /// Files that could not be loaded. They are left where they are.
    pub fn damaged(&self) -> &[(PathBuf, LayoutFileError)] {
        &self.damaged
    }

    pub fn add(&mut self, card: Card) -> Result<ShelfId, DiskFault> {
        let id = ShelfId::fresh();
        self.put(&id, card).map(|()| id)
    }

    /// Creates or replaces. It stamps nothing, so it also undoes [`Self::remove`].
    pub fn put(&mut self, id: &ShelfId, card: Card) -> Result<(), DiskFault> {
        let path = self.path(id)?;
        own::save(&path, &to_ron(&card), load(&path))?;
        self.damaged.retain(|(damaged, _)| *damaged != path);
        match self.position(id) {
            Ok(index) => self.items[index].card = card,
            Err(index) => self.items.insert(index, Item { id: id.clone(), card }),
        }
        Ok(())
    }

    pub fn remove(&mut self, id: &ShelfId) -> Result<Card, DiskFault> {
        let index = self.position(id).map_err(|_| io::Error::from(ErrorKind::NotFound))?;
        match fs::remove_file(self.path(id)?) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(self.items.remove(index).card),
        }
    }

    fn position(&self, id: &ShelfId) -> Result<usize, usize> {
        self.items.binary_search_by(|item| item.id.cmp(id))
    }

    fn path(&self, id: &ShelfId) -> io::Result<PathBuf> {
        id.path_in(&self.folder).ok_or_else(|| ErrorKind::InvalidFilename.into())
    }
}

fn load(path: &Path) -> Result<Card, LayoutFileError> {
    let found = card::from_ron(&disk::read(path, own::LIMIT_MIB)?)?;
    let mut card = found.map_err(|bad| LayoutFileError::Bad(bad.into()))?;
    if card.name.is_empty() && ShelfId::of_file(path).is_some_and(|id| !id.is_ours()) {
        card.name = reader::stem(path);
    }
    Ok(card)
}

/// A name that is not Unicode, as from an old archive, cannot be stored as an id, so its file gets a new one.
fn identify(path: &Path) -> Result<ShelfId, DiskFault> {
    if let Some(id) = ShelfId::of_file(path) {
        return Ok(id);
    }
    let id = ShelfId::fresh();
    fs::rename(path, path.parent().and_then(|folder| id.path_in(folder)).expect("a fresh id is plain"))?;
    Ok(id)
}
