//! A layout with what its owner wrote about it, and its RON file.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Bad, Found, LayoutFileError, own, typed};
use crate::{
    files::{
        disk,
        store::{self, Stored},
        text,
    },
    rules::Layout,
};

/// In characters.
pub const NAME_LIMIT: usize = 60;
/// In characters.
pub const NOTES_LIMIT: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub name: String,
    pub notes: String,
    pub tags: Vec<String>,
    pub favourite: bool,
    /// Unix seconds.
    pub modified: i64,
    pub layout: Layout,
}

impl Card {
    pub fn new(name: impl Into<String>, layout: Layout) -> Self {
        let modified = Timestamp::now().as_second();
        Self { name: name.into(), notes: String::new(), tags: Vec::new(), favourite: false, modified, layout }
    }

    pub fn touch(&mut self) {
        self.modified = Timestamp::now().as_second();
    }
}

#[derive(Serialize, Deserialize)]
struct CardFile {
    version: u32,
    #[serde(default)]
    name: String,
    #[serde(default)]
    notes: String,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    favourite: bool,
    #[serde(default)]
    modified: i64,
    rows: Vec<String>,
}

impl Stored for CardFile {
    const VERSION: u32 = 1;
}

pub fn to_ron(card: &Card) -> String {
    let Card { name, notes, tags, favourite, modified, layout } = card.clone();
    let rows = layout.to_string().lines().map(String::from).collect();
    store::to_ron(&CardFile { version: CardFile::VERSION, name, notes, tags, favourite, modified, rows })
}

pub(super) fn from_ron(bytes: &[u8]) -> Result<Found, LayoutFileError> {
    disk::check_size(bytes.len() as u64, own::LIMIT_MIB)?;
    let CardFile { name, notes, tags, favourite, modified, rows, .. } = store::from_ron(bytes)?;
    let modified = modified.clamp(0, Timestamp::MAX.as_second());
    Ok(match typed::read_rows(&rows) {
        Ok(layout) => Ok(Card { name, notes, tags, favourite, modified, layout }),
        Err(bad) => {
            let row = bad.line.and_then(|number| rows.get(number - 1));
            let quoted = row.map_or_else(|| "rows".into(), |row| format!("\"{row}\""));
            let index = text::lines(&text::decode(bytes)).position(|line| line.contains(&quoted));
            Err(Bad { name, line: index.map(|index| index + 1), ..bad })
        }
    })
}

/// Typed text may start with a bracket too, so a field must be there as well.
pub(super) fn is_ron(text: &str) -> bool {
    let start = text.trim_start();
    let has_field = |field| text.split(field).skip(1).any(|rest| rest.trim_start().starts_with(':'));
    ["(", "//", "/*", "#!"].iter().any(|opening| start.starts_with(opening))
        && (has_field("version") || has_field("rows"))
}
