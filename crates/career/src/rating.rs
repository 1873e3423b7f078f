//! The Glicko-2 rating, which is on the scale of the levels' Elo.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2},
};

use super::{Credit, Verdict};

const START: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 250.0, volatility: 0.06 };
/// How well a level's Elo is known.
const LEVEL_DEVIATION: f64 = 40.0;
const PROVISIONAL_DEVIATION: i32 = 150;
/// In seconds.
const PERIOD: i64 = 5 * 24 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i32,
    /// One standard deviation.
    pub deviation: i32,
}

impl Rating {
    /// `None` until a game has been rated. Its deviation has grown since the last one, if `now` is given.
    pub(super) fn at(games: &[Credit], now: Option<i64>) -> Option<Self> {
        let (mut rated, mut last) = (None, None);
        for game in games {
            if let Some(after) = update(rested(rated.unwrap_or(START), last, game.date), game) {
                (rated, last) = (Some(after), last.max(game.date));
            }
        }
        let rated = rested(rated?, last, now);
        Some(Self { value: rated.rating.round() as i32, deviation: rated.deviation.round() as i32 })
    }

    /// The value before the last game, and the rating after it.
    pub(super) fn change(games: &[Credit]) -> Option<(i32, Self)> {
        let (last, earlier) = games.split_last()?;
        update(START, last)?;
        let before = Self::at(earlier, None).map_or(START.rating as i32, |rating| rating.value);
        Some((before, Self::at(games, None)?))
    }

    /// Too few games stand behind it, or too old ones, for its value to be worth showing.
    pub const fn is_provisional(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }
}

/// Glicko-2's step for each period without a game.
fn rested(rating: Glicko2Rating, since: Option<i64>, until: Option<i64>) -> Glicko2Rating {
    let idle = since.zip(until).map_or(0, |(since, until)| until.saturating_sub(since));
    let mut rested = (0..(idle / PERIOD).min(1000)).fold(rating, |rating, _| decay_deviation(&rating));
    rested.deviation = rested.deviation.min(START.deviation);
    rested
}

fn update(before: Glicko2Rating, game: &Credit) -> Option<Glicko2Rating> {
    let (enemies, partner) = game.details.as_ref()?.elo.filter(|_| game.points.is_some())?;
    let outcome = match game.verdict {
        Verdict::Win => Outcomes::WIN,
        Verdict::Draw => Outcomes::DRAW,
        _ => Outcomes::LOSS,
    };
    // A side is as strong as the mean of its two players, so a weak partner is like stronger enemies.
    let handicap = partner.map_or(0.0, |partner| (before.rating - f64::from(partner)) / 2.0);
    let enemies =
        Glicko2Rating { rating: f64::from(enemies) + handicap, deviation: LEVEL_DEVIATION, ..START };
    Some(glicko2(&before, &enemies, &outcome, &Glicko2Config::new()).0)
}
