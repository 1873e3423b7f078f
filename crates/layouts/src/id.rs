//! What a kept layout is known by: the name of its file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use siguo_storage::id;

const DIGITS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LayoutId(String);

impl LayoutId {
    pub fn fresh() -> Self {
        Self(id::fresh_stem() + ".ron")
    }

    pub(super) fn of_file(path: &Path) -> Option<Self> {
        Some(Self(path.file_name()?.to_str()?.into()))
    }

    /// Whether the program named the file, and not a player.
    pub(super) fn is_ours(&self) -> bool {
        let stem = self.0.strip_suffix(".ron").unwrap_or_default();
        stem.len() == DIGITS && stem.bytes().all(|digit| digit.is_ascii_hexdigit())
    }

    /// An id from a hand-edited file may be any text. Only a plain `.ron` name has a path.
    pub(super) fn path_in(&self, folder: &Path) -> Option<PathBuf> {
        id::is_plain(&self.0).then(|| folder.join(&self.0))
    }
}
