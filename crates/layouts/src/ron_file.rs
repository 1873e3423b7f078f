//! A saved layout's RON file.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use siguo_storage::{
    disk, salvage, store,
    store::{Loss, RonError, Stored},
    text,
};

use super::{Found, InvalidLayout, LabScore, LayoutFileError, SavedLayout, typed};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LayoutFile {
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lab: Option<LabScore>,
    rows: Vec<String>,
}

impl Stored for LayoutFile {
    const VERSION: u32 = 2;

    fn salvaged(self, _: &Loss) -> Option<Self> {
        self.interpret().is_ok().then_some(self)
    }
}

impl LayoutFile {
    pub(super) fn new(saved: &SavedLayout) -> Self {
        let SavedLayout { name, notes, tags, favourite, modified, layout, lab } = saved.clone();
        let rows = layout.to_string().lines().map(String::from).collect();
        // Without a score it is a file of the first version, which a friend's older Siguo opens.
        let version = if lab.is_some() { Self::VERSION } else { 1 };
        Self { version, name, notes, tags, favourite, modified, lab, rows }
    }

    /// An error's line is the row's number.
    pub(super) fn interpret(&self) -> Found {
        let (name, notes, tags) = (self.name.clone(), self.notes.clone(), self.tags.clone());
        let (favourite, modified) = (self.favourite, self.modified.clamp(0, Timestamp::MAX.as_second()));
        match typed::read_rows(&self.rows) {
            Ok(layout) => Ok(SavedLayout { name, notes, tags, favourite, modified, layout, lab: self.lab }),
            Err(invalid) => Err(InvalidLayout { name, ..invalid }),
        }
    }
}

pub fn to_ron(saved: &SavedLayout) -> String {
    store::to_ron(&LayoutFile::new(saved))
}

/// `text` is `bytes` decoded.
pub(super) fn from_ron(bytes: &[u8], text: &str) -> Result<Found, LayoutFileError> {
    disk::check_size(bytes.len() as u64, LayoutFile::LIMIT_MIB)?;
    let file = match salvage::<LayoutFile>(bytes)? {
        (file, None | Some(RonError::Edited)) => file,
        (_, Some(damage)) => return Err(damage.into()),
    };
    Ok(file.interpret().map_err(|invalid| {
        let row = invalid.line.and_then(|number| file.rows.get(number - 1));
        let quoted = row.map_or_else(|| "rows".into(), |row| format!("\"{row}\""));
        let index = text::lines(text).position(|line| line.contains(&quoted));
        InvalidLayout { line: index.map(|index| index + 1), ..invalid }
    }))
}

/// Typed text may start with a bracket too, so a field must be there as well.
pub(super) fn is_ron(text: &str) -> bool {
    let start = text.trim_start();
    let has_field = |field| text.split(field).skip(1).any(|rest| rest.trim_start().starts_with(':'));
    ["(", "//", "/*", "#!"].iter().any(|opening| start.starts_with(opening))
        && (has_field("version") || has_field("rows"))
}

pub fn is_layout_ron(bytes: &[u8]) -> bool {
    store::from_ron::<LayoutFile>(bytes).is_ok_and(|file| file.interpret().is_ok())
}
