//! A layout with what its owner wrote about it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};
use siguo_rules::Layout;

use super::InvalidLayout;

/// In characters.
pub const NAME_LIMIT: usize = 60;
/// In characters.
pub const NOTES_LIMIT: usize = 2000;

/// One layout as it was read from a file or a paste.
pub type Found = Result<SavedLayout, InvalidLayout>;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedLayout {
    pub name: String,
    pub notes: String,
    pub tags: Vec<String>,
    pub favourite: bool,
    /// Unix seconds.
    pub modified: i64,
    pub layout: Layout,
    pub lab: Option<LabScore>,
}

/// What a layout has scored in the lab, against layouts like people's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LabScore {
    /// In thousandths.
    pub score: u16,
    pub games: u32,
}

impl LabScore {
    pub const fn percent(self) -> u16 {
        self.score.saturating_add(5) / 10
    }
}

impl Describe for LabScore {
    fn describe(&self, language: Language) -> String {
        tr!(language, "layout-lab", percent = self.percent(), games = self.games.to_string())
    }
}

impl SavedLayout {
    pub fn new(name: impl Into<String>, layout: Layout) -> Self {
        let modified = Timestamp::now().as_second();
        Self {
            name: name.into(),
            notes: String::new(),
            tags: Vec::new(),
            favourite: false,
            modified,
            layout,
            lab: None,
        }
    }

    pub fn touch(&mut self) {
        self.modified = Timestamp::now().as_second();
    }
}
