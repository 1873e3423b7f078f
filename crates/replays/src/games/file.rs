//! The RON file of a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use siguo_layouts::read_rows;
use siguo_rules::{Ending, Rules, Seat, Spoken, UnknownWord, flip::Shuffle};
use siguo_storage::{
    store,
    store::{Loss, Stored},
};

use super::{Game, Player, StoredError, action_line, unfinished::UnfinishedFile};
use crate::{REPLAY_LIMIT_MIB, study::Study};

#[derive(Clone, Serialize, Deserialize)]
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(default)]
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hurried: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damage: Option<StoredError>,
    pub rules: Rules,
    pub first: Seat,
    #[serde(default)]
    pub players: BTreeMap<Seat, Player>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub layouts: BTreeMap<Seat, Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shuffle: Option<Shuffle>,
    #[serde(default)]
    pub comments: BTreeMap<u32, String>,
    #[serde(default, skip_serializing_if = "Study::is_empty")]
    pub study: Study,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<CallLine>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<UnfinishedFile>,
    /// Last, so that a file that is cut short loses nothing else.
    pub actions: Vec<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CallLine(pub Spoken);

impl TryFrom<String> for CallLine {
    type Error = UnknownWord;

    fn try_from(line: String) -> Result<Self, UnknownWord> {
        line.parse().map(Self)
    }
}

impl From<CallLine> for String {
    fn from(line: CallLine) -> Self {
        line.0.to_string()
    }
}

impl Stored for GameFile {
    const VERSION: u32 = 4;
    const LIMIT_MIB: u64 = REPLAY_LIMIT_MIB;
    const UNFOLDED: usize = 3;
    const LIST: Option<&str> = Some("actions: [");

    /// The game stops before its first lost action.
    fn salvaged(mut self, loss: &Loss) -> Option<Self> {
        let has_lost = |name| loss.fields.iter().any(|field| field == name);
        // The line may have been a rule that we do not know.
        if has_lost("rules") {
            return None;
        }
        if let Some((sound, error)) = &loss.gap {
            self.actions.truncate(*sound);
            self.damage = Some(StoredError::of(error));
        }
        self.result.take_if(|_| loss.gap.is_some() || has_lost("result"));
        let has_layout = |seat| self.layouts.get(&seat).is_some_and(|rows| read_rows(rows).is_ok());
        (self.shuffle.is_some() || self.rules.seats().iter().all(has_layout)).then_some(self)
    }
}

pub fn to_ron(game: &Game, ending: Option<Ending>) -> String {
    store::to_ron(&GameFile::new(game, ending))
}

impl GameFile {
    pub fn new(game: &Game, ending: Option<Ending>) -> Self {
        let setup = game.record.setup;
        let rows = |seat| Some((seat, setup.layouts[seat]?.to_string().lines().map(String::from).collect()));
        Self {
            version: Self::VERSION,
            result: ending,
            date: game.date,
            owner: game.owner.clone(),
            source: game.source.clone(),
            starred: game.starred,
            tags: game.tags.clone(),
            assisted: game.assisted,
            practice: game.practice,
            hurried: game.hurried,
            campaign: game.campaign,
            absent: game.absent.iter().collect(),
            calls: game.calls.iter().copied().map(CallLine).collect(),
            damage: game.damage.clone(),
            rules: setup.rules,
            first: setup.first,
            players: game.players.iter().filter_map(|(seat, player)| Some((seat, player.clone()?))).collect(),
            layouts: Seat::ALL.into_iter().filter_map(rows).collect(),
            shuffle: setup.shuffle,
            comments: game.comments.clone(),
            study: game.study.clone(),
            unfinished: game.unfinished.as_ref().map(UnfinishedFile::of),
            actions: game.record.entries.iter().copied().map(action_line::write).collect(),
        }
    }
}
