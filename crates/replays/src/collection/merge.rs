//! Merges a second copy of a game into its stored file.

use std::{collections::BTreeMap, path::Path};

use siguo_storage::{disk, disk::DiskError};

use super::refereed;
use crate::games::{COMMENT_LIMIT, GameFile};

/// Adds the lines that `ours` lack. Returns the first move whose comment has no room for them.
pub fn comments(ours: &mut BTreeMap<u32, String>, theirs: &BTreeMap<u32, String>) -> Option<u32> {
    let mut overfull = None;
    for (&number, text) in theirs {
        let own = ours.entry(number).or_insert_with(|| text.clone());
        let is_new =
            |line: &&str| own.lines().all(|known| known.trim() != line.trim()) && !line.trim().is_empty();
        let added: String = text.lines().filter(is_new).flat_map(|line| ["\n", line]).collect();
        if own.chars().chain(added.chars()).count() <= COMMENT_LIMIT {
            *own += &added;
        } else {
            overfull.get_or_insert(number);
        }
    }
    overfull
}

/// Takes over the setup, the actions and the result. A file that the referee does not accept whole is kept.
pub fn play(stored: &mut GameFile, copy: &GameFile, path: &Path) -> Result<(), DiskError> {
    if !refereed(stored).is_ok_and(|reading| reading.whole) {
        disk::keep_copy(path)?;
    }
    let GameFile { rules, first, layouts, actions, result, damage, .. } = copy.clone();
    *stored = GameFile { rules, first, layouts, actions, result, damage, ..stored.clone() };
    Ok(())
}
