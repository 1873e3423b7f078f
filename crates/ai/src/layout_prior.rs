//! How people deploy whole armies: a mixture of patterns, each with its own odds of every rank on every cell.

use std::array;

use fastrand::Rng;
use siguo_rules::{Cell, Layout, Rank};

use super::net;

pub const SLOTS: usize = Cell::SLOTS.len();
/// Patterns are worked on this many at a time, so that the loops become vector code.
const LANES: usize = 16;
const PATTERN_BYTES: usize = 1 + SLOTS * Rank::COUNT;
const SWAPS: usize = 6000;

type Odds = [f32; Rank::COUNT];
type Lanes = [f32; LANES];

/// It stands for its mirror image too.
#[derive(Clone)]
pub struct Pattern {
    pub weight: f32,
    pub odds: [Odds; SLOTS],
}

/// With no patterns, it changes no belief.
#[derive(Clone, Default)]
pub struct LayoutPrior {
    patterns: Vec<Pattern>,
    groups: Vec<Group>,
}

#[derive(Clone)]
struct Group {
    weights: Lanes,
    /// Each pattern's odds, divided by the mean of all patterns'.
    lifts: [[Lanes; Rank::COUNT]; SLOTS],
}

fn mirrored(slot: usize) -> usize {
    Cell::SLOTS[slot].mirrored().slot().expect("camps mirror to camps")
}

/// To the power of ¾. The network has drawn some of the same conclusions, and they must not count twice.
fn tempered(factor: f32) -> f32 {
    factor.sqrt() * factor.sqrt().sqrt()
}

impl LayoutPrior {
    /// A file has a byte for each pattern's weight and for each of its odds: the square root, in 255ths.
    pub fn to_bytes(patterns: &[Pattern]) -> Vec<u8> {
        let top = patterns.iter().map(|pattern| pattern.weight).fold(0.0, f32::max);
        let numbers = |pattern: &Pattern| [&[pattern.weight / top], pattern.odds.as_flattened()].concat();
        patterns.iter().flat_map(numbers).map(|number| (number.sqrt() * 255.0).ceil() as u8).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let number = |byte: u8| (f32::from(byte) / 255.0) * (f32::from(byte) / 255.0);
        let pattern = |bytes: &[u8; PATTERN_BYTES]| Pattern {
            weight: number(bytes[0]),
            odds: array::from_fn(|slot| array::from_fn(|rank| number(bytes[1 + slot * Rank::COUNT + rank]))),
        };
        let mut patterns: Vec<Pattern> = bytes.as_chunks().0.iter().map(pattern).collect();
        let total: f32 = patterns.iter().map(|pattern| pattern.weight).sum();
        let mut mean = [[f32::MIN_POSITIVE; Rank::COUNT]; SLOTS];
        for Pattern { weight, odds } in &mut patterns {
            *weight /= total;
            for (slot, odds) in odds.iter().enumerate() {
                net::add_scaled(&mut mean[slot], odds, *weight / 2.0);
                net::add_scaled(&mut mean[mirrored(slot)], odds, *weight / 2.0);
            }
        }
        let group = |patterns: &[Pattern; LANES]| Group {
            weights: patterns.each_ref().map(|pattern| pattern.weight),
            lifts: array::from_fn(|slot| {
                array::from_fn(|rank| patterns.each_ref().map(|one| one.odds[slot][rank] / mean[slot][rank]))
            }),
        };
        Self { groups: patterns.as_chunks().0.iter().map(group).collect(), patterns }
    }

    pub fn is_empty(&self) -> bool {
        self.patterns.is_empty()
    }

    /// By what factor the rest of an army makes each rank of each piece likelier, but for a constant.
    pub fn lifts(&self, army: &[Odds]) -> [Odds; SLOTS] {
        let mut sums = [[[0.0; LANES]; Rank::COUNT]; SLOTS];
        for slots in [array::from_fn(|slot| slot), array::from_fn::<_, SLOTS, _>(mirrored)] {
            for group in &self.groups {
                let fits: [Lanes; SLOTS] = array::from_fn(|piece| {
                    let mut fit = [f32::MIN_POSITIVE; LANES];
                    let ranks = group.lifts[slots[piece]].iter().zip(army[piece]);
                    ranks.for_each(|(lifts, share)| net::add_scaled(&mut fit, lifts, share));
                    fit
                });
                let mut weights = [1.0; LANES];
                fits.iter().for_each(|fit| weights = array::from_fn(|lane| weights[lane] * fit[lane]));
                let weights: Lanes =
                    array::from_fn(|lane| group.weights[lane] * tempered(weights[lane].min(1e30)));
                for piece in (0..SLOTS).filter(|&piece| !army[piece].contains(&1.0)) {
                    let by_others: Lanes = array::from_fn(|lane| weights[lane] / fits[piece][lane]);
                    for (sum, lifts) in sums[piece].iter_mut().zip(&group.lifts[slots[piece]]) {
                        *sum = array::from_fn(|lane| sum[lane] + by_others[lane] * lifts[lane]);
                    }
                }
            }
        }
        sums.map(|ranks| ranks.map(|lanes| tempered(lanes.iter().sum())))
    }

    /// A new layout such as people make, by Metropolis steps that swap two pieces.
    pub fn sample(&self, rng: &mut Rng) -> Layout {
        let weights: Vec<f32> = self.patterns.iter().map(|pattern| pattern.weight).collect();
        let odds = &self.patterns[net::pick(&weights, rng.f32())].odds;
        let mut ranks = Layout::random(rng).ranks();
        for _ in 0..SWAPS {
            let [a, b] = [(); 2].map(|()| usize::from(rng.u8(..SLOTS as u8)));
            let weight = |at_a: Rank, at_b: Rank| odds[a][at_a.index()] * odds[b][at_b.index()];
            if rng.f32() * weight(ranks[a], ranks[b]) < weight(ranks[b], ranks[a]) {
                ranks.swap(a, b);
            }
        }
        let layout = Layout::new(ranks).expect("no pattern gives odds to a forbidden cell");
        if rng.bool() { layout.mirrored() } else { layout }
    }
}
