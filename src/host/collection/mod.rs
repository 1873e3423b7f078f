//! "My games": a folder with one RON file for each.

mod keep;

use crate::files::{
    disk::DiskFault,
    games::{Game, GameId},
    store::Store,
};

const FOLDER: &str = "replays";

#[derive(Debug, Default)]
pub struct Collection;

impl Collection {
    /// Creates or replaces. An open collection learns of it when it is opened again.
    pub fn save(store: &Store, id: &GameId, game: &Game) -> Result<(), DiskFault> {
        keep::replace(&id.path_in(&store.path(FOLDER)), game).map(drop)
    }
}
