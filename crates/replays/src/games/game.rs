//! A game as it is kept: its record, and everything that people know or say about it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language};
use siguo_rules::{BySeat, Marks, Millis, Record, Seat, SeatSet, Spoken};

use crate::study::Study;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// Someone at this screen.
    Human,
    /// By its level's word, which a later release may have more of.
    Computer(String),
    /// Someone in another program's file. The name may be empty.
    Named(String),
}

impl Player {
    /// Whether it is the person at this screen, who goes by these names elsewhere.
    pub fn is_one_of(&self, my_names: &BTreeSet<String>) -> bool {
        match self {
            Self::Named(name) => my_names.iter().any(|mine| tidy_name(mine) == tidy_name(name)),
            player => *player == Self::Human,
        }
    }
}

/// A name as people tell it from others: without stray spaces, or the blank letters that the halls' players pad theirs with.
pub fn tidy_name(name: &str) -> String {
    let is_blank = |sign: char| {
        sign.is_whitespace()
            || siguo_storage::acts_on_text(sign)
            || matches!(sign, '\u{115F}' | '\u{1160}' | '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{2800}' | '\u{3164}' | '\u{E000}'..='\u{F8FF}' | '\u{FEFF}' | '\u{FFA0}')
    };
    Vec::from_iter(name.split(is_blank).filter(|word| !word.is_empty())).join(" ")
}

/// Where a file stopped making sense, and why. It is saved with the game, so in both languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{en}")]
pub struct StoredError {
    pub en: String,
    pub zh: String,
}

impl StoredError {
    pub fn of(cause: &impl Describe) -> Self {
        // A cause may quote any amount of a file.
        let say = |language| cause.describe(language).chars().take(super::COMMENT_LIMIT).collect();
        Self { en: say(Language::En), zh: say(Language::Zh) }
    }
}

impl Describe for StoredError {
    fn describe(&self, language: Language) -> String {
        match language {
            Language::En => self.en.clone(),
            Language::Zh => self.zh.clone(),
        }
    }
}

/// What it takes to go on with a game that is not over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unfinished {
    /// Time since the start of play.
    pub clock: Millis,
    pub marks: BySeat<Marks>,
    pub seeds: BySeat<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub record: Record,
    /// `None` for an empty seat.
    pub players: BySeat<Option<Player>>,
    /// The name in the profile of whoever played it here.
    pub owner: String,
    /// Unix seconds. A QQ file has no date inside, so its name or its time of change stands in.
    pub date: i64,
    /// The name of the file that it was imported from, or empty.
    pub source: String,
    /// By the number of moves made; 0 is before the first.
    pub comments: BTreeMap<u32, String>,
    pub study: Study,
    pub starred: bool,
    pub tags: Vec<String>,
    /// A move was taken back, a hint given, or the game began from a replay.
    pub assisted: bool,
    /// It began from a replay or from a chosen seed, so it is no part of a career.
    pub practice: bool,
    /// It was skipped to its end, and from there each `marshal` played as a `general`.
    pub hurried: bool,
    /// The id of the campaign's table.
    pub campaign: Option<u8>,
    /// Players who had long been away at the end. Each has lost, whatever the result.
    pub absent: SeatSet,
    pub calls: Vec<Spoken>,
    pub damage: Option<StoredError>,
    pub unfinished: Option<Unfinished>,
}

impl Game {
    /// Played now.
    pub fn new(record: Record, player: impl Fn(Seat) -> Player) -> Self {
        Self {
            players: BySeat::from_fn(|seat| record.setup.rules.seats().contains(seat).then(|| player(seat))),
            record,
            owner: String::new(),
            date: jiff::Timestamp::now().as_second(),
            source: String::new(),
            comments: BTreeMap::new(),
            study: Study::default(),
            starred: false,
            tags: Vec::new(),
            assisted: false,
            practice: false,
            hurried: false,
            campaign: None,
            absent: SeatSet::EMPTY,
            calls: Vec::new(),
            damage: None,
            unfinished: None,
        }
    }
}
