//! What the collection tells of one player.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use siguo_rules::{Cell, Layout, Rank, Seat, SeatSet};

use super::{
    digest::Digest,
    games::{GameId, Player, Summary, tidy_name},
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

impl Who {
    /// Everyone in a game who has a name, each with their seats. Several seats may go by one name.
    pub fn in_game(game: &Summary, my_names: &BTreeSet<String>) -> BTreeMap<Self, SeatSet> {
        let named = game.players.iter().filter_map(|(seat, player)| match player.as_ref()? {
            Player::Named(name) => {
                Some(tidy_name(name)).filter(|name| !name.is_empty()).map(|name| (seat, Self::Named(name)))
            }
            Player::Computer(word) if !word.trim().is_empty() => Some((seat, Self::Computer(word.clone()))),
            _ => None,
        });
        let mut all = BTreeMap::new();
        for (seat, who) in named.chain(game.my_seat(my_names).map(|seat| (seat, Self::Me))) {
            let seats = all.entry(who).or_insert(SeatSet::EMPTY);
            *seats = seats.with(seat);
        }
        all
    }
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
        for game in games {
            let digest = digests.get(&game.id).filter(|digest| !digest.is_played_on);
            for (who, seats) in Who::in_game(game, my_names) {
                all.entry(who).or_default().add(game, digest, seats, game.my_seat(my_names));
            }
        }
        let mut all = Vec::from_iter(all);
        all.iter_mut().for_each(|(_, dossier)| dossier.group_layouts());
        all.sort_by_key(|(who, dossier)| (*who != Who::Me, Reverse(dossier.games)));
        all
    }

    /// A game counts once. It has no result for a name that both sides use.
    fn add(&mut self, game: &Summary, digest: Option<&Digest>, seats: SeatSet, mine: Option<Seat>) {
        let score = |seat| game.ending?.score(seat);
        self.games += 1;
        let on_one_side = seats.iter().next().filter(|&seat| seats.minus(game.rules.side(seat)).is_empty());
        self.results.add(on_one_side.and_then(score));
        match mine.zip(on_one_side).filter(|&(mine, _)| !seats.contains(mine)) {
            Some((mine, seat)) if game.rules.side(mine).contains(seat) => self.as_partners.add(score(mine)),
            Some((mine, _)) => self.as_enemies.add(score(mine)),
            None => {}
        }
        // Its first seat stands for the name, so that the layouts' games add up to the player's.
        if let Some((digest, seat)) = digest.zip(seats.iter().next()) {
            self.layouts.extend(digest.layouts[seat].map(|layout| (layout, 1)));
            self.habits = [self.habits, digest.habits[seat]].into_iter().sum();
        }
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
