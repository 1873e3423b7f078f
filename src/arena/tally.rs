//! The results of a match, for one of its sides.

use std::iter::Sum;

use crate::rules::{Ending, GameState, Move, SeatSet, View};

/// Whole numbers only, so that the order in which games finish changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Of both sides.
    pub moves: u64,
    pub own_moves: u64,
    /// Own moves that only took back the same seat's move before, with no fight in either.
    pub undone: u64,
    /// Own moves that took over a second.
    pub slow_moves: u64,
    /// By either side.
    pub forfeits: u32,
}

impl Tally {
    /// One finished game.
    pub fn of(view: &View, side: SeatSet) -> Self {
        let mut tally = Self { moves: view.moves().len() as u64, ..Self::default() };
        match view.turn_state().ending.map(Ending::winners) {
            Some(winners) if winners == side => tally.wins = 1,
            Some(winners) if !winners.is_empty() => tally.losses = 1,
            _ => tally.draws = 1,
        }
        for seat in side.iter() {
            let mut way_back = None;
            for played in view.moves().iter().filter(|played| played.piece.seat() == seat) {
                let quiet = played.fight.is_none().then_some(played.step);
                tally.own_moves += 1;
                tally.undone += u64::from(quiet.is_some() && quiet == way_back);
                way_back = quiet.map(|Move { from, to }| Move { from: to, to: from });
            }
        }
        tally
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// From 0 to 1; a draw counts half.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// Wilson's 95% interval for the score, which keeps a width when one side wins every game.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (score, games) = (self.score(), f64::from(self.games()));
        let centre = games * score + Z * Z / 2.0;
        let spread = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt();
        let [low, high] = [centre - spread, centre + spread].map(|end| end / (games + Z * Z));
        [low.clamp(0.0, score), high.clamp(score, 1.0)]
    }

    pub fn mean_moves(&self) -> f64 {
        self.moves as f64 / f64::from(self.games())
    }

    pub fn slow_share(&self) -> f64 {
        self.slow_moves as f64 / self.own_moves.max(1) as f64
    }

    pub fn undone_share(&self) -> f64 {
        self.undone as f64 / self.own_moves.max(1) as f64
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            wins: a.wins + b.wins,
            draws: a.draws + b.draws,
            losses: a.losses + b.losses,
            moves: a.moves + b.moves,
            own_moves: a.own_moves + b.own_moves,
            undone: a.undone + b.undone,
            slow_moves: a.slow_moves + b.slow_moves,
            forfeits: a.forfeits + b.forfeits,
        })
    }
}
