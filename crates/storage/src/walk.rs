//! The files that a player means by a path.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::disk::DiskError;

/// A file, or a place that could not be listed with the reason.
pub type Listed = (PathBuf, Option<DiskError>);

/// The file itself, which may be a pipe, or a folder's files. Hidden ones in a folder are left out.
pub fn files_at(path: &Path) -> impl Iterator<Item = Listed> {
    let hidden = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    walk.filter_entry(move |entry| entry.depth() == 0 || !hidden(entry)).filter_map(|entry| match entry {
        Ok(entry) => {
            let kind = entry.file_type();
            (kind.is_file() || entry.depth() == 0 && !kind.is_dir()).then(|| (entry.into_path(), None))
        }
        // An error that is not the disk's is a link back to a folder that is being listed already.
        Err(error) => Some((error.path().unwrap_or(path).to_owned(), Some(error.into_io_error()?.into()))),
    })
}

/// Each path's files, and their total. `go_on` hears the total grow, and may call it off.
pub fn list_all(
    paths: &[PathBuf],
    mut go_on: impl FnMut(usize) -> bool,
) -> Option<(Vec<Vec<Listed>>, usize)> {
    let mut total = 0;
    let mut count = |file| {
        total += 1;
        go_on(total).then_some(file)
    };
    let lists = paths.iter().map(|path| files_at(path).map(&mut count).collect()).collect::<Option<_>>()?;
    Some((lists, total))
}

pub fn shown_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
