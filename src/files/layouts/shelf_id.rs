//! What a kept layout is known by: the name of its file.

use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::files::{has_extension, name::is_device};

const DIGITS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ShelfId(String);

impl ShelfId {
    /// The time keeps ids in order. The system's randomness keeps two running copies apart.
    pub(super) fn fresh() -> Self {
        let (time, random) = (Timestamp::now().as_nanosecond() as u64, RandomState::new().hash_one(0));
        Self(format!("{time:016x}{random:016x}.ron"))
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
        let name = Path::new(&self.0);
        let special = cfg!(windows) && (self.0.contains(':') || is_device(&self.0));
        let plain = name.file_name() == Some(name.as_os_str()) && !special;
        (plain && is_listed(name)).then(|| folder.join(name))
    }
}

/// Hidden files are the leavings of editors and file managers.
pub(super) fn is_listed(name: &Path) -> bool {
    has_extension(name, &["ron"]) && !name.as_os_str().as_encoded_bytes().starts_with(b".")
}
