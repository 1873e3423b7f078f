//! What the collection tells of one player.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use siguo_rules::{Cell, Layout, Rank, Seat};

use super::{
    digest::Digest,
    games::{GameId, Player, Summary},
    habits::Habits,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    /// In games played here, and under any of my names.
    Me,
    Named(String),
    /// By its word.
    Computer(String),
}

/// Wins, draws and losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results(pub [u32; 3]);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dossier {
    pub games: u32,
    pub results: Results,
    /// Mine, beside this player and against them.
    pub as_partners: Results,
    pub as_enemies: Results,
    /// With the games of each, the most played first.
    pub layouts: Vec<(Layout, u32)>,
    pub habits: Habits,
}

impl Results {
    pub fn add(&mut self, score: Option<f64>) {
        score.into_iter().for_each(|score| self.0[(2.0 - 2.0 * score) as usize] += 1);
    }
}

impl Dossier {
    /// Of everyone who has a name. One of `my_names` has a dossier of its own too.
    pub fn all(
        games: &[Summary],
        digests: &HashMap<GameId, Digest>,
        my_names: &BTreeSet<String>,
    ) -> Vec<(Who, Self)> {
        let mut all = BTreeMap::from([(Who::Me, Self::default())]);
        for (game, digest) in games.iter().filter_map(|game| Some((game, digests.get(&game.id)?))) {
            let mine = game.my_seat(my_names);
            let named = game.players.iter().filter_map(|(seat, player)| match player.clone()? {
                Player::Named(name) if !name.trim().is_empty() => Some((seat, Who::Named(name))),
                Player::Computer(word) => Some((seat, Who::Computer(word))),
                _ => None,
            });
            for (seat, who) in named.chain(mine.map(|seat| (seat, Who::Me))) {
                all.entry(who).or_default().add(game, digest, seat, mine);
            }
        }
        let mut all = Vec::from_iter(all);
        all.iter_mut().for_each(|(_, dossier)| dossier.group_layouts());
        all.sort_by_key(|(who, dossier)| (*who != Who::Me, Reverse(dossier.games)));
        all
    }

    fn add(&mut self, game: &Summary, digest: &Digest, seat: Seat, mine: Option<Seat>) {
        let score = |seat| game.ending?.score(seat);
        self.games += 1;
        self.results.add(score(seat));
        match mine.filter(|&mine| mine != seat) {
            Some(mine) if game.rules.side(mine).contains(seat) => self.as_partners.add(score(mine)),
            Some(mine) => self.as_enemies.add(score(mine)),
            None => {}
        }
        self.layouts.extend(digest.layouts[seat].map(|layout| (layout, 1)));
        self.habits = [self.habits, digest.habits[seat]].into_iter().sum();
    }

    fn group_layouts(&mut self) {
        self.layouts.sort();
        self.layouts =
            self.layouts.chunk_by(|a, b| a.0 == b.0).map(|same| (same[0].0, same.len() as u32)).collect();
        self.layouts.sort_by_key(|&(_, games)| Reverse(games));
    }

    /// In how many games each cell held this rank, by [`Cell::index`].
    pub fn placement(&self, rank: Rank) -> [u32; Cell::COUNT] {
        let mut counts = [0; Cell::COUNT];
        for &(layout, games) in &self.layouts {
            layout
                .pieces()
                .filter(|&(_, own)| own == rank)
                .for_each(|(cell, _)| counts[cell.index()] += games);
        }
        counts
    }
}
