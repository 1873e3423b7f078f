//! The player's name and career.

mod file;
mod points;
mod stats;

pub use file::ProfileError;
pub use points::{Award, threshold};
use serde::{Deserialize, Serialize};
pub use stats::Stats;

use super::{disk::DiskFault, games::GameId, plain_text, store::Store};
use crate::rules::{Layout, Mode, Rank};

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
    /// A damaged file is set aside, so it is reported once.
    pub fn load(store: &Store) -> Result<Self, ProfileError> {
        match file::read(store) {
            Err(ProfileError::Damaged { .. }) => {
                let _lock = file::lock(store)?;
                file::read(store).map_err(|error| file::set_aside(store, error))
            }
            outcome => outcome,
        }
    }

    /// For a caller that cannot tell the player of a fault, and so leaves it for [`Self::load`] to find.
    pub fn peek(store: &Store) -> Self {
        file::read(store).unwrap_or_default()
    }

    pub fn rename(store: &Store, name: &str) -> Result<(), DiskFault> {
        let _lock = file::lock(store)?;
        let mut profile = match file::read(store).map_err(|error| file::set_aside(store, error)) {
            Ok(profile) => profile,
            Err(ProfileError::Damaged { kept: Some(_), .. }) => Self::default(),
            Err(ProfileError::Damaged { .. }) => {
                return Err(DiskFault::Io(std::io::ErrorKind::InvalidData.into()));
            }
            Err(ProfileError::Disk(fault)) => return Err(fault),
        };
        profile.name = plain_text(name, NAME_LIMIT);
        file::write(store, &profile)
    }

    /// Crediting a game again changes nothing, and gives the same award.
    pub fn credit(store: &Store, credit: Credit) -> Result<Award, ProfileError> {
        let _lock = file::lock(store)?;
        let mut profile = file::read(store)?;
        if let Some(index) = profile.games.iter().position(|known| known.id == credit.id) {
            return Ok(profile.award(index));
        }
        profile.games.push(credit);
        file::write(store, &profile)?;
        Ok(profile.award(profile.games.len() - 1))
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

    fn award(&self, index: usize) -> Award {
        Award::new(self.curve()[index], &self.games[index])
    }
}
