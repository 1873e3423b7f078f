//! Determinised Monte Carlo search: scores a few candidate moves by rollouts in the same sampled worlds.

use std::{array, sync::LazyLock};

use fastrand::Rng;
use rayon::prelude::*;

use super::{Allowance, ScoredMove, Search, TRUST_IN_POLICY, World};
use crate::{
    ai::{models::Models, net},
    rules::{GameState, Millis, Move, Position, turn},
};

/// Moves in a rollout, the candidate included: three for each seat.
const DEPTH: usize = 12;
/// Simulated players keep nearer to their favourite moves than the policy does.
const TEMPERATURE: f32 = 0.5;
/// Scores from few worlds are shrunk towards each other, as if by this many worlds that saw no difference.
const DOUBT: f32 = 12.0;
/// A rare disaster shows only in some worlds, so no candidate is dropped before this many, or this share of the budget.
const LEAST_WORLDS: usize = 12;
const LEAST_SPENT: f32 = 0.15;

/// A candidate, with its score in each world so far.
struct Runner {
    candidate: ScoredMove,
    scores: Vec<f32>,
}

/// Returns the best first. With `narrow`, those that fall clearly behind get no more worlds.
pub fn race(
    search: &Search,
    candidates: Vec<ScoredMove>,
    mut allowance: Allowance,
    narrow: bool,
    rng: &mut Rng,
) -> Vec<ScoredMove> {
    let public = search.public_beliefs();
    let mut runners: Vec<_> =
        candidates.into_iter().map(|candidate| Runner { candidate, scores: Vec::new() }).collect();
    let mut running = runners.len();
    while running > usize::from(narrow) {
        let seeds: Vec<u64> = (0..allowance.next_batch(running * DEPTH, 2)).map(|_| rng.u64(..)).collect();
        if seeds.is_empty() {
            break;
        }
        let play = |seed| {
            let mut rng = Rng::with_seed(seed);
            let world = World::new(search, &public, &search.beliefs.sample(&mut rng));
            let roll_out = |runner: &Runner| {
                roll_out(search, world.clone(), Some(runner.candidate.step), rng.clone(), |_, _| ())
            };
            runners[..running].iter().map(roll_out).collect()
        };
        for scores in seeds.into_par_iter().map(play).collect::<Vec<Vec<f32>>>() {
            runners.iter_mut().zip(scores).for_each(|(runner, score)| runner.scores.push(score));
        }
        runners[..running].sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        let spent = allowance.spent();
        let may_drop = narrow && spent >= LEAST_SPENT && runners[0].scores.len() >= LEAST_WORLDS;
        // The less is left to catch up with, the smaller the lead that decides.
        while may_drop && running > 1 && runners[running - 1].is_beaten_by(&runners[0], 2.2 - spent) {
            running -= 1;
        }
    }
    let scored = |Runner { candidate, scores }| match scores.len() {
        0 => candidate,
        _ => ScoredMove { score: mean(scores.into_iter()), ..candidate },
    };
    runners.into_iter().map(scored).collect()
}

/// The searcher's score after `first`, or a turn let go, and the moves that follow. `watch` sees each before it is made.
pub fn roll_out(
    search: &Search,
    mut world: World,
    first: Option<Move>,
    mut rng: Rng,
    mut watch: impl FnMut(&Position, Move),
) -> f32 {
    let mut play = |world: &mut World, step| {
        watch(&world.position, step);
        world.play(step);
    };
    match first {
        Some(step) => play(&mut world, step),
        None => turn::pass_on(&mut world.position, Millis::ZERO),
    }
    for _ in 1..DEPTH {
        if world.position.is_over() {
            break;
        }
        let Some(step) = likely_move(&world, search.models, &mut rng) else { break };
        play(&mut world, step);
    }
    net::sigmoid(world.logit(search.models, search.seat))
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
    let mut scores = choices.scores(&models.policy);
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
    fn merit(&self) -> f32 {
        let shrunk = self.scores.iter().sum::<f32>() / (self.scores.len() as f32 + DOUBT);
        shrunk + TRUST_IN_POLICY * self.candidate.share.ln()
    }

    /// By this many standard errors of their difference in the same worlds.
    fn is_beaten_by(&self, leader: &Self, errors: f32) -> bool {
        let gaps = || leader.scores.iter().zip(&self.scores).map(|(ahead, behind)| ahead - behind);
        let (worlds, gap) = (leader.scores.len() as f32, mean(gaps()));
        let error = (mean(gaps().map(|each| (each - gap).powi(2))) / worlds).sqrt();
        leader.merit() - self.merit() > errors * error
    }
}
