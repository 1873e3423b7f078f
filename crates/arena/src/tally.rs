//! The results of a match, for one of its sides.

use std::iter::Sum;

use serde::{Deserialize, Serialize};
use siguo_rules::{Ending, GameState, Move, SeatSet, View};

/// Whole numbers only, so that the order in which games finish changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    pub pairs: Pairs,
}

/// How many deals, each played from both sides, brought 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairs(pub [u32; 5]);

impl Pairs {
    pub fn count(self) -> u32 {
        self.0.iter().sum()
    }

    /// Of a pair's score, from 0 to 1. One more pair is spread over all results, so that a few that are
    /// alike do not pass for certainty.
    pub fn mean_and_variance(self) -> (f64, f64) {
        let share = |count| (f64::from(count) + 0.2) / f64::from(self.count() + 1);
        let results = || self.0.into_iter().map(share).zip([0.0, 0.25, 0.5, 0.75, 1.0]);
        let mean: f64 = results().map(|(share, score)| share * score).sum();
        (mean, results().map(|(share, score)| share * (score - mean).powi(2)).sum())
    }
}

/// The score that a lead in Elo is worth.
pub fn score_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// Infinite at 0 and at 1.
fn elo_at(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

/// Wilson's 95% interval, which keeps a width when one side wins every game.
fn interval(score: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let centre = games * score + Z * Z / 2.0;
    let spread = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt();
    let [low, high] = [centre - spread, centre + spread].map(|end| end / (games + Z * Z));
    [if score == 0.0 { 0.0 } else { low.min(score) }, if score == 1.0 { 1.0 } else { high.max(score) }]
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
            for played in view.moves().iter().filter(|played| played.seat == seat) {
                let quiet = (played.fight.is_none() && !played.step.is_flip()).then_some(played.step);
                tally.own_moves += 1;
                tally.undone += u64::from(quiet.is_some() && quiet == way_back);
                way_back = quiet.map(|Move { from, to }| Move { from: to, to: from });
            }
        }
        tally
    }

    /// The two games of one deal.
    pub fn of_pair(games: [Self; 2]) -> Self {
        let mut tally: Self = games.into_iter().sum();
        tally.pairs.0[(2 * tally.wins + tally.draws) as usize] = 1;
        tally
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// From 0 to 1; a draw counts half.
    pub fn score(&self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(self.games())
    }

    /// It takes the games as independent.
    pub fn interval(&self) -> [f64; 2] {
        interval(self.score(), self.games().into())
    }

    pub fn elo(&self) -> f64 {
        elo_at(self.score())
    }

    /// It goes by pairs, whose games share a deal and so are not independent.
    pub fn elo_interval(&self) -> [f64; 2] {
        let (mean, variance) = self.pairs.mean_and_variance();
        let games_worth = f64::from(self.pairs.count()) * mean * (1.0 - mean) / variance;
        interval(self.score(), games_worth).map(elo_at)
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
            pairs: Pairs(std::array::from_fn(|points| a.pairs.0[points] + b.pairs.0[points])),
        })
    }
}
