//! The sequential probability ratio test, which ends a match as soon as its result is clear.

use std::str::FromStr;

use super::tally::{Pairs, score_at};

/// The chance of each wrong verdict.
const ERROR: f64 = 0.05;
const MOST_ELO: f64 = 1000.0;

/// Asks whether a player is `high` Elo stronger than its opponent, or only `low`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    Rejected,
    Undecided,
}

siguo_rules::enum_words!(Verdict: Accepted = "accepted", Rejected = "rejected", Undecided = "undecided");

impl Sprt {
    /// The test ends when the ratio is this far from zero.
    pub fn bound() -> f64 {
        ((1.0 - ERROR) / ERROR).ln()
    }

    /// The log of how much likelier the results are at `high` than at `low`, taking their mean to be normal.
    pub fn log_likelihood_ratio(self, pairs: Pairs) -> f64 {
        let ([low, high], (mean, variance)) =
            ([self.low, self.high].map(score_at), pairs.mean_and_variance());
        f64::from(pairs.count()) * (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    pub fn verdict(self, pairs: Pairs) -> Verdict {
        match self.log_likelihood_ratio(pairs) {
            ratio if ratio >= Self::bound() => Verdict::Accepted,
            ratio if ratio <= -Self::bound() => Verdict::Rejected,
            _ => Verdict::Undecided,
        }
    }
}

/// The error shows what may be typed.
impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MOST_ELO);
        let ends = text.split_once([',', '，']).and_then(|(low, high)| elo(low).zip(elo(high)));
        let test = ends.map(|(low, high)| Self { low, high }).filter(|test| test.low < test.high);
        test.ok_or_else(|| format!("LOW,HIGH; -{MOST_ELO} <= LOW < HIGH <= {MOST_ELO}"))
    }
}
