//! `progress.ron`: where the player has got to in the puzzles and lessons, and the layout last played.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{Zoned, civil::date};
use serde::{Deserialize, Serialize};
use siguo_lessons::PuzzleId;
use siguo_replays::games::GameId;
use siguo_rules::Layout;
use siguo_storage::store::{Store, Stored};

use super::prelude::*;

const NAME: &str = "progress.ron";

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: u32,
    pub solved: BTreeSet<PuzzleId>,
    /// Those to be tried again, each with the day of its last failure, counted from 1970.
    pub failed: BTreeMap<PuzzleId, i32>,
    /// The same for the coach's exercises, by game and step.
    pub exercises: BTreeMap<(GameId, usize), i32>,
    /// For each course, the key of the lesson that it opens at.
    pub lessons: BTreeMap<String, String>,
    /// What deployment starts from, unless there is a default layout.
    pub last_layout: Option<Layout>,
}

impl Default for Progress {
    fn default() -> Self {
        let (solved, failed, exercises, lessons, last_layout) = default();
        Self { version: Self::VERSION, solved, failed, exercises, lessons, last_layout }
    }
}

impl Stored for Progress {
    const VERSION: u32 = 2;
}

impl Progress {
    /// Makes the same change to the file, so that another window's changes stay.
    pub fn change(&mut self, saver: &Saver, change: impl Fn(&mut Self) + Send + 'static) {
        change(self);
        saver.save(move |store| {
            store.update(NAME, |stored: &mut Self| {
                change(stored);
                stored.version = Self::VERSION;
            })
        });
    }
}

/// Counted from 1970, by the player's calendar.
pub fn today() -> i32 {
    (Zoned::now().date() - date(1970, 1, 1)).get_days()
}

/// Earlier versions kept the puzzles in the settings, by numbers that have become their ids.
pub fn load(world: &mut World) {
    let store = world.resource::<Store>().clone();
    let (solved, failed) = world.resource::<Settings>().older_progress();
    let adopt = |progress: &mut Progress| {
        progress.solved.extend(&solved);
        progress.failed.extend(&failed);
    };
    let moved = match solved.is_empty() && failed.is_empty() {
        true => Ok(()),
        false => store.update(NAME, adopt).and_then(|()| super::settings::forget_older_progress(&store)),
    };
    let loaded = store.load_or_default::<Progress>(NAME);
    let mut progress = loaded.as_ref().cloned().unwrap_or_default();
    adopt(&mut progress);
    world.insert_resource(progress);
    if let Err(error) = moved.and(loaded) {
        world.write_message(Notice::Unsaved(error));
    }
}
