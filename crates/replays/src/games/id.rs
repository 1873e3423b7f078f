//! What a kept game is known by: the stem of its file.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use siguo_rules::UnknownWord;
use siguo_storage::id;

/// Always safe as a file's stem, also when it comes from a hand-edited file.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(String);

impl GameId {
    pub fn fresh() -> Self {
        Self(id::fresh_stem())
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        path.file_name()?.to_str()?.strip_suffix(".ron")?.to_owned().try_into().ok()
    }

    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{self}.ron"))
    }
}

impl TryFrom<String> for GameId {
    type Error = UnknownWord;

    fn try_from(stem: String) -> Result<Self, UnknownWord> {
        if id::is_plain(&format!("{stem}.ron")) { Ok(Self(stem)) } else { Err(UnknownWord(stem)) }
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
