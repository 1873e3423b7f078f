//! A game in brief, for a list.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Game, GameId, Player, action_line::Deed};
use crate::rules::{BySeat, Ending, Record, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub date: i64,
    pub players: BySeat<Option<Player>>,
    pub owner: String,
    pub source: String,
    pub rules: Rules,
    #[serde(with = "super::result")]
    pub ending: Option<Ending>,
    pub moves: u32,
    pub starred: bool,
    pub damaged: bool,
}

impl Summary {
    pub fn of(id: GameId, game: &Game, ending: Option<Ending>) -> Self {
        Self {
            id,
            date: game.date,
            players: game.players.clone(),
            owner: game.owner.clone(),
            source: game.source.clone(),
            rules: game.record.setup.rules,
            ending,
            moves: game.record.entries.iter().filter(|entry| entry.action.step().is_some()).count() as u32,
            starred: game.starred,
            damaged: game.damage.is_some(),
        }
    }
}

/// The same for the same play, whatever its names, times and comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// FNV-1a of the game as it is spelt, since the standard hasher may change between releases.
    pub fn of(record: &Record) -> Self {
        let mut text = serde_json::to_string(&record.setup.rules).expect("rules are plain data");
        text.extend(record.setup.layouts.0.iter().flatten().map(ToString::to_string));
        for &entry in &record.entries {
            write!(text, ",{}", Deed(entry)).expect("a string takes any text");
        }
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        Self(text.bytes().fold(0xCBF2_9CE4_8422_2325, mix))
    }
}
