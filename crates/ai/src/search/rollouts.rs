//! Determinised Monte Carlo search: scores a few candidate moves by rollouts in the same sampled worlds.

use std::{array, sync::LazyLock};

use fastrand::Rng;
use rayon::prelude::*;
use siguo_rules::{GameState, Move};

use super::{Allowance, ScoredMove, Search, World, parameters::*};
use crate::{computer::Bias, knowledge::Beliefs, models::Models, net};

/// A candidate, with its score in each world so far.
struct Runner {
    candidate: ScoredMove,
    /// Its merit before any world is played.
    head_start: f32,
    /// The chance that a lone raider takes the flag after it.
    risk: f32,
    scores: Vec<f32>,
}

/// What is the same for all rollouts of a search.
struct Track<'a> {
    search: &'a Search<'a>,
    /// What a spectator believes.
    public: Beliefs,
    horizon: Horizon,
    /// The searcher counts on the mistakes of enemies that have been idle.
    takes_edge: bool,
}

/// Plays every candidate in every world, and returns the best first.
pub fn weigh(
    search: &Search,
    candidates: Vec<ScoredMove>,
    mut allowance: Allowance,
    rng: &mut Rng,
) -> Vec<ScoredMove> {
    let track = Track { search, public: search.public_beliefs(), horizon: SHOWN_HORIZON, takes_edge: false };
    let mut runners =
        Vec::from_iter(candidates.into_iter().map(|candidate| Runner::new(candidate, 0.0, 0.0)));
    while track.play_batch(&mut runners, &mut allowance, rng) {}
    let scored = |Runner { candidate, scores, .. }| match scores.len() {
        0 => candidate,
        _ => ScoredMove { score: mean(scores.into_iter()), ..candidate },
    };
    runners.into_iter().map(scored).collect()
}

/// The best candidate, of those given with their risks. The field narrows to two as the budget is spent,
/// and sooner where a lead is clear.
pub fn race(
    search: &Search,
    candidates: Vec<(ScoredMove, f32)>,
    bias: Bias,
    mut allowance: Allowance,
    rng: &mut Rng,
) -> Move {
    let runner = |(candidate, risk): (ScoredMove, f32)| Runner::new(candidate, bias(candidate.step), risk);
    let mut runners = Vec::from_iter(candidates.into_iter().map(runner));
    let horizon = if allowance.nodes() >= NODES_FOR_LONG_HORIZON { LONG_HORIZON } else { SHORT_HORIZON };
    let track = Track { search, public: search.public_beliefs(), horizon, takes_edge: true };
    let entrants = runners.len() as f32;
    while runners.len() > 1 && track.play_batch(&mut runners, &mut allowance, rng) {
        let spent = allowance.spent().min(1.0);
        runners.truncate((entrants * (2.0 / entrants).powf(spent)).round() as usize);
        if spent >= LEAST_SPENT && runners[0].scores.len() >= LEAST_WORLDS {
            let leader = runners.remove(0);
            // The less is left to catch up with, the smaller the lead that decides.
            runners.retain(|runner| !runner.is_beaten_by(&leader, CLEAR_LEAD - spent));
            runners.insert(0, leader);
        }
    }
    runners[0].candidate.step
}

impl Track<'_> {
    /// Scores the runners in some more worlds, and puts the best first. `false` if the budget is spent.
    fn play_batch(&self, runners: &mut [Runner], allowance: &mut Allowance, rng: &mut Rng) -> bool {
        let worlds = allowance.next_batch(runners.len() * self.horizon[self.horizon.len() - 1], 1);
        let seeds: Vec<u64> = (0..worlds).map(|_| rng.u64(..)).collect();
        let play = |seed| {
            let mut rng = Rng::with_seed(seed);
            let world = World::new(self.search, &self.public, &self.search.beliefs.sample(&mut rng));
            runners.par_iter().map(|runner| self.roll_out(world.clone(), runner, rng.clone())).collect()
        };
        for scores in seeds.into_par_iter().map(play).collect::<Vec<Vec<f32>>>() {
            runners.iter_mut().zip(scores).for_each(|(runner, score)| runner.scores.push(score));
        }
        runners.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        worlds > 0
    }

    /// The searcher's score after the runner's move and those that follow.
    fn roll_out(&self, mut world: World, runner: &Runner, mut rng: Rng) -> f32 {
        let Search { models, seat, .. } = *self.search;
        let edge = if self.takes_edge { world.edge_of(seat) } else { 0.0 };
        world.play(runner.candidate.step);
        let mut played = 1;
        mean(self.horizon.iter().map(|&moves| {
            while played < moves
                && !world.position.is_over()
                && let Some(step) = likely_move(&world, models, &mut rng)
            {
                world.play(step);
                played += 1;
            }
            let risk = if world.position.is_over() { 0.0 } else { runner.risk };
            net::sigmoid(world.logit_with_edge(models, seat, edge)) * (1.0 - risk)
        }))
    }
}

/// What a simulated player does.
///
/// It is drawn by adding Gumbel noise to the policy's scores. The noise depends on `rng` and the move alone,
/// so after two candidates the players answer alike unless they have reason not to, and luck cancels out.
pub fn likely_move(world: &World, models: &Models, rng: &mut Rng) -> Option<Move> {
    static GUMBEL: LazyLock<[f32; 1024]> =
        LazyLock::new(|| array::from_fn(|index| -(-((index as f32 + 0.5) / 1024.0).ln()).ln()));
    let (choices, luck, gumbel) = (world.choices(), rng.u64(..), &*GUMBEL);
    // The policy overlooks this in rare positions, and a defence must not count on that.
    if let Some(step) = world.flag_attempt(&choices.moves) {
        return Some(step);
    }
    let mut scores = choices.scores(&models.under(world.position.rules()).policy);
    for (score, step) in scores.iter_mut().zip(&choices.moves) {
        let key = (step.from.index() << 8 | step.to.index()) as u64;
        let draw = Rng::with_seed(luck ^ key.wrapping_mul(0x9e37_79b9_7f4a_7c15)).u16(..);
        *score += ROLLOUT_TEMPERATURE * gumbel[usize::from(draw) % gumbel.len()];
    }
    choices.moves.get(net::best(&scores)).copied()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

impl Runner {
    fn new(candidate: ScoredMove, bias: f32, risk: f32) -> Self {
        let head_start = TRUST_IN_POLICY * candidate.share.ln() + WORTH_OF_BIAS * bias;
        Self { candidate, head_start, risk, scores: Vec::new() }
    }

    fn merit(&self) -> f32 {
        let shrunk = self.scores.iter().sum::<f32>() / (self.scores.len() as f32 + DOUBT);
        shrunk + self.head_start
    }

    /// By this many standard errors of their difference in the same worlds.
    fn is_beaten_by(&self, leader: &Self, errors: f32) -> bool {
        let gaps = || leader.scores.iter().zip(&self.scores).map(|(ahead, behind)| ahead - behind);
        let (worlds, gap) = (leader.scores.len() as f32, mean(gaps()));
        let error = (mean(gaps().map(|each| (each - gap).powi(2))) / worlds).sqrt();
        leader.merit() - self.merit() > errors * error
    }
}
