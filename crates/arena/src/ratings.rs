//! The Elo of several players, from matches between them: the Bradley–Terry model, fitted by Newton's method.

use std::f64::consts::LN_10;

use crate::Tally;

const ELO_A_LOGIT: f64 = 400.0 / LN_10;
const ROUNDS: usize = 60;
/// Each player is given this many drawn games, spread over the others, so that a clean sweep has a finite rating.
const PRIOR_GAMES: f64 = 1.0;

/// A match, for the first of two players, which are known by their numbers.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub players: [usize; 2],
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    /// The mean of all is 0.
    pub elo: f64,
    /// Half the width of its 95% interval, taking the games as independent.
    pub margin: f64,
}

pub fn fit(players: usize, meetings: &[Meeting]) -> Vec<Rating> {
    let prior = PRIOR_GAMES / (players - 1) as f64;
    let all_pairs = (0..players).flat_map(|a| (0..a).map(move |b| ([a, b], prior, prior / 2.0)));
    let played = meetings.iter().map(|Meeting { players, tally }| {
        (*players, f64::from(tally.games()), f64::from(tally.wins) + f64::from(tally.draws) / 2.0)
    });
    let results: Vec<([usize; 2], f64, f64)> = all_pairs.chain(played).collect();

    let mut logits = vec![0.0_f64; players];
    let mut covariance = Vec::new();
    // Only differences are known. Adding this to every entry of the information holds the mean where it is.
    let anchor = 1.0 / players as f64;
    for _ in 0..ROUNDS {
        let mut slope = vec![0.0; players];
        let mut information = vec![vec![anchor; players]; players];
        for &([a, b], games, points) in &results {
            let expected = 1.0 / (1.0 + (logits[b] - logits[a]).exp());
            for (one, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
                slope[one] += sign * (points - games * expected);
                information[one][one] += games * expected * (1.0 - expected);
                information[one][other] -= games * expected * (1.0 - expected);
            }
        }
        covariance = inverse(information);
        for (logit, row) in logits.iter_mut().zip(&covariance) {
            *logit += row.iter().zip(&slope).map(|(weight, slope)| weight * slope).sum::<f64>();
        }
    }
    let rating = |player: usize| Rating {
        elo: ELO_A_LOGIT * logits[player],
        margin: 1.96 * ELO_A_LOGIT * (covariance[player][player] - anchor).sqrt(),
    };
    (0..players).map(rating).collect()
}

/// Of a positive definite matrix, by Gauss–Jordan elimination in place.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        matrix[pivot].iter_mut().for_each(|entry| *entry /= divisor);
        let pivot_row = matrix[pivot].clone();
        for (_, row) in matrix.iter_mut().enumerate().filter(|&(number, _)| number != pivot) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, of_pivot)| *entry -= factor * of_pivot);
        }
    }
    matrix
}
