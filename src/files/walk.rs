//! The files that a player means by a path.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::disk::DiskFault;

/// The file itself or a folder's files, and places that could not be listed with the reason.
pub fn files_at(path: &Path) -> impl Iterator<Item = (PathBuf, Option<DiskFault>)> {
    let hidden = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    walk.filter_entry(move |entry| entry.depth() == 0 || !hidden(entry)).filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| (entry.into_path(), None)),
        // An error that is not the disk's is a link back to a folder that is being listed already.
        Err(error) => Some((error.path().unwrap_or(path).to_owned(), Some(error.into_io_error()?.into()))),
    })
}

pub fn shown_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
