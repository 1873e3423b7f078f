//! Swaps that improve a layout. The value network names some, games pick among them, and fresh games confirm.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use fastrand::Rng;
use siguo_ai::{
    deployment,
    evaluation::Appraisal,
    knowledge::{Beliefs, Memory, Observer, Odds},
};
use siguo_rules::{BySeat, Cell, Layout, PieceId, Position, Rules, Seat, Setup, View, Viewer};

use super::{Report, Trial, game::MODELS};

const DEALS: usize = 6;
const CANDIDATES: usize = 6;
const FINALISTS: usize = 2;
/// A finalist, and the layout itself, play this many times the games of a candidate.
const CONFIRMING: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swap {
    pub cells: [Cell; 2],
    /// In the score of two partners who both have the layout, from the confirming games alone.
    pub gain: f64,
    /// Half the width of its 95% interval, which lies above zero.
    pub margin: f64,
}

/// The best first. Each candidate plays `games`. `go_on` hears the games done and in all, and may call it off.
pub fn suggest(
    layout: Layout,
    against: Option<Layout>,
    games: u32,
    seed: u64,
    go_on: impl Fn(u32, u32) -> bool + Sync,
) -> Option<Vec<Swap>> {
    let (mut rng, done) = (Rng::with_seed(seed), AtomicU32::new(0));
    let total = games * (CANDIDATES as u32 + CONFIRMING * (FINALISTS as u32 + 1));
    let try_out = |layout, games, seed| {
        let trial = Trial { layout, against, in_both_seats: true, games, seed };
        Some(trial.run(|_| go_on(done.fetch_add(1, Relaxed) + 1, total)))
            .filter(|report| report.games() == games)
    };
    let (picking, confirming) = (rng.u64(..), rng.u64(..));
    let score = |(cells, swapped)| Some((cells, swapped, try_out(swapped, games, picking)?.score()));
    let mut picked: Vec<_> = candidates(layout, &mut rng).into_iter().map(score).collect::<Option<_>>()?;
    picked.sort_by(|a, b| b.2.total_cmp(&a.2));
    let (before, mut confirmed) = (try_out(layout, games * CONFIRMING, confirming)?, Vec::new());
    for &(cells, swapped, _) in picked.iter().take(FINALISTS) {
        confirmed.extend(Swap::confirmed(cells, &before, &try_out(swapped, games * CONFIRMING, confirming)?));
    }
    confirmed.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    Some(confirmed)
}

impl Swap {
    pub fn confirmed(cells: [Cell; 2], before: &Report, after: &Report) -> Option<Self> {
        let [first, second] = [before, after].map(Report::interval).map(|[low, high]| (high - low) / 2.0);
        let (gain, margin) = (after.score() - before.score(), first.hypot(second));
        (gain > margin).then_some(Self { cells, gain, margin })
    }
}

/// No cell is in more than two of them.
fn candidates(layout: Layout, rng: &mut Rng) -> Vec<([Cell; 2], Layout)> {
    let appraiser = Appraiser::new(DEALS, rng);
    let mut all =
        Vec::from_iter(layout.swaps().map(|(cells, swapped)| (appraiser.promise(swapped), cells, swapped)));
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut uses = [0; Cell::COUNT];
    let is_fresh = |(_, cells, _): &(_, [Cell; 2], _)| {
        let is_fresh = cells.iter().all(|cell| uses[cell.index()] < 2);
        cells.iter().for_each(|cell| uses[cell.index()] += u8::from(is_fresh));
        is_fresh
    };
    all.into_iter().filter(is_fresh).take(CANDIDATES).map(|(_, cells, swapped)| (cells, swapped)).collect()
}

/// The value network's opinion of layouts, before a move is made.
pub struct Appraiser {
    /// The armies of the other seats, as people deploy.
    deals: Vec<BySeat<Layout>>,
    /// What a spectator makes of each piece.
    seen: BySeat<[Odds; PieceId::COUNT]>,
}

impl Appraiser {
    pub fn new(deals: usize, rng: &mut Rng) -> Self {
        let start = View::new(Rules::default(), Viewer::Spectator);
        Self {
            deals: (0..deals).map(|_| BySeat::from_fn(|_| deployment::deploy(None, rng))).collect(),
            seen: BySeat([Beliefs::new(&MODELS, &start, &Observer::of(&start)).odds; 4]),
        }
    }

    /// The log of the odds that South's side wins, with this layout as South's.
    pub fn promise(&self, layout: Layout) -> f32 {
        let logit = |others: &BySeat<Layout>| {
            let setup = Setup::new(Rules::default(), Seat::South, |seat| {
                if seat == Seat::South { layout } else { others[seat] }
            });
            Appraisal::new(&Position::start(&setup), &Memory::default(), &self.seen).logit(&MODELS.four)
        };
        self.deals.iter().map(logit).sum::<f32>() / self.deals.len() as f32
    }
}
