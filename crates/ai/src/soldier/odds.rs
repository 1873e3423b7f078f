//! What a piece may be, and what it is worth.

use siguo_rules::{Outcome, Rank};

pub const fn worth(rank: Rank) -> f32 {
    match rank {
        Rank::Commander => 100.0,
        Rank::General => 70.0,
        Rank::MajorGeneral => 45.0,
        Rank::Brigadier => 28.0,
        Rank::Colonel => 18.0,
        Rank::Major => 12.0,
        Rank::Captain => 8.0,
        Rank::Lieutenant => 6.0,
        Rank::Engineer => 14.0,
        Rank::Bomb => 40.0,
        Rank::Mine => 16.0,
        Rank::Flag => 600.0,
    }
}

/// A chance for each rank.
#[derive(Clone, Copy, Default)]
pub struct Odds([f32; Rank::COUNT]);

impl Odds {
    pub fn certain(rank: Rank) -> Self {
        let mut odds = Self::default();
        odds.0[rank.index()] = 1.0;
        odds
    }

    pub fn even() -> Self {
        Self([1.0 / Rank::COUNT as f32; Rank::COUNT])
    }

    pub fn of(&self, rank: Rank) -> f32 {
        self.0[rank.index()]
    }

    pub fn mean(&self, value: impl Fn(Rank) -> f32) -> f32 {
        let possible = Rank::ALL.into_iter().filter(|&rank| self.of(rank) > 0.0);
        possible.map(|rank| self.of(rank) * value(rank)).sum()
    }

    pub fn chance(&self, holds: impl Fn(Rank) -> bool) -> f32 {
        self.mean(|rank| f32::from(holds(rank)))
    }

    /// The chance that it wins an attack on `defender`.
    pub fn beats(&self, defender: &Self) -> f32 {
        let wins = |attacker| defender.chance(|rank| Outcome::of(attacker, rank) == Outcome::AttackerWon);
        self.mean(|attacker| if attacker.is_mobile() { wins(attacker) } else { 0.0 })
    }

    /// Takes in evidence: how likely each rank makes what was seen.
    pub fn weigh(&mut self, likelihood: impl Fn(Rank) -> f32) {
        let weights = Rank::ALL.map(|rank| match self.of(rank) {
            0.0 => 0.0,
            chance => chance * likelihood(rank),
        });
        let total: f32 = weights.iter().sum();
        if total > 0.0 {
            self.0 = weights.map(|weight| weight / total);
        }
    }

    pub fn keep(&mut self, possible: impl Fn(Rank) -> bool) {
        self.weigh(|rank| f32::from(possible(rank)));
    }
}
