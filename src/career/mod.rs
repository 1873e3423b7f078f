//! The player's name and career.

mod credit;
mod file;
mod points;
mod stats;

pub use credit::{credit, win_points};
use file::{FILE, ProfileFile};
pub use points::{Award, threshold};
use serde::{Deserialize, Serialize};
pub use stats::Stats;

use crate::{
    replays::games::GameId,
    rules::{Layout, Mode, Rank},
    storage::{disk::DiskError, plain_text, store::Store},
};

/// In characters.
pub const NAME_LIMIT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub name: String,
    /// Oldest first. Points and statistics all follow from it, so they cannot disagree.
    games: Vec<Credit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
    Escape,
    Unrated,
}

/// One game in a career.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Credit {
    pub id: GameId,
    pub duel: bool,
    pub mode: Mode,
    #[serde(with = "file::signs")]
    pub layout: Layout,
    pub verdict: Verdict,
    /// What it is worth, or `None` if it is not played for points.
    pub points: Option<i32>,
}

impl Profile {
    pub fn load(store: &Store) -> Result<Self, DiskError> {
        store.load_or_default(FILE).map(Self::of)
    }

    /// It writes nothing, and leaves any error for [`Self::load`] to find.
    pub fn peek(store: &Store) -> Self {
        Self::of(store.read(FILE).unwrap_or_default())
    }

    pub fn rename(store: &Store, name: &str) -> Result<(), DiskError> {
        store.update(FILE, |file: &mut ProfileFile| file.name = plain_text(name, NAME_LIMIT))
    }

    /// Crediting a game again changes nothing, and gives the same award.
    pub fn credit(store: &Store, credit: Credit) -> Result<Award, DiskError> {
        store.update(FILE, |ProfileFile { games, .. }: &mut ProfileFile| {
            let index = games.iter().position(|known| known.id == credit.id).unwrap_or_else(|| {
                games.push(credit);
                games.len() - 1
            });
            Award::new(games[..index].iter().fold(0, points::after), &games[index])
        })
    }

    fn of(file: ProfileFile) -> Self {
        Self { name: plain_text(&file.name, NAME_LIMIT), games: file.games }
    }

    pub fn points(&self) -> u32 {
        self.games.iter().fold(0, points::after)
    }

    pub fn title(&self) -> Rank {
        points::title(self.points())
    }

    /// The points before the first game, and after each.
    pub fn curve(&self) -> Vec<u32> {
        let mut curve = vec![0];
        for credit in &self.games {
            curve.push(points::after(curve[curve.len() - 1], credit));
        }
        curve
    }

    pub fn totals(&self) -> Stats {
        stats::by(&self.games, |_| ()).pop().unwrap_or_default().1
    }

    /// By whether it was a duel, and by mode. The most played comes first.
    pub fn by_mode(&self) -> Vec<((bool, Mode), Stats)> {
        stats::by(&self.games, |credit| (credit.duel, credit.mode))
    }

    /// The most played comes first.
    pub fn by_layout(&self) -> Vec<(Layout, Stats)> {
        stats::by(&self.games, |credit| credit.layout)
    }
}
