//! The odds of each rank for each piece, and whole armies drawn by those odds.

use std::array;

use fastrand::Rng;
use siguo_rules::{Event, GameState, PieceId, PointKind, Rank, Seat, SeatSet, View};

use super::{Deduction, Observer, RankSet, evidence};
use crate::{models, models::Models};

/// By [`Rank::index`].
pub type Odds = [f32; Rank::COUNT];

const BALANCING_ROUNDS: usize = 14;
const SHUFFLES: usize = 500;
/// In moves.
const NOVICES_MEMORY: usize = 12;

pub fn certain(rank: Rank) -> Odds {
    let mut odds = [0.0; Rank::COUNT];
    odds[rank.index()] = 1.0;
    odds
}

/// The ranks that have a share, the likeliest first.
pub fn likeliest(odds: &Odds) -> impl Iterator<Item = (Rank, f32)> + use<> {
    let mut ranks: Vec<_> = Rank::ALL.into_iter().zip(*odds).filter(|&(_, share)| share > 0.0).collect();
    ranks.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranks.into_iter()
}

#[derive(Clone)]
pub struct Beliefs {
    pub deduction: Deduction,
    /// By [`PieceId::index`]. Every possible rank has some share, and no other has any.
    pub odds: [Odds; PieceId::COUNT],
    seats: SeatSet,
}

impl Beliefs {
    pub fn of(view: &View) -> Self {
        Self::observed(view, &Observer::of(view))
    }

    /// `observer` has followed `view`.
    pub fn observed(view: &View, observer: &Observer) -> Self {
        Self::new(&models::BUILT_IN, view, observer)
    }

    pub fn new(models: &Models, view: &View, observer: &Observer) -> Self {
        let deduction = Deduction::new(view, &observer.memory);
        let (mut odds, seats) = ([[0.0; Rank::COUNT]; PieceId::COUNT], view.rules().seats());
        for seat in seats.iter() {
            let possible: Vec<RankSet> = PieceId::army(seat).map(|id| deduction.possible(id)).collect();
            let is_certain = possible.iter().all(|set| set.len() == 1);
            let scores = if is_certain {
                Vec::new()
            } else {
                let scores = models.beliefs.outputs(&evidence(view, observer, &deduction, seat, false));
                with_layout_prior(scores, &possible, models)
            };
            PieceId::army(seat)
                .zip(balance(&possible, &scores))
                .for_each(|(id, balanced)| odds[id.index()] = balanced);
        }
        Self { deduction, odds, seats }
    }

    /// A novice's, who notices which pieces have moved but remembers only the latest fights.
    pub fn forgetful(models: &Models, view: &View, observer: &Observer) -> Self {
        let mut start = View::new(*view.rules(), view.viewer());
        start.extend(view.events().iter().copied().take_while(|event| matches!(event, Event::Revealed(_))));
        let (mut beliefs, first) =
            (Self::new(models, view, observer), Self::new(models, &start, &Observer::of(&start)));
        let recent = view.moves().iter().rev().take(NOVICES_MEMORY);
        let fresh: Vec<PieceId> =
            recent.filter_map(|played| Some([played.piece, played.fight?.0])).flatten().collect();
        for id in view
            .pieces()
            .filter(|piece| piece.rank.is_none() && !fresh.contains(&piece.id))
            .map(|piece| piece.id)
        {
            let mut odds = first.odds[id.index()];
            odds[Rank::Mine.index()] *= f32::from(observer.memory.moves[id.index()] == 0);
            if id.cell().kind() != PointKind::Headquarters {
                beliefs.odds[id.index()] = odds.map(|share| share / odds.iter().sum::<f32>());
            }
        }
        beliefs
    }

    pub fn possible(&self, piece: PieceId) -> RankSet {
        self.deduction.possible(piece)
    }

    pub fn odds(&self, piece: PieceId) -> &Odds {
        &self.odds[piece.index()]
    }

