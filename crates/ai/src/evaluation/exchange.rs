//! What to expect of a fight with a piece that is known only by its odds.

use std::sync::LazyLock;

use siguo_rules::{Outcome, Rank};

use crate::knowledge::Odds;

/// A first guess at material, in commanders. The networks learn how far to trust it.
pub const WORTH: Odds = [1.0, 0.72, 0.46, 0.29, 0.19, 0.13, 0.09, 0.07, 0.17, 0.44, 0.2, 1.5];

pub fn worth(odds: &Odds) -> f32 {
    dot(odds, &WORTH)
}

#[inline(always)]
fn dot(a: &Odds, b: &Odds) -> f32 {
    let mut lanes = [0.0; 4];
    for lane in 0..4 {
        lanes[lane] = a[lane] * b[lane] + a[lane + 4] * b[lane + 4] + a[lane + 8] * b[lane + 8];
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// From the side of the piece whose rank is known.
#[derive(Clone, Copy, Default)]
pub struct Exchange {
    pub wins: f32,
    pub trades: f32,
    pub loses: f32,
    pub gain: f32,
}

/// By whether it attacks and by rank: what each other rank gives, in the order of [`Exchange`]'s fields.
static TABLES: LazyLock<[[[Odds; 4]; Rank::COUNT]; 2]> = LazyLock::new(|| {
    let meet = |attacks: bool, rank: Rank, other: Rank| {
        let outcome = if attacks { Outcome::of(rank, other) } else { Outcome::of(other, rank) };
        let (falls, fells) = match attacks {
            true => (outcome.attacker_falls(), outcome.defender_falls()),
            false if other.is_mobile() => (outcome.defender_falls(), outcome.attacker_falls()),
            false => (false, false),
        };
        let gain = f32::from(fells) * WORTH[other.index()] - f32::from(falls) * WORTH[rank.index()];
        [f32::from(fells && !falls), f32::from(fells && falls), f32::from(falls && !fells), gain]
    };
    [false, true].map(|attacks| {
        Rank::ALL
            .map(|rank| std::array::from_fn(|field| Rank::ALL.map(|other| meet(attacks, rank, other)[field])))
    })
});

impl Exchange {
    #[inline(always)]
    pub fn attacking(rank: Rank, defender: &Odds) -> Self {
        Self::of(&TABLES[1][rank.index()], defender)
    }

    #[inline(always)]
    pub fn defending(rank: Rank, attacker: &Odds) -> Self {
        Self::of(&TABLES[0][rank.index()], attacker)
    }

    /// Only the gain of [`Self::attacking`], for many defenders.
    #[inline]
    pub fn gain_by(rank: Rank) -> impl Fn(&Odds) -> f32 {
        let [.., gain] = TABLES[1][rank.index()];
        move |defender| dot(&gain, defender)
    }

    #[inline(always)]
    fn of([wins, trades, loses, gain]: &[Odds; 4], odds: &Odds) -> Self {
        Self {
            wins: dot(wins, odds),
            trades: dot(trades, odds),
            loses: dot(loses, odds),
            gain: dot(gain, odds),
        }
    }
}
