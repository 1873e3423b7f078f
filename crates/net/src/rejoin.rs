//! What it takes to get back to a network table after the program has stopped.

use std::{
    cmp::Reverse,
    fs,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};
use siguo_protocol::{DealId, TableId, Ticket};
use siguo_replays::games::{GameId, marks};
use siguo_session::{Membership, Stake, secret};
use siguo_storage::{
    disk,
    disk::DiskError,
    is_listed,
    lock::Lock,
    store,
    store::{RonError, Store, Stored},
};

use super::{invitation::Invitation, server::Reach};

const FOLDER: &str = "visits";
/// Guests may still be waiting at a table that was in use this lately.
const LATELY: Duration = Duration::from_secs(30 * 60);

#[derive(Clone, Serialize, Deserialize)]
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
struct RecordFile {
    version: u32,
    place: Place,
    ticket: Ticket,
    table: Option<TableId>,
    #[serde(default)]
    stake: Option<Stake>,
    marks: Option<(DealId, marks::MarksFile)>,
}

impl Stored for RecordFile {
    const VERSION: u32 = 2;
    const UNFOLDED: usize = 1;
}

pub struct RejoinRecord {
    file: RecordFile,
    path: PathBuf,
    lock: Option<Lock>,
}

impl RejoinRecord {
    pub(super) fn new(store: &Store, place: Place) -> Self {
        let ticket = secret::ticket();
        let file =
            RecordFile { version: RecordFile::VERSION, place, ticket, table: None, stake: None, marks: None };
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
            match store::recover(&path, &disk::read(&path, 1).ok()?) {
                Ok(file) => return Some(Self { file, path, lock }),
                Err(RonError::Newer { .. }) => {}
                Err(_) => drop(disk::set_aside(&path)),
            }
            None
        })
    }

    pub fn latest(store: &Store) -> Option<Self> {
        Self::idle(store).find(|record| record.is_hosted() || record.invitation().is_some())
    }

    /// The games that this player's programs have walked away from, and not gone back to.
    pub fn deserted_games(store: &Store) -> Vec<Stake> {
        Self::idle(store).filter_map(|record| record.file.stake).filter(|stake| !stake.is_excused).collect()
    }

    pub(super) fn to(store: &Store, wanted: &Invitation) -> Option<Self> {
        Self::idle(store).find(|record| {
            record.invitation().is_some_and(|known| known.host == wanted.host)
                && wanted.table.is_none_or(|table| record.file.table == Some(table))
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
        let files = walkdir::WalkDir::new(self.server_folder()).into_iter().flatten();
        let changed = files.filter_map(|entry| entry.metadata().ok()?.modified().ok()).max();
        changed.is_some_and(|changed| SystemTime::now().duration_since(changed).unwrap_or_default() < LATELY)
    }

    pub(super) fn server_folder(&self) -> PathBuf {
        self.path.with_extension("hall")
    }

    pub(super) fn place(&self) -> &Place {
        &self.file.place
    }

    pub(super) fn membership(&self) -> Membership {
        let RecordFile { ticket, table, ref stake, ref marks, .. } = self.file;
        Membership { ticket, table, stake: stake.clone(), marks: marks.clone(), club_secret: None }
    }

    /// Without a table to return to, the file is removed.
    pub(super) fn save(&mut self, membership: &Membership) -> Result<(), DiskError> {
        let Membership { ticket, table, stake, marks, .. } = membership.clone();
        let place = self.file.place.clone();
        self.file = RecordFile { version: RecordFile::VERSION, place, ticket, table, stake, marks };
        if table.is_none() {
            let _ = fs::remove_file(&self.path);
            let _ = fs::remove_file(self.path.with_extension("lock"));
            self.lock = None;
            return Ok(());
        }
        if self.lock.is_none() {
            self.lock = Some(Lock::take(&self.path, Duration::ZERO)?);
            self.path.parent().into_iter().for_each(disk::make_private);
        }
        disk::write(&self.path, store::to_ron(&self.file).as_bytes())
    }
}
