//! Merges a second copy of a game into its stored file.

use std::{collections::BTreeMap, path::Path};

use siguo_storage::{disk, disk::DiskError};

use super::refereed;
use crate::{
    games::GameFile,
    study::{Study, Unmerged, merge_comments},
};

/// Adds the comments and the study that `stored` lacks, as far as there is room.
pub fn notes(stored: &mut GameFile, comments: &BTreeMap<u32, String>, study: &Study) -> Vec<Unmerged> {
    let mut unmerged = merge_comments(&mut stored.comments, &BTreeMap::new(), comments);
    unmerged.extend(stored.study.merge(&Study::default(), study));
    unmerged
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
