//! The Glicko-2 rating, which is on the scale of the levels' Elo.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{Credit, Verdict};

const START: Glicko2Rating = Glicko2Rating { rating: 1000.0, deviation: 250.0, volatility: 0.06 };
/// How well a level's Elo is known.
const LEVEL_DEVIATION: f64 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i32,
    /// One standard deviation.
    pub deviation: i32,
}

impl Rating {
    /// `None` until a game has been rated.
    pub(super) fn after(games: &[Credit]) -> Option<Self> {
        let rated =
            games.iter().fold(None, |before, game| update(before.unwrap_or(START), game).or(before))?;
        Some(Self { value: rated.rating.round() as i32, deviation: rated.deviation.round() as i32 })
    }

    /// What the last game changed.
    pub(super) fn change(games: &[Credit]) -> Option<(i32, i32)> {
        let (last, earlier) = games.split_last()?;
        update(START, last)?;
        let before = Self::after(earlier).map_or(START.rating as i32, |rating| rating.value);
        Some((before, Self::after(games)?.value))
    }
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
