//! Where a client's finished games go.

use std::path::PathBuf;

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};
use siguo_protocol::{Commitment, DealId};
use siguo_replays::{
    Collection, games,
    games::{Game, GameId, Player},
};
use siguo_rules::{BySeat, Defeat, Ending, Layout, Rules, Seat};
use siguo_storage::{disk, disk::DiskError, store::Store};

use crate::journal::{Change, Journal, JournalFile};

/// Both of its steps may be repeated without harm.
pub trait Archive: Send + Sync {
    fn keep(&self, id: &GameId, game: &Game, ending: Ending) -> Kept;

    /// The player has walked away from a game without its result. That result may still come later.
    fn forfeit(&self, _: &Stake) -> Result<(), DiskError> {
        Ok(())
    }
}

/// It keeps only the replays.
impl Archive for Store {
    fn keep(&self, id: &GameId, game: &Game, ending: Ending) -> Kept {
        collect(self, id, game, ending, || Ok(()))
    }
}

/// What has come of keeping a game.
pub struct Kept {
    pub is_collected: bool,
    /// Nothing is lost if the program stops now.
    pub is_safe: bool,
    pub error: Option<DiskError>,
}

/// A running game at someone's table, as far as one of its players knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stake {
    pub game: DealId,
    pub seat: Seat,
    pub rules: Rules,
    pub players: BySeat<Option<Player>>,
    /// The player's own, unless it is a flip game.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        serialize_with = "write_bare",
        deserialize_with = "read_bare"
    )]
    pub army: Option<Layout>,
    /// As they were first told.
    pub commitments: BySeat<Option<Commitment>>,
    /// The player has been defeated, and so may leave freely.
    pub is_out: bool,
    /// It is the host that went away.
    pub is_excused: bool,
}

/// An army is stored without a `Some` around it.
fn write_bare<S: Serializer>(army: &Option<Layout>, serializer: S) -> Result<S::Ok, S::Error> {
    army.as_ref().map_or(Err(Error::custom("no army")), |army| army.serialize(serializer))
}

fn read_bare<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Layout>, D::Error> {
    Layout::deserialize(deserializer).map(Some)
}

impl Stake {
    pub fn replay_id(&self) -> GameId {
        replay_id(self.game, Some(self.seat))
    }
}

pub(crate) fn saves_folder(store: &Store) -> PathBuf {
    store.path("saves")
}

/// Several players may share one data folder, so each has a replay of their own.
pub(crate) fn replay_id(game: DealId, seat: Option<Seat>) -> GameId {
    format!("{:016x}-{}", game.0, seat.map_or("watched", Seat::word)).try_into().expect("the name is plain")
}

/// Adds a game to the collection, and does `also`. Until both have worked it waits among the saves.
/// Practice that was broken off leaves nothing behind.
pub fn collect(
    store: &Store,
    id: &GameId,
    game: &Game,
    ending: Ending,
    also: impl FnOnce() -> Result<(), DiskError>,
) -> Kept {
    // A game played on from a replay is always assisted; one from a chosen seed is not.
    if game.practice
        && game.assisted
        && matches!(ending, Ending::Void { .. } | Ending::Won { cause: Defeat::Left, .. })
    {
        return Kept { is_collected: false, is_safe: true, error: None };
    }
    let path = id.path_in(&saves_folder(store));
    let is_waiting = disk::write(&path, games::to_ron(game, Some(ending)).as_bytes()).is_ok();
    // A second try must not undo the player's comments.
    let collected = if Collection::contains(store, id) { Ok(()) } else { Collection::save(store, id, game) };
    let is_collected = collected.is_ok();
    let error = also().err().or(collected.err());
    if error.is_none() {
        let _ = JournalFile::at(path).with_own_lock().apply(Change::Remove);
    }
    Kept { is_collected, is_safe: error.is_none() || is_waiting, error }
}
