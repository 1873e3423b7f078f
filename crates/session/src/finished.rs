//! A finished game's way into the collection and the career.

use std::path::PathBuf;

use siguo_career::{Award, Profile};
use siguo_replays::{
    Collection, games,
    games::{Game, GameId},
};
use siguo_rules::{Defeat, Ending, Seat};
use siguo_storage::{disk, disk::DiskError, store::Store};

use super::journal::{Change, Journal};

pub fn saves_folder(store: &Store) -> PathBuf {
    store.path("saves")
}

/// A game that is over, and what came of it.
#[derive(Clone, Debug)]
pub struct Conclusion {
    /// Its name in the collection, or `None` if it could not be kept.
    pub id: Option<GameId>,
    pub game: Game,
    pub award: Option<Award>,
}

/// Several players may share one data folder, so each has a replay of their own.
pub fn replay_id(game: u64, seat: Option<Seat>) -> GameId {
    format!("{game:016x}-{}", seat.map_or("watched", Seat::word)).try_into().expect("the name is plain")
}

pub struct Outcome {
    pub conclusion: Conclusion,
    pub error: Option<DiskError>,
    /// Nothing is lost if the program stops now.
    pub is_safe: bool,
}

/// Collects and credits a game. Until both are done it waits among the saves. Every step may be repeated.
/// Practice that was broken off leaves nothing behind.
pub fn store(store: &Store, id: &GameId, game: Game, ending: Ending) -> Outcome {
    if game.practice && matches!(ending, Ending::Void { .. } | Ending::Won { cause: Defeat::Left, .. }) {
        return Outcome {
            conclusion: Conclusion { id: None, game, award: None },
            error: None,
            is_safe: true,
        };
    }
    let path = id.path_in(&saves_folder(store));
    let is_waiting = disk::write(&path, games::to_ron(&game, Some(ending)).as_bytes()).is_ok();
    // A second try must not undo the player's comments.
    let collected = if Collection::contains(store, id) { Ok(()) } else { Collection::save(store, id, &game) };
    let credited =
        siguo_career::credit(id, &game, ending).map(|credit| Profile::credit(store, credit)).transpose();
    let is_done = collected.is_ok() && credited.is_ok();
    if is_done {
        let _ = Journal::at(path, true).apply(Change::Remove);
    }
    let (award, credit_error) = match credited {
        Ok(award) => (award, None),
        Err(error) => (None, Some(error)),
    };
    let conclusion = Conclusion { id: collected.is_ok().then(|| id.clone()), game, award };
    Outcome { conclusion, error: credit_error.or(collected.err()), is_safe: is_done || is_waiting }
}
