//! What it takes to get back to a network table after the program has stopped.

use std::{
    cmp::Reverse,
    fs,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};

use crate::{
    files::{
        disk::{self, DiskFault},
        games::{GameId, marks},
        is_listed,
        lock::Lock,
        store::{self, RonFault, Store, Stored},
    },
    host::hall::Reach,
    net::{self, Invitation, TableId, Ticket},
};

const FOLDER: &str = "visits";
/// Guests may still be waiting at a table that was in use this lately.
const LATELY: Duration = Duration::from_secs(30 * 60);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Place {
    /// By its invitation.
    Elsewhere(String),
    Here {
        reach: Reach,
        announced: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct VisitFile {
    version: u32,
    pub place: Place,
    pub ticket: Ticket,
    pub table: Option<TableId>,
    /// The last game whose replay has been kept.
    pub settled: Option<u64>,
    /// With the game that they were made in.
    pub marks: Option<(u64, marks::Spelt)>,
}

impl Stored for VisitFile {
    const VERSION: u32 = 1;
    const UNFOLDED: usize = 1;
}

pub struct Visit {
    pub(super) file: VisitFile,
    path: PathBuf,
    lock: Option<Lock>,
}

impl Visit {
    pub(super) fn new(store: &Store, place: Place) -> Self {
        let ticket = Ticket(net::secret());
        let file =
            VisitFile { version: VisitFile::VERSION, place, ticket, table: None, settled: None, marks: None };
        Self { file, path: GameId::fresh().path_in(&store.path(FOLDER)), lock: None }
    }

    /// Those that no running program has, the latest first. A damaged file is set aside.
    fn idle(store: &Store) -> impl Iterator<Item = Self> {
        let entries = fs::read_dir(store.path(FOLDER)).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> =
            entries.filter(|entry| is_listed(entry.file_name().as_ref())).map(|entry| entry.path()).collect();
        paths.sort_by_key(|path| Reverse(path.clone()));
        paths.into_iter().filter_map(|path| {
            let lock = Some(Lock::take(&path, Duration::ZERO).ok()?);
            match store::from_ron(&disk::read(&path, 1).ok()?) {
                Ok(file) => return Some(Self { file, path, lock }),
                Err(RonFault::Newer { .. }) => {}
                Err(_) => drop(disk::set_aside(&path)),
            }
            None
        })
    }

    pub fn latest(store: &Store) -> Option<Self> {
        Self::idle(store).find(|visit| visit.is_hosted() || visit.invitation().is_some())
    }

    pub(super) fn to(store: &Store, wanted: &Invitation) -> Option<Self> {
        Self::idle(store).find(|visit| {
            visit.invitation().is_some_and(|known| known.host == wanted.host)
                && wanted.table.is_none_or(|table| visit.file.table == Some(table))
        })
    }

    pub(super) fn invitation(&self) -> Option<Invitation> {
        if let Place::Elsewhere(text) = &self.file.place { text.parse().ok() } else { None }
    }

    pub fn is_hosted(&self) -> bool {
        matches!(self.file.place, Place::Here { .. })
    }

    /// A table of the player's own, at which guests may be waiting.
    pub fn is_awaited(&self) -> bool {
        let files = walkdir::WalkDir::new(self.hall_folder()).into_iter().flatten();
        let changed = files.filter_map(|entry| entry.metadata().ok()?.modified().ok()).max();
        changed.is_some_and(|changed| SystemTime::now().duration_since(changed).unwrap_or_default() < LATELY)
    }

    pub(super) fn hall_folder(&self) -> PathBuf {
        self.path.with_extension("hall")
    }

    pub(super) fn save(&mut self) -> Result<(), DiskFault> {
        if self.lock.is_none() {
            self.lock = Some(Lock::take(&self.path, Duration::ZERO)?);
            self.path.parent().into_iter().for_each(disk::make_private);
        }
        disk::write(&self.path, store::to_ron(&self.file).as_bytes())
    }

    pub(super) fn forget(&mut self) {
        self.file.table = None;
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
        self.lock = None;
    }
}
