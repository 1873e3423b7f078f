//! The names of the files in our own folders.

use std::{
    hash::{BuildHasher, RandomState},
    path::Path,
};

use jiff::Timestamp;

use super::{has_extension, name::is_device};

/// The time keeps stems in order. The system's randomness keeps two running copies apart.
pub fn fresh_stem() -> String {
    let (time, random) = (Timestamp::now().as_nanosecond() as u64, RandomState::new().hash_one(0));
    format!("{time:016x}{random:016x}")
}

/// Whether it names a listed file inside a folder, and nothing else.
pub fn is_plain(name: &str) -> bool {
    let path = Path::new(name);
    let special = cfg!(windows) && (name.contains(':') || is_device(name));
    path.file_name() == Some(path.as_os_str()) && !special && is_listed(path)
}

/// Hidden files are the leavings of editors and file managers.
pub fn is_listed(name: &Path) -> bool {
    has_extension(name, &["ron"]) && !name.as_os_str().as_encoded_bytes().starts_with(b".")
}
