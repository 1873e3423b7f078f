//! The RON file of a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Damage, Game, Player, action_line, unfinished::UnfinishedFile};
use crate::{
    files::store::{self, Stored},
    rules::{Ending, Rules, Seat},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameFile {
    pub version: u32,
    #[serde(default, with = "super::result")]
    pub result: Option<Ending>,
    #[serde(default)]
    pub date: i64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub owner: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub source: String,
    #[serde(default)]
    pub starred: bool,
    #[serde(default)]
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<Damage>,
    pub rules: Rules,
    pub first: Seat,
    pub players: BTreeMap<Seat, Player>,
    pub layouts: BTreeMap<Seat, Vec<String>>,
    #[serde(default)]
    pub comments: BTreeMap<u32, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<UnfinishedFile>,
    /// Last, so that a file that is cut short loses nothing else.
    pub actions: Vec<String>,
}

impl Stored for GameFile {
    const VERSION: u32 = 1;
    const UNFOLDED: usize = 3;
}

pub fn to_ron(game: &Game, ending: Option<Ending>) -> String {
    let setup = game.record.setup;
    let rows = |seat| Some((seat, setup.layouts[seat]?.to_string().lines().map(String::from).collect()));
    store::to_ron(&GameFile {
        version: GameFile::VERSION,
        result: ending,
        date: game.date,
        owner: game.owner.clone(),
        source: game.source.clone(),
        starred: game.starred,
        assisted: game.assisted,
        damage: game.damage.clone(),
        rules: setup.rules,
        first: setup.first,
        players: game.players.iter().filter_map(|(seat, player)| Some((seat, player.clone()?))).collect(),
        layouts: Seat::ALL.into_iter().filter_map(rows).collect(),
        comments: game.comments.clone(),
        unfinished: game.unfinished.as_ref().map(UnfinishedFile::of),
        actions: game.record.entries.iter().copied().map(action_line::write).collect(),
    })
}
