//! Looking ahead: by rollouts in sampled worlds where ranks are hidden, and by a tree where all are open.

mod allowance;
mod lone_raid;
pub(crate) mod parameters;
mod rollouts;
mod threats;
mod tree;
mod world;

pub use allowance::Allowance;
use fastrand::Rng;
use siguo_rules::{GameState, Mode, Move, Seat, View};

use super::{
    Budget,
    computer::Bias,
    evaluation::{Choices, Features},
    knowledge::{Beliefs, Observer},
    models::{Models, PolicyNet},
    net,
};

use lone_raid::Fears;
pub use lone_raid::LoneRaid;
use parameters::*;
pub use rollouts::likely_move;
pub use tree::Tree;
pub use world::World;

/// Which of the policy's moves are candidates.
#[derive(Clone, Copy)]
struct Breadth {
    most: usize,
    /// Of the favourite's share.
    least_share: f32,
}

impl Breadth {
    const OF_A_REVIEW: Self = Self { most: REVIEWED_CANDIDATES, least_share: LEAST_REVIEWED_SHARE };

    /// The best move is often far down the policy's list, so a larger budget goes to more moves as well as more worlds.
    fn for_nodes(nodes: usize) -> Self {
        Self {
            most: (nodes / NODES_A_SQUARED_CANDIDATE).isqrt().clamp(2, MOST_CANDIDATES),
            least_share: LEAST_SHARE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoredMove {
    pub step: Move,
    /// The policy's chance of it, after any bias.
    pub share: f32,
    /// The mean score of the mover's side after it, from 0 to 1; ½ if no world was played.
    pub score: f32,
}

/// A seat, and all that it knows.
pub struct Search<'a> {
    pub view: &'a View,
    pub seat: Seat,
    pub observer: &'a Observer,
    pub beliefs: &'a Beliefs,
    pub models: &'a Models,
}

impl Search<'_> {
    pub fn best(&self, budget: Budget, bias: Bias, rng: &mut Rng) -> Option<Move> {
        let allowance = Allowance::new(budget);
        let candidates = self.with_risks(self.favourites(Breadth::for_nodes(allowance.nodes()), 1, bias));
        if candidates.len() <= 1 {
            return candidates.first().map(|(only, _)| only.step);
        }
        if self.view.rules().mode == Mode::Open {
            let world = World::new(self, self.beliefs, &self.beliefs.sample(rng));
            let effort = allowance.nodes() * PROOF_EFFORT;
            return threats::attack(&world.position, effort).or_else(|| {
                let ranked = Tree::new(&world, self.models, bias).grow(&world, self.models, allowance);
                threats::defend(
                    &world.position,
                    &Vec::from_iter(ranked.iter().map(|scored| scored.step)),
                    effort,
                )
            });
        }
        Some(rollouts::race(self, candidates, bias, allowance, rng))
    }

    /// Each with the chance that a lone raider takes the flag after it. If safer moves were left out, some are added.
    fn with_risks(&self, candidates: Vec<ScoredMove>) -> Vec<(ScoredMove, f32)> {
        let fears = Fears::of(&self.features());
        let with_risk = |candidate: ScoredMove| (candidate, fears.risk_after(candidate.step));
        let mut candidates = Vec::from_iter(candidates.into_iter().map(with_risk));
        let least = candidates.iter().map(|&(_, risk)| risk).fold(1.0, f32::min);
        if let Some(&(favourite, _)) = candidates.first().filter(|_| least > 0.0) {
            let all = self.favourites(Breadth::OF_A_REVIEW, usize::MAX, &|_| 0.0).into_iter();
            let raised =
                all.map(|other| ScoredMove { share: favourite.share * LEAST_REVIEWED_SHARE, ..other });
            let mut safer = Vec::from_iter(raised.map(with_risk).filter(|&(_, risk)| risk < least));
            safer.sort_by(|a, b| a.1.total_cmp(&b.1));
            candidates.extend(safer.into_iter().take(MOST_DEFENCES));
        }
        candidates
    }

    fn features(&self) -> Features<'_> {
        Features::of_view(self.view, self.seat, self.beliefs, &self.observer.memory)
    }

    /// Scores all the candidates in the same worlds, and puts the best first.
    pub fn weigh(&self, candidates: Vec<ScoredMove>, budget: Budget, rng: &mut Rng) -> Vec<ScoredMove> {
        rollouts::weigh(self, candidates, Allowance::new(budget), rng)
    }

    /// The policy's favourites, the best first and at least `count`, and whatever may decide the fate of a flag.
    pub fn candidates(&self, count: usize) -> Vec<ScoredMove> {
        self.favourites(Breadth::OF_A_REVIEW, count, &|_| 0.0)
    }

    fn favourites(&self, breadth: Breadth, count: usize, bias: Bias) -> Vec<ScoredMove> {
        let features = self.features();
        let choices = Choices::new(&features, false);
        let shares = choices.shares(self.policy(), 1.0);
        let unbiased = choices.moves.get(net::best(&shares)).copied();
        let unscored =
            |(step, share): (_, f32)| ScoredMove { step, share: share * bias(step).exp(), score: 0.5 };
        let mut all: Vec<ScoredMove> = choices.moves.into_iter().zip(shares).map(unscored).collect();
        all.sort_by(|a, b| b.share.total_cmp(&a.share));
        let top = all.first().map_or(0.0, |best| best.share);
        let favourites = all
            .iter()
            .take_while(|candidate| candidate.share >= top * breadth.least_share)
            .take(breadth.most)
            .count();
        let mut others = all.split_off(favourites.max(count).min(all.len()));
        // So that the search can find a bias too costly.
        all.extend(others.extract_if(.., |other| Some(other.step) == unbiased));
        let others = others.into_iter().filter(|other| features.bears_on_a_flag(other.step));
        let raised =
            |urgent: ScoredMove| ScoredMove { share: urgent.share.max(top * LEAST_REVIEWED_SHARE), ..urgent };
        all.extend(others.take(MOST_URGENT).map(raised));
        all
    }

    /// Without looking ahead: 1 for a win, ½ for a draw.
    pub fn expected_score(&self, worlds: u16, rng: &mut Rng) -> f32 {
        let public = self.public_beliefs();
        let mut score = || {
            let world = World::new(self, &public, &self.beliefs.sample(rng));
            net::sigmoid(world.logit_with_edge(self.models, self.seat, world.edge_of(self.seat)))
        };
        (0..worlds).map(|_| score()).sum::<f32>() / f32::from(worlds)
    }

    pub fn policy(&self) -> &PolicyNet {
        &self.models.under(self.view.rules()).policy
    }

    pub fn public_beliefs(&self) -> Beliefs {
        Beliefs::new(self.models, &self.observer.public, self.observer)
    }
}
