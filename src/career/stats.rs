//! Results, counted.

use std::{cmp::Reverse, collections::HashMap, hash::Hash};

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
