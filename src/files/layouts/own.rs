//! What a stored layout and the draft share: a limit, and a save that never destroys an unread file.

use std::path::Path;

use super::LayoutFileError;
use crate::files::{
    disk::{self, DiskFault},
    store::RonFault,
};

pub const LIMIT_MIB: u64 = 1;

/// Given why a file could not be read, sets it aside if it is damaged. Fails if it must stay in place.
pub fn make_way(path: &Path, error: &LayoutFileError) -> Result<(), DiskFault> {
    match *error {
        LayoutFileError::Ron(RonFault::Newer { version }) => Err(DiskFault::Newer { version }),
        LayoutFileError::Disk(ref fault) if fault.is_missing() => Ok(()),
        LayoutFileError::Disk(DiskFault::Io(ref error)) => Err(DiskFault::Io(error.kind().into())),
        _ => disk::set_aside(path).map(drop),
    }
}

/// `present` is the outcome of reading the file that is there now.
pub fn save<T>(path: &Path, ron: &str, present: Result<T, LayoutFileError>) -> Result<(), DiskFault> {
    disk::check_size(ron.len() as u64, LIMIT_MIB)?;
    if let Err(error) = present {
        make_way(path, &error)?;
    }
    disk::write(path, ron.as_bytes())
}
