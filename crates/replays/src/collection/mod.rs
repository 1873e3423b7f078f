//! "My games": a folder with one RON file for each.

mod importing;
mod index;
mod merge;
mod scan;

use std::{
    collections::{BTreeMap, HashMap},
    io,
    io::ErrorKind,
    mem,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use index::{Item, Stamp};
use rayon::prelude::*;
use siguo_storage::{
    disk::DiskError,
    store::{Removed, Store, Stored},
};

use crate::{
    ReadError,
    digest::Digest,
    games::{COMMENT_LIMIT, Game, GameFile, GameId, Reading, Summary},
    import,
    study::{Study, Unmerged, merge_comments},
};

pub use importing::Imported;
const FOLDER: &str = "replays";

/// The folder as it was when opened. `save`, `update` and `delete` change the files; `insert`, `apply` and
/// `remove` make the same changes to this list. The default one is empty and has no folder.
#[derive(Debug, Default)]
pub struct Collection {
    store: Option<Store>,
    /// Newest first.
    games: Vec<Summary>,
    damaged: Vec<(PathBuf, ReadError)>,
}

/// What a player can change in a stored game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// By the number of moves made. An empty one is dropped.
    pub comments: BTreeMap<u32, String>,
    pub starred: bool,
    pub tags: Vec<String>,
    pub study: Study,
}

impl Annotations {
    pub fn of(game: &Game) -> Self {
        Self {
            comments: game.comments.clone(),
            starred: game.starred,
            tags: game.tags.clone(),
            study: game.study.clone(),
        }
    }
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

    /// A game that is saved again keeps the comments and the star that it was given meanwhile.
    pub fn save(store: &Store, id: &GameId, game: &Game) -> Result<(), DiskError> {
        let (name, file) = (file_name(id), GameFile::new(game, import::referee(&game.record).ending));
        let merged = |found: Result<GameFile, _>| {
            let Ok(mut stored) = found else { return Ok(file) };
            merge::play(&mut stored, &file, &store.path(&name))?;
            merge::notes(&mut stored, &file.comments, &file.study);
            Ok(stored)
        };
        store.replace(&name, merged).map(drop)
    }

    /// The actions are copied as they stand, without the referee.
    pub fn update(
        store: &Store,
        id: &GameId,
        change: impl FnOnce(&mut Annotations),
    ) -> Result<(), DiskError> {
        store.update_existing(file_name(id), |file: &mut GameFile| {
            let mut notes = Annotations {
                comments: mem::take(&mut file.comments),
                starred: file.starred,
                tags: mem::take(&mut file.tags),
                study: mem::take(&mut file.study),
            };
            change(&mut notes);
            notes.comments.retain(|_, text| !text.is_empty());
            if notes
                .comments
                .values()
                .chain(notes.study.texts())
                .any(|text| text.chars().count() > COMMENT_LIMIT)
            {
                return Err(DiskError::TextTooLong { limit: COMMENT_LIMIT });
            }
            Annotations {
                comments: file.comments,
                starred: file.starred,
                tags: file.tags,
                study: file.study,
            } = notes;
            file.version = GameFile::VERSION;
            Ok(())
        })
    }

    /// Makes in the file the changes that led from `before` to `after`, and leaves alone what another window
    /// has written meanwhile. Returns what there was no room for.
    pub fn carry_over(
        store: &Store,
        id: &GameId,
        before: &Annotations,
        after: &Annotations,
    ) -> Result<Vec<Unmerged>, DiskError> {
        let mut unmerged = Vec::new();
        Self::update(store, id, |notes| {
            unmerged = merge_comments(&mut notes.comments, &before.comments, &after.comments);
            unmerged.extend(notes.study.merge(&before.study, &after.study));
        })?;
        Ok(unmerged)
    }

    pub fn delete(store: &Store, id: &GameId) -> Result<Removed, DiskError> {
        store.remove(file_name(id))
    }

    pub fn insert(&mut self, summary: Summary) {
        self.remove(&summary.id);
        let place = self.games.partition_point(|game| age(game) > age(&summary));
        self.games.insert(place, summary);
    }

    /// The list holds no comments, so only the star and the tags show.
    pub fn apply(&mut self, id: &GameId, change: impl FnOnce(&mut Annotations)) {
        if let Some(game) = self.games.iter_mut().find(|game| game.id == *id) {
            let mut notes =
                Annotations { starred: game.starred, tags: game.tags.clone(), ..Annotations::default() };
            change(&mut notes);
            game.starred = notes.starred;
            game.tags = notes.tags;
        }
    }

    pub fn remove(&mut self, id: &GameId) -> Option<Summary> {
        self.games.iter().position(|game| game.id == *id).map(|place| self.games.remove(place))
    }

    pub fn contains(store: &Store, id: &GameId) -> bool {
        store.path(file_name(id)).is_file()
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
        Self::read(self.store()?, id)
    }

    /// The same, without listing the folder.
    pub fn read(store: &Store, id: &GameId) -> Result<Game, ReadError> {
        Ok(refereed(&store.load(file_name(id))?)?.game)
    }

    /// Reads every one of these games that can be read. `go_on` may call it off.
    pub fn digests(
        store: &Store,
        ids: Vec<GameId>,
        go_on: impl Fn(usize) -> bool + Sync,
    ) -> HashMap<GameId, Digest> {
        let done = AtomicUsize::new(0);
        let digest = |id: GameId| {
            go_on(done.fetch_add(1, Relaxed)).then_some(())?;
            let game = store.read::<GameFile>(file_name(&id)).ok()?.interpret().ok()?.game;
            Some((id, Digest::of(&game)))
        };
        ids.into_par_iter().filter_map(digest).collect()
    }

    fn store(&self) -> Result<&Store, DiskError> {
        self.store.as_ref().ok_or_else(|| io::Error::from(ErrorKind::NotFound).into())
    }
}

fn file_name(id: &GameId) -> PathBuf {
    id.path_in(Path::new(FOLDER))
}

fn refereed(file: &GameFile) -> Result<Reading, ReadError> {
    let mut reading = file.interpret()?;
    import::judge(&mut reading);
    Ok(reading)
}

fn age(game: &Summary) -> (i64, &GameId) {
    (game.date, &game.id)
}
