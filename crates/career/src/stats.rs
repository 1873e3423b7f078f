//! Results, counted.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    hash::Hash,
    ops::Add,
};

use siguo_replays::{
    dossier::Results,
    games::{Player, Summary},
};

use super::{Credit, Verdict};

/// Each game is in exactly one count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub escapes: u32,
    pub unrated: u32,
}

impl Stats {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses + self.escapes + self.unrated
    }

    /// Of the games that were played elsewhere, under one of these names.
    pub fn of_imported(games: &[Summary], my_names: &BTreeSet<String>) -> Self {
        let mut results = Results::default();
        let imported = games.iter().filter(|game| !game.players.0.contains(&Some(Player::Human)));
        imported.for_each(|game| results.add(game.my_score(my_names)));
        let Results([wins, draws, losses]) = results;
        Self { wins, draws, losses, ..Self::default() }
    }

    pub(super) fn of<'a>(games: impl IntoIterator<Item = &'a Credit>) -> Self {
        let mut stats = Self::default();
        games.into_iter().for_each(|game| stats.count(game.verdict));
        stats
    }

    fn count(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Win => &mut self.wins,
            Verdict::Draw => &mut self.draws,
            Verdict::Loss => &mut self.losses,
            Verdict::Escape => &mut self.escapes,
            Verdict::Unrated => &mut self.unrated,
        } += 1;
    }
}

impl Add for Stats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            escapes: self.escapes + other.escapes,
            unrated: self.unrated + other.unrated,
        }
    }
}

/// The largest group first, and of equals the one played last.
pub(super) fn by<K: Eq + Hash>(games: &[Credit], key: impl Fn(&Credit) -> K) -> Vec<(K, Stats)> {
    let mut groups = HashMap::<K, (Stats, usize)>::new();
    for (index, credit) in games.iter().enumerate() {
        let (stats, last) = groups.entry(key(credit)).or_default();
        stats.count(credit.verdict);
        *last = index;
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|&(_, (stats, last))| Reverse((stats.games(), last)));
    groups.into_iter().map(|(key, (stats, _))| (key, stats)).collect()
}
