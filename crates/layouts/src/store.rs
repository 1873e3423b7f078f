//! "My layouts": a folder with one RON file for each.

use std::{
    fs, io,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use siguo_storage::{
    disk::DiskError,
    is_listed,
    store::{Removed, Store},
};

use super::{InvalidLayout, LayoutFileError, LayoutId, SavedLayout, reader, ron_file::LayoutFile};

const FOLDER: &str = "layouts";

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub id: LayoutId,
    pub saved: SavedLayout,
}

/// The folder as it was when opened. `create`, `update` and `delete` change the files;
/// `insert`, `apply` and `remove` make the same changes to this list.
#[derive(Debug)]
pub struct LayoutStore {
    store: Store,
    /// In order of id.
    items: Vec<Item>,
    damaged: Vec<(PathBuf, LayoutFileError)>,
}

impl LayoutStore {
    pub fn open(store: &Store) -> Self {
        let mut layouts = Self { store: store.clone(), items: Vec::new(), damaged: Vec::new() };
        match layouts.load_all() {
            Err(error) if !error.is_missing() => layouts.damaged.push((store.path(FOLDER), error.into())),
            _ => {}
        }
        layouts.items.sort_unstable_by(|a, b| a.id.cmp(&b.id));
        layouts.damaged.sort_by(|a, b| a.0.cmp(&b.0));
        layouts
    }

    fn load_all(&mut self) -> Result<(), DiskError> {
        // Listed first, since loading may rename a file.
        for entry in fs::read_dir(self.store.path(FOLDER))?.collect::<io::Result<Vec<_>>>()? {
            let (path, name) = (entry.path(), Path::new(FOLDER).join(entry.file_name()));
            if is_listed(entry.file_name().as_ref()) && path.is_file() {
                match load(&self.store, &name).and_then(|saved| Ok(Item { id: identify(&path)?, saved })) {
                    Ok(item) => self.items.push(item),
                    // Another copy of the program has just deleted it.
                    Err(LayoutFileError::Disk(error)) if error.is_missing() => {}
                    Err(error) => self.damaged.push((path, error)),
                }
            }
        }
        Ok(())
    }

    /// One layout, without opening the rest.
    pub fn load_one(store: &Store, id: &LayoutId) -> Option<SavedLayout> {
        load(store, &file_name(id).ok()?).ok()
    }

    /// A layout that has the id already stays as it is.
    pub fn create(store: &Store, id: &LayoutId, saved: &SavedLayout) -> Result<(), DiskError> {
        store.create(file_name(id)?, &LayoutFile::new(saved))
    }

    pub fn update(
        store: &Store,
        id: &LayoutId,
        change: impl FnOnce(&mut SavedLayout),
    ) -> Result<(), DiskError> {
        let name = file_name(id)?;
        store.update_existing(&name, |file| {
            let mut saved = interpret(file, &name).map_err(|_| io::Error::from(ErrorKind::InvalidData))?;
            change(&mut saved);
            *file = LayoutFile::new(&saved);
            Ok(())
        })
    }

    pub fn delete(store: &Store, id: &LayoutId) -> Result<Removed, DiskError> {
        store.remove(file_name(id)?)
    }

    /// Creates and inserts.
    pub fn add(&mut self, saved: SavedLayout) -> Result<LayoutId, DiskError> {
        let id = LayoutId::fresh();
        Self::create(&self.store, &id, &saved)?;
        self.insert(id.clone(), saved);
        Ok(id)
    }

    pub fn insert(&mut self, id: LayoutId, saved: SavedLayout) {
        match self.position(&id) {
            Ok(index) => self.items[index].saved = saved,
            Err(index) => self.items.insert(index, Item { id, saved }),
        }
    }

    pub fn apply(&mut self, id: &LayoutId, change: impl FnOnce(&mut SavedLayout)) {
        if let Ok(index) = self.position(id) {
            change(&mut self.items[index].saved);
        }
    }

    pub fn remove(&mut self, id: &LayoutId) -> Option<SavedLayout> {
        self.position(id).ok().map(|index| self.items.remove(index).saved)
    }

    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn get(&self, id: &LayoutId) -> Option<&SavedLayout> {
        self.position(id).ok().map(|index| &self.items[index].saved)
    }

    /// Files that give no layout. They are left where they are.
    pub fn damaged(&self) -> &[(PathBuf, LayoutFileError)] {
        &self.damaged
    }

    fn position(&self, id: &LayoutId) -> Result<usize, usize> {
        self.items.binary_search_by(|item| item.id.cmp(id))
    }
}

fn file_name(id: &LayoutId) -> io::Result<PathBuf> {
    id.path_in(FOLDER.as_ref()).ok_or_else(|| ErrorKind::InvalidFilename.into())
}

fn load(store: &Store, name: &Path) -> Result<SavedLayout, LayoutFileError> {
    let invalid = |invalid| LayoutFileError::InvalidLayout(InvalidLayout { line: None, ..invalid }.into());
    interpret(&store.load(name)?, name).map_err(invalid)
}

fn interpret(file: &LayoutFile, name: &Path) -> Result<SavedLayout, InvalidLayout> {
    let mut saved = file.interpret()?;
    if saved.name.is_empty() && LayoutId::of_file(name).is_some_and(|id| !id.is_ours()) {
        saved.name = reader::stem(name);
    }
    Ok(saved)
}

/// A name that is not Unicode, as from an old archive, cannot be stored as an id, so its file gets a new one.
fn identify(path: &Path) -> Result<LayoutId, DiskError> {
    if let Some(id) = LayoutId::of_file(path) {
        return Ok(id);
    }
    let id = LayoutId::fresh();
    fs::rename(path, path.parent().and_then(|folder| id.path_in(folder)).expect("a fresh id is plain"))?;
    Ok(id)
}
