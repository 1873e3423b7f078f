//! Determinised Monte Carlo search: scores a few candidate moves by rollouts in the same sampled worlds.

use std::{array, sync::LazyLock};

use fastrand::Rng;
use rayon::prelude::*;
use siguo_rules::{GameState, Move};

use super::{Allowance, ScoredMove, Search, WORTH_OF_BIAS, World};
use crate::{computer::Bias, knowledge::Beliefs, models::Models, net};

/// After how many moves, the candidate included, a rollout is scored. It counts as the mean of those scores.
type Horizon = &'static [usize];

/// Longer rollouts see more but differ more by chance, so they pay only with many worlds.
const SHORT: Horizon = &[8];
const LONG: Horizon = &[8, 16];
const NODES_FOR_LONG: usize = 8000;
/// For the scores that a person is shown: three moves for each seat.
const SHOWN: Horizon = &[12];
/// What a move's expected score must gain to outweigh a share of the policy that is e times smaller.
const TRUST_IN_POLICY: f32 = 0.002;
/// Simulated players keep nearer to their favourite moves than the policy does.
const TEMPERATURE: f32 = 0.5;
/// Scores from few worlds are shrunk towards each other, as if by this many worlds that saw no difference.
const DOUBT: f32 = 12.0;
/// A rare disaster shows only in some worlds, so no lead is clear before this many, or this share of the budget.
const LEAST_WORLDS: usize = 12;
const LEAST_SPENT: f32 = 0.15;

/// A candidate, with its score in each world so far.
struct Runner {
    candidate: ScoredMove,
    /// Its merit before any world is played.
    head_start: f32,
    scores: Vec<f32>,
}

/// Plays every candidate in every world, and returns the best first.
pub fn weigh(
    search: &Search,
    candidates: Vec<ScoredMove>,
    mut allowance: Allowance,
    rng: &mut Rng,
) -> Vec<ScoredMove> {
    let (public, mut runners) = (search.public_beliefs(), Runner::all(candidates, &|_| 0.0));
    while play_batch(search, &public, &mut runners, SHOWN, &mut allowance, rng) {}
    let scored = |Runner { candidate, scores, .. }| match scores.len() {
        0 => candidate,
        _ => ScoredMove { score: mean(scores.into_iter()), ..candidate },
    };
    runners.into_iter().map(scored).collect()
}

/// The best candidate. The field narrows to two as the budget is spent, and sooner where a lead is clear.
pub fn race(
    search: &Search,
    candidates: Vec<ScoredMove>,
    bias: Bias,
    mut allowance: Allowance,
    rng: &mut Rng,
) -> Move {
    let (public, mut runners) = (search.public_beliefs(), Runner::all(candidates, bias));
    let horizon = if allowance.nodes() >= NODES_FOR_LONG { LONG } else { SHORT };
    let entrants = runners.len() as f32;
    while runners.len() > 1 && play_batch(search, &public, &mut runners, horizon, &mut allowance, rng) {
        let spent = allowance.spent().min(1.0);
        runners.truncate((entrants * (2.0 / entrants).powf(spent)).round() as usize);
        if spent >= LEAST_SPENT && runners[0].scores.len() >= LEAST_WORLDS {
            let leader = runners.remove(0);
            // The less is left to catch up with, the smaller the lead that decides.
            runners.retain(|runner| !runner.is_beaten_by(&leader, 2.2 - spent));
            runners.insert(0, leader);
        }
    }
    runners[0].candidate.step
}

/// Scores the runners in some more worlds, and puts the best first. `false` if the budget is spent.
fn play_batch(
    search: &Search,
    public: &Beliefs,
    runners: &mut [Runner],
    horizon: Horizon,
    allowance: &mut Allowance,
    rng: &mut Rng,
) -> bool {
    let worlds = allowance.next_batch(runners.len() * horizon[horizon.len() - 1], 1);
    let seeds: Vec<u64> = (0..worlds).map(|_| rng.u64(..)).collect();
    let play = |seed| {
        let mut rng = Rng::with_seed(seed);
        let world = World::new(search, public, &search.beliefs.sample(&mut rng));
        let score =
            |runner: &Runner| roll_out(horizon, search, world.clone(), runner.candidate.step, rng.clone());
        runners.par_iter().map(score).collect()
    };
    for scores in seeds.into_par_iter().map(play).collect::<Vec<Vec<f32>>>() {
        runners.iter_mut().zip(scores).for_each(|(runner, score)| runner.scores.push(score));
    }
    runners.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    worlds > 0
}

/// The searcher's score after `first` and the moves that follow.
fn roll_out(horizon: Horizon, search: &Search, mut world: World, first: Move, mut rng: Rng) -> f32 {
    world.play(first);
    let mut played = 1;
    mean(horizon.iter().map(|&moves| {
        while played < moves
            && !world.position.is_over()
            && let Some(step) = likely_move(&world, search.models, &mut rng)
        {
            world.play(step);
            played += 1;
        }
        net::sigmoid(world.logit(search.models, search.seat))
    }))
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
        *score += TEMPERATURE * gumbel[usize::from(draw) % gumbel.len()];
    }
    choices.moves.get(net::best(&scores)).copied()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

impl Runner {
    fn all(candidates: Vec<ScoredMove>, bias: Bias) -> Vec<Self> {
        let runner = |candidate: ScoredMove| {
            let head_start = TRUST_IN_POLICY * candidate.share.ln() + WORTH_OF_BIAS * bias(candidate.step);
            Self { candidate, head_start, scores: Vec::new() }
        };
        candidates.into_iter().map(runner).collect()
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
