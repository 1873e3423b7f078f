//! A layout with what its owner wrote about it.

use jiff::Timestamp;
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
}

impl SavedLayout {
    pub fn new(name: impl Into<String>, layout: Layout) -> Self {
        let modified = Timestamp::now().as_second();
        Self { name: name.into(), notes: String::new(), tags: Vec::new(), favourite: false, modified, layout }
    }

    pub fn touch(&mut self) {
        self.modified = Timestamp::now().as_second();
    }
}
