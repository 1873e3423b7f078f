//! The player's name and career.

pub mod campaign;

mod archive;
mod credit;
mod feat;
mod file;
mod points;
mod progress;
mod rating;
mod stats;

use std::collections::BTreeSet;

use file::{FILE, ProfileFile};
use serde::{Deserialize, Serialize};
use siguo_ai::Personality;
use siguo_protocol::limits;
use siguo_replays::games::GameId;
use siguo_rules::{Layout, Mode, Rank};
use siguo_storage::{
    disk::DiskError,
    plain_text,
    store::{Store, Stored},
};

pub use archive::Career;
pub use credit::{verdict, win_points};
pub use feat::Feat;
pub use points::{Award, next_title, threshold, title};
pub use rating::Rating;
pub use stats::Stats;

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

siguo_rules::enum_words!(Verdict: Win = "win", Draw = "draw", Loss = "loss", Escape = "escape", Unrated = "unrated");

/// One game in a career.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Credit {
    pub id: GameId,
    /// In Unix seconds. Versions 1 and 2 have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<i64>,
    pub duel: bool,
    pub mode: Mode,
    /// A flip game has none.
    #[serde(default, with = "file::signs", skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    pub verdict: Verdict,
    /// What it is worth, or `None` if it is not played for points.
    pub points: Option<i32>,
    /// Version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<Details>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Details {
    /// Only computers are named, by their words.
    pub partner: Option<String>,
    pub enemies: Vec<String>,
    /// The enemies' mean and the partner's, as they were then. `None` if another person played.
    pub elo: Option<(i32, Option<i32>)>,
    pub campaign: Option<u8>,
    pub feats: Vec<Feat>,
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
        store.update(FILE, |file: &mut ProfileFile| file.name = plain_text(name, limits::NAME))
    }

    /// Crediting a game again changes nothing, and gives the same award.
    /// A game that was forfeited gets its real result in place of that.
    pub fn credit(store: &Store, credit: Credit) -> Result<Award, DiskError> {
        Self::change_games(store, |games| {
            games.retain(|known| known.id != credit.id || known.verdict == credit.verdict);
            let index = games.iter().position(|known| known.id == credit.id).unwrap_or(games.len());
            match games.get_mut(index) {
                Some(known) => known.details = credit.details,
                None => games.push(credit),
            }
            Award::of_last(&games[..=index])
        })
    }

    fn change_games<T>(store: &Store, change: impl FnOnce(&mut Vec<Credit>) -> T) -> Result<T, DiskError> {
        store.update(FILE, |file: &mut ProfileFile| {
            file.version = ProfileFile::VERSION;
            change(&mut file.games)
        })
    }

    fn has(&self, id: &GameId) -> bool {
        self.games.iter().any(|known| known.id == *id)
    }

    fn of(file: ProfileFile) -> Self {
        Self { name: plain_text(&file.name, limits::NAME), games: file.games }
    }

    pub fn points(&self) -> u32 {
        self.games.iter().fold(0, points::after)
    }

    pub fn title(&self) -> Rank {
        points::title(self.points())
    }

    pub fn rating(&self) -> Option<Rating> {
        Rating::at(&self.games, Some(jiff::Timestamp::now().as_second()))
    }

    pub fn feats(&self) -> BTreeSet<Feat> {
        progress::feats(&self.games)
    }

    /// Of the campaign's table with this id.
    pub fn stars(&self, id: u8) -> [bool; 3] {
        progress::stars(&self.games, id)
    }

    /// The record with a computer as the partner, and against it.
    pub fn record(&self, computer: Personality) -> [Stats; 2] {
        let word = computer.to_string();
        let met: [&dyn Fn(&Details) -> bool; 2] =
            [&|details| details.partner.as_ref() == Some(&word), &|details| details.enemies.contains(&word)];
        met.map(|met| Stats::of(self.games.iter().filter(|game| game.details.as_ref().is_some_and(met))))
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
        Stats::of(&self.games)
    }

    /// By whether it was a duel, and by mode. The most played comes first.
    pub fn by_mode(&self) -> Vec<((bool, Mode), Stats)> {
        stats::by(&self.games, |credit| (credit.duel, credit.mode))
    }

    /// The most played comes first.
    pub fn by_layout(&self) -> Vec<(Layout, Stats)> {
        let all = stats::by(&self.games, |credit| credit.layout).into_iter();
        all.filter_map(|(layout, stats)| Some((layout?, stats))).collect()
    }
}
