//! The file of `--resume`: how far a match or a round robin has got.

use std::path::Path;

use serde::{Deserialize, Serialize};
use siguo_arena::Tally;
use siguo_language::{Describe, Language, tr};
use siguo_rules::Rules;
use siguo_storage::{
    disk,
    disk::DiskError,
    store::{Stored, recover, to_ron},
};

/// All that decides the games, but for their number.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub players: Vec<String>,
    pub partner: Option<String>,
    pub rules: Rules,
    pub seed: u64,
    pub nodes: Option<u32>,
    pub move_ms: Option<u32>,
    /// How many there are to deal from.
    pub layouts: usize,
    pub calls: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    version: u32,
    terms: Terms,
    /// One for each match.
    pub tallies: Vec<Tally>,
}

impl Stored for Progress {
    const VERSION: u32 = 1;
    const LIMIT_MIB: u64 = 4;
}

impl Progress {
    /// What the file has, or else the start. The error is for the player.
    pub fn load(
        file: Option<&Path>,
        terms: Terms,
        matches: usize,
        language: Language,
    ) -> Result<Self, String> {
        let start = Self { version: Self::VERSION, terms, tallies: vec![Tally::default(); matches] };
        let Some(file) = file else { return Ok(start) };
        let named = |cause: String| format!("{}: {cause}", file.display());
        let read = disk::read(file, Self::LIMIT_MIB).and_then(|bytes| Ok(recover::<Self>(file, &bytes)?));
        match read {
            Ok(saved) if saved.terms == start.terms && saved.tallies.len() == matches => Ok(saved),
            Ok(_) => Err(named(tr!(language, "arena-other-match"))),
            Err(error) if error.is_missing() => {
                start.save(file).map(|()| start).map_err(|error| named(error.describe(language)))
            }
            Err(error) => Err(named(error.describe(language))),
        }
    }

    pub fn save(&self, file: &Path) -> Result<(), DiskError> {
        disk::write(file, to_ron(self).as_bytes())
    }
}
