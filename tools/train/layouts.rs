//! Fits the mixture of people's layouts, by expectation maximisation.

use std::array;

use siguo_ai::layout_prior::{LayoutPrior, Pattern, SLOTS};
use siguo_rules::{Cell, Layout, Rank};

use crate::{folder::Folder, people::RealGame};

const PATTERNS: usize = 512;
const ROUNDS: usize = 8;
/// Each pattern is pulled towards the mean as if by this many layouts.
const SMOOTHING: f32 = 2.5;

type Counts = [[f32; Rank::COUNT]; SLOTS];

fn count(counts: &mut Counts, layout: &Layout, weight: f32) {
    counts.iter_mut().zip(layout.ranks()).for_each(|(counts, rank)| counts[rank.index()] += weight);
}

pub fn train(games: &[RealGame], folder: &Folder) {
    let layouts = games.iter().flat_map(|game| game.record.setup.layouts.0).flatten();
    let layouts: Vec<[Layout; 2]> = layouts.map(|layout| [layout, layout.mirrored()]).collect();
    let is_allowed = |slot: usize, rank| Layout::check_placement(rank, Cell::SLOTS[slot]).is_ok();
    let mut mean: Counts =
        array::from_fn(|slot| Rank::ALL.map(|rank| f32::from(is_allowed(slot, rank)) * 1e-4));
    layouts.as_flattened().iter().for_each(|layout| count(&mut mean, layout, 0.5 / layouts.len() as f32));
    let pattern = |counts: &Counts| {
        let size: f32 = counts[0].iter().sum();
        let share = |slot: usize, rank: usize| {
            (counts[slot][rank] + SMOOTHING * mean[slot][rank]) / (size + SMOOTHING)
        };
        Pattern { weight: size + 0.5, odds: array::from_fn(|slot| array::from_fn(|rank| share(slot, rank))) }
    };

    let (mut rng, mut counts) = (fastrand::Rng::with_seed(1), vec![Counts::default(); PATTERNS]);
    counts.iter_mut().for_each(|counts| count(counts, &layouts[rng.usize(..layouts.len())][0], 1.0));
    for _ in 0..ROUNDS {
        let patterns: Vec<Pattern> = counts.iter().map(pattern).collect();
        counts.fill(Counts::default());
        for sides in &layouts {
            let likelihood = |pattern: &Pattern, layout: &Layout| {
                let odds =
                    pattern.odds.iter().zip(layout.ranks()).map(|(odds, rank)| f64::from(odds[rank.index()]));
                odds.product::<f64>() * f64::from(pattern.weight)
            };
            let fits: Vec<[f64; 2]> =
                patterns.iter().map(|one| sides.map(|side| likelihood(one, &side))).collect();
            let total: f64 = fits.as_flattened().iter().sum();
            for (counts, fits) in counts.iter_mut().zip(fits) {
                let shares = sides.iter().zip(fits.map(|fit| (fit / total) as f32));
                shares
                    .filter(|&(_, share)| share > 1e-4)
                    .for_each(|(side, share)| count(counts, side, share));
            }
        }
    }
    folder.write("layouts.bin", &LayoutPrior::to_bytes(&counts.iter().map(pattern).collect::<Vec<_>>()));
}
