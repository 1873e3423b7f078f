//! What a game does to points and ratings.

use siguo_career::Verdict;
use skillratings::{
    Outcomes,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_two_teams},
};

/// On the scale of the computer levels' Elo.
pub type Rating = WengLinRating;

pub const NEWCOMER: Rating = Rating { rating: 1000.0, uncertainty: 250.0 };
/// Nobody's rating is ever surer, so it goes on following their play.
pub const LEAST_UNCERTAINTY: f64 = 45.0;
/// With this spread of performance, a lead of 400 wins a duel ten times in eleven.
const PERFORMANCE: f64 = 123.0;
/// A win in fewer moves than this for each seat earns nothing.
const LEAST_ROUNDS: u32 = 10;
/// So many wins over one person in a day earn something.
const WINS_A_DAY: usize = 3;

/// How much each player's rating rises, and how sure it is afterwards. `score` is the first side's: 1, ½ or 0.
pub fn rate(sides: [&[Rating]; 2], score: f64) -> [Vec<Rating>; 2] {
    let outcome = match score {
        1.0 => Outcomes::WIN,
        0.0 => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    };
    let config = WengLinConfig { beta: PERFORMANCE, ..WengLinConfig::new() };
    let (first, second) = weng_lin_two_teams(sides[0], sides[1], &outcome, &config);
    let change = |(after, before): (Rating, &Rating)| Rating {
        rating: after.rating - before.rating,
        uncertainty: after.uncertainty.max(LEAST_UNCERTAINTY),
    };
    [(first, sides[0]), (second, sides[1])]
        .map(|(after, before)| after.into_iter().zip(before).map(change).collect())
}

/// `earlier_wins` are the most that the player has had over any of these enemies in the last day.
pub fn may_gain(verdict: Verdict, rounds: u32, earlier_wins: usize) -> bool {
    match verdict {
        Verdict::Win => rounds >= LEAST_ROUNDS && earlier_wins < WINS_A_DAY,
        Verdict::Draw => rounds >= LEAST_ROUNDS,
        _ => false,
    }
}