    /// A rank for every piece, making whole armies, in which each piece has each rank about as often as its odds say.
    pub fn sample(&self, rng: &mut Rng) -> [Rank; PieceId::COUNT] {
        let mut ranks = self.deduction.example;
        self.seats.iter().for_each(|seat| self.shuffle(seat, &mut ranks, rng));
        ranks
    }

    /// Metropolis steps that swap two pieces' ranks.
    fn shuffle(&self, seat: Seat, ranks: &mut [Rank], rng: &mut Rng) {
        let open: Vec<usize> =
            PieceId::army(seat).filter(|&id| self.possible(id).len() > 1).map(PieceId::index).collect();
        let mut spare = [0.0_f32; Rank::COUNT];
        open.iter().for_each(|&piece| spare[ranks[piece].index()] += 1.0);
        // Bethe's correction. The plain product of the odds would count twice that two pieces cannot both be
        // the flag, and so make a flag of 70% one of 84%.
        let corrected = |share: f32, spare: f32| share * (1.0 - share / spare.max(1.0)).max(1e-4);
        let weights = |&piece: &usize| array::from_fn(|rank| corrected(self.odds[piece][rank], spare[rank]));
        let weights: Vec<Odds> = open.iter().map(weights).collect();
        for _ in 0..SHUFFLES * open.len() / 8 {
            let places = [(); 2].map(|()| rng.u32(..open.len() as u32) as usize);
            let ([a, b], [for_a, for_b]) = (places.map(|at| open[at]), places.map(|at| &weights[at]));
            let weight = |of_a: Rank, of_b: Rank| for_a[of_a.index()] * for_b[of_b.index()];
            if rng.f32() * weight(ranks[a], ranks[b]) < weight(ranks[b], ranks[a]) {
                ranks.swap(a, b);
            }
        }
    }
}

/// The network judges each piece by itself. This adds how well the pieces go together.
fn with_layout_prior(mut scores: Vec<Odds>, possible: &[RankSet], models: &Models) -> Vec<Odds> {
    if !models.layouts.is_empty() {
        let lifts = models.layouts.lifts(&balance(possible, &scores));
        let uncertain = lifts.iter().zip(possible).filter(|(_, set)| set.len() > 1);
        for (scores, (lifts, _)) in scores.iter_mut().zip(uncertain) {
            let mean = lifts.iter().sum::<f32>() / Rank::COUNT as f32 + f32::MIN_POSITIVE;
            scores.iter_mut().zip(lifts).for_each(|(score, lift)| *score += (lift / mean).max(1e-3).ln());
        }
    }
    scores
}

/// One army's odds from the scores of its uncertain pieces, scaled until each rank has about its count
/// (Sinkhorn's method).
pub fn balance(possible: &[RankSet], scores: &[Odds]) -> Vec<Odds> {
    let mut spare = Rank::ALL.map(|rank| rank.count() as f32);
    possible.iter().filter_map(|set| set.only()).for_each(|rank| spare[rank.index()] -= 1.0);
    let weights = |(set, scores): (&RankSet, &Odds)| {
        Rank::ALL
            .map(|rank| if set.contains(rank) { scores[rank.index()].clamp(-12.0, 12.0).exp() } else { 0.0 })
    };
    let mut open: Vec<Odds> = possible.iter().filter(|set| set.len() > 1).zip(scores).map(weights).collect();
    let mut scale = [1.0; Rank::COUNT];
    for _ in 0..BALANCING_ROUNDS {
        let mut totals = [f32::MIN_POSITIVE; Rank::COUNT];
        for odds in &mut open {
            *odds = array::from_fn(|rank| odds[rank] * scale[rank]);
            let share = odds.iter().sum::<f32>().recip();
            *odds = odds.map(|weight| weight * share);
            totals = array::from_fn(|rank| totals[rank] + odds[rank]);
        }
        scale = array::from_fn(|rank| (spare[rank] / totals[rank]).min(1e6));
    }
    let mut open = open.into_iter();
    possible.iter().filter_map(|set| set.only().map(certain).or_else(|| open.next())).collect()
}
