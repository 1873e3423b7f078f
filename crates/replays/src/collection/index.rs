//! A cache of what the files say, so that a long list opens at once. The files are the truth.

use std::{fs, io, path::Path, time::UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use siguo_rules::Ending;
use siguo_storage::{disk, store::Store};

use crate::games::{Fingerprint, Game, GameId, Summary};

const FILE: &str = "replays-index.json";
const VERSION: u32 = 4;
/// Room for about half a million games.
const LIMIT_MIB: u64 = 256;

/// A file's size and time of change. An item counts only while its file still has this stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(u64, u64);

impl Stamp {
    pub fn of(path: &Path) -> io::Result<Self> {
        let file = fs::metadata(path)?;
        if !file.is_file() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let changed = file.modified()?.duration_since(UNIX_EPOCH).unwrap_or_else(|before| before.duration());
        Ok(Self(file.len(), changed.as_nanos() as u64))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Item {
    pub stamp: Stamp,
    pub fingerprint: Fingerprint,
    pub summary: Summary,
}

impl Item {
    pub fn new(id: GameId, stamp: Stamp, game: &Game, ending: Option<Ending>) -> Self {
        Self {
            stamp,
            fingerprint: Fingerprint::new(&game.record.setup, &game.record.entries),
            summary: Summary::of(id, game, ending),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Index<Items> {
    version: u32,
    games: Items,
}

/// Empty if it is missing, damaged or another release's.
pub fn read(store: &Store) -> Vec<Item> {
    let text = disk::read(&store.path(FILE), LIMIT_MIB).ok().and_then(|bytes| String::from_utf8(bytes).ok());
    let index = text.and_then(|text| serde_json::from_str::<Index<Vec<Item>>>(&text).ok());
    index.filter(|index| index.version == VERSION).map(|index| index.games).unwrap_or_default()
}

pub fn write(store: &Store, games: &[Item]) {
    let bytes = serde_json::to_vec(&Index { version: VERSION, games }).expect("items are plain data");
    // Without it, the next opening is only slower.
    let _ = disk::write(&store.path(FILE), &bytes);
}
