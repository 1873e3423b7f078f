//! Looking ahead: by rollouts in sampled worlds where ranks are hidden, and by a tree where all are open.

mod allowance;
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

pub use rollouts::likely_move;
pub use tree::Tree;
pub use world::World;

/// A review weighs this many of the policy's favourites.
const USUAL: Breadth = Breadth { most: 8, least_share: 0.02 };
const MOST_CANDIDATES: usize = 24;
const MOST_URGENT: usize = 4;
/// The positions that a proof may look at for each node of the budget. They are some fifty times cheaper.
const PROOF_EFFORT: usize = 3;
/// What a move's expected score must gain to outweigh a bias of 1.
const WORTH_OF_BIAS: f32 = 0.006;

/// Which of the policy's moves are candidates.
#[derive(Clone, Copy)]
struct Breadth {
    most: usize,
    /// Of the favourite's share.
    least_share: f32,
}

impl Breadth {
    /// The best move is often far down the policy's list, so a larger budget goes to more moves as well as more worlds.
    fn for_nodes(nodes: usize) -> Self {
        Self { most: (nodes / 14).isqrt().clamp(2, MOST_CANDIDATES), least_share: 1e-4 }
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
        let candidates = self.favourites(Breadth::for_nodes(allowance.nodes()), 1, bias);
        if candidates.len() <= 1 {
            return candidates.first().map(|only| only.step);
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

    /// Scores all the candidates in the same worlds, and puts the best first.
    pub fn weigh(&self, candidates: Vec<ScoredMove>, budget: Budget, rng: &mut Rng) -> Vec<ScoredMove> {
        rollouts::weigh(self, candidates, Allowance::new(budget), rng)
    }

    /// The policy's favourites, the best first and at least `count`, and whatever may decide the fate of a flag.
    pub fn candidates(&self, count: usize) -> Vec<ScoredMove> {
        self.favourites(USUAL, count, &|_| 0.0)
    }

    fn favourites(&self, breadth: Breadth, count: usize, bias: Bias) -> Vec<ScoredMove> {
        let features = Features::of_view(self.view, self.seat, self.beliefs, &self.observer.memory);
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
            |urgent: ScoredMove| ScoredMove { share: urgent.share.max(top * USUAL.least_share), ..urgent };
        all.extend(others.take(MOST_URGENT).map(raised));
        all
    }

    /// Without looking ahead: 1 for a win, ½ for a draw.
    pub fn expected_score(&self, worlds: u16, rng: &mut Rng) -> f32 {
        let public = self.public_beliefs();
        let mut score = || {
            net::sigmoid(World::new(self, &public, &self.beliefs.sample(rng)).logit(self.models, self.seat))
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
