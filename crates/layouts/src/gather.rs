//! Sorts what a player pastes, drops or opens into new, known and bad.

use std::{collections::HashSet, path::PathBuf};

use siguo_rules::Layout;
use siguo_storage::{list_all, shown_name};

use super::{Found, InvalidLayout, LayoutFileError, SavedLayout, parse, read};

/// `invalid` and `unreadable` come with their file's name, which is empty for a paste.
#[derive(Debug, Default)]
pub struct Gathered {
    pub fresh: Vec<SavedLayout>,
    /// Layouts that were known, or that came twice.
    pub duplicates: usize,
    pub invalid: Vec<(String, InvalidLayout)>,
    pub unreadable: Vec<(String, LayoutFileError)>,
}

type Reading = Result<Vec<Found>, LayoutFileError>;

impl Gathered {
    fn take(&mut self, file: &str, reading: Reading, seen: &mut HashSet<Layout>) {
        match reading {
            Err(error) => self.unreadable.push((file.into(), error)),
            Ok(all) => all.into_iter().for_each(|found| match found {
                Ok(saved) if seen.insert(saved.layout) => self.fresh.push(saved),
                Ok(_) => self.duplicates += 1,
                Err(invalid) => self.invalid.push((file.into(), invalid)),
            }),
        }
    }
}

pub fn gather_text(text: &str, known: &HashSet<Layout>) -> Gathered {
    let mut gathered = Gathered::default();
    gathered.take("", parse(text.as_bytes()), &mut known.clone());
    gathered
}

/// Reads files, and folders to any depth. `go_on` hears of files done and their total, which grows while
/// folders are listed. When it says no, what was gathered so far is returned.
pub fn gather(
    paths: &[PathBuf],
    known: &HashSet<Layout>,
    mut go_on: impl FnMut(usize, usize) -> bool,
) -> Gathered {
    let (mut gathered, mut seen) = (Gathered::default(), known.clone());
    let Some((lists, total)) = list_all(paths, |total| go_on(0, total)) else { return gathered };
    let mut done = 0;
    for (path, list) in paths.iter().zip(lists) {
        let mut any = false;
        for (file, error) in list {
            let reading = error.map_or_else(|| read(&file), |error| Err(error.into()));
            if file == *path || !reading.as_ref().is_err_and(|error| error.is_unrelated(&file)) {
                gathered.take(&shown_name(&file), reading, &mut seen);
                any = true;
            }
            done += 1;
            if !go_on(done, total) {
                return gathered;
            }
        }
        if !any {
            gathered.unreadable.push((shown_name(path), LayoutFileError::NoneInFolder));
        }
    }
    gathered
}
