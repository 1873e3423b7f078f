//! Sorts what a player pastes, drops or opens into new, known and bad.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{Bad, Card, Found, LayoutFileError, parse, read};
use crate::{
    files::{disk::DiskFault, has_extension, list_all, shown_name},
    rules::Layout,
};

/// `bad` and `unreadable` come with their file's name, which is empty for a paste.
#[derive(Debug, Default)]
pub struct Gathered {
    pub fresh: Vec<Card>,
    /// Layouts that were known, or that came twice.
    pub duplicates: usize,
    pub bad: Vec<(String, Bad)>,
    pub unreadable: Vec<(String, LayoutFileError)>,
}

type Reading = Result<Vec<Found>, LayoutFileError>;

impl Gathered {
    fn take(&mut self, file: &str, reading: Reading, seen: &mut HashSet<Layout>) {
        match reading {
            Err(error) => self.unreadable.push((file.into(), error)),
            Ok(all) => all.into_iter().for_each(|found| match found {
                Ok(card) if seen.insert(card.layout) => self.fresh.push(card),
                Ok(_) => self.duplicates += 1,
                Err(bad) => self.bad.push((file.into(), bad)),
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
        for (file, fault) in list {
            let reading = fault.map_or_else(|| read(&file), |fault| Err(fault.into()));
            if file == *path || !is_bystander(&file, &reading) {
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

/// A folder also holds other things, which are at fault only if they are named as layouts.
fn is_bystander(file: &Path, reading: &Reading) -> bool {
    match reading {
        Err(LayoutFileError::IsAReplay) => true,
        Err(LayoutFileError::NoLayout | LayoutFileError::Ron(_)) => !has_extension(file, &["jql", "ron"]),
        Err(LayoutFileError::Lianzhong) => !has_extension(file, &["jqs"]),
        Err(LayoutFileError::Disk(DiskFault::TooLarge { .. })) => {
            !has_extension(file, &["jql", "ron", "txt"])
        }
        _ => false,
    }
}
