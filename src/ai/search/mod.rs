//! Determinised Monte Carlo search: scores a few candidate moves by playouts in the same sampled worlds.

mod world;

use std::time::{Duration, Instant};

use rayon::prelude::*;

use self::world::World;
use super::{
    Budget,
    evaluation::{Choices, Features},
    knowledge::{Beliefs, Observer},
    models::Models,
};
use crate::rules::{GameState, Move, Seat, View};

const NODES_A_CORE: usize = 2500;
const MOST_TIME: Duration = Duration::from_millis(800);
const MOST_CANDIDATES: usize = 8;
const MOST_URGENT: usize = 4;
/// A move that the policy gives less than this share of its favourite's is not tried.
const LEAST_SHARE: f32 = 0.02;
/// Moves in a rollout, the candidate included: two for each seat.
const DEPTH: usize = 8;
/// What a move's expected score must gain to outweigh a policy share e times smaller.
const TRUST_IN_POLICY: f32 = 0.006;
/// Scores from few worlds are shrunk towards each other, as if by this many worlds that saw no difference.
const DOUBT: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoredMove {
    pub step: Move,
    /// The policy's chance of it.
    pub share: f32,
    /// The mean score of the mover's side after it, from 0 to 1; ½ if no world was played.
    pub score: f32,
}

/// A seat on its turn, and all that it knows.
pub struct Search<'a> {
    pub view: &'a View,
    pub seat: Seat,
    pub observer: &'a Observer,
    pub beliefs: &'a Beliefs,
    pub models: &'a Models,
}

impl Search<'_> {
    /// The policy's favourites, the best first, and whatever may decide the fate of a flag.
    pub fn candidates(&self) -> Vec<ScoredMove> {
        let features = Features::of_view(self.view, self.seat, self.beliefs, &self.observer.memory);
        let choices = Choices::new(&features, false);
        let shares = choices.shares(&self.models.policy, 1.0);
        let unscored = |(step, share)| ScoredMove { step, share, score: 0.5 };
        let mut all: Vec<ScoredMove> = choices.moves.into_iter().zip(shares).map(unscored).collect();
        all.sort_by(|a, b| b.share.total_cmp(&a.share));
        let least = all.first().map_or(0.0, |best| best.share * LEAST_SHARE);
        let favourites =
            all.iter().take_while(|candidate| candidate.share >= least).take(MOST_CANDIDATES).count();
        let others =
            all.split_off(favourites).into_iter().filter(|other| features.bears_on_a_flag(other.step));
        all.extend(
            others.take(MOST_URGENT).map(|urgent| ScoredMove { share: urgent.share.max(least), ..urgent }),
        );
        all
    }

    /// Scores the candidates and puts the best first. With `narrow`, those that fall clearly behind get no more worlds.
    pub fn weigh(
        &self,
        candidates: &mut [ScoredMove],
        budget: Budget,
        narrow: bool,
        rng: &mut fastrand::Rng,
    ) {
        let cores = rayon::current_num_threads();
        let (mut nodes, time) = match budget {
            Budget::Full => (NODES_A_CORE * cores, Some(MOST_TIME)),
            Budget::Nodes(nodes) => (nodes as usize, None),
            Budget::Millis(millis) => (usize::MAX, Some(Duration::from_millis(millis.into()))),
        };
        let started = Instant::now();
        let public = Beliefs::new(&self.models.beliefs, &self.observer.public, self.observer);
        // For each candidate, its score in each world so far. Those still in the race come first.
        let mut race: Vec<(ScoredMove, Vec<f32>)> =
            candidates.iter().map(|&candidate| (candidate, Vec::new())).collect();
        let mut running = race.len();
        while running > usize::from(narrow) && time.is_none_or(|time| started.elapsed() < time) {
            let worlds = (nodes / (running * DEPTH)).min(if time.is_some() { 2 * cores } else { 4 });
            if worlds == 0 {
                break;
            }
            nodes -= worlds * running * DEPTH;
            let seeds: Vec<u64> = (0..worlds).map(|_| rng.u64(..)).collect();
            let play = |seed| {
                let world = World::sample(self, &public, seed);
                race[..running]
                    .iter()
                    .map(|(candidate, _)| world.clone().play_out(candidate.step, DEPTH))
                    .collect()
            };
            for scores in seeds.into_par_iter().map(play).collect::<Vec<Vec<f32>>>() {
                race.iter_mut().zip(scores).for_each(|((_, seen), score)| seen.push(score));
            }
            race[..running].sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            while narrow && running > 1 && is_beaten(&race[running - 1], &race[0]) {
                running -= 1;
            }
        }
        for (candidate, (weighed, scores)) in candidates.iter_mut().zip(race) {
            *candidate = ScoredMove {
                score: if scores.is_empty() { 0.5 } else { mean(scores.into_iter()) },
                ..weighed
            };
        }
    }

    pub fn is_its_turn(&self) -> bool {
        !self.view.is_over() && self.view.turn_state().turn == self.seat
    }
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    values.sum::<f32>() / count
}

fn merit((candidate, scores): &(ScoredMove, Vec<f32>)) -> f32 {
    scores.iter().sum::<f32>() / (scores.len() as f32 + DOUBT) + TRUST_IN_POLICY * candidate.share.ln()
}

/// By two standard errors of their difference in the same worlds.
fn is_beaten(laggard: &(ScoredMove, Vec<f32>), leader: &(ScoredMove, Vec<f32>)) -> bool {
    let gaps = || leader.1.iter().zip(&laggard.1).map(|(ahead, behind)| ahead - behind);
    let (worlds, gap) = (leader.1.len() as f32, mean(gaps()));
    let error = (mean(gaps().map(|each| (each - gap).powi(2))) / worlds).sqrt();
    worlds >= 16.0 && merit(leader) - merit(laggard) > 2.0 * error
}
