//! Fits the flip game's evaluation to games against itself, by logistic regression on TD(λ) targets.

use fastrand::Rng;
use nalgebra::{DMatrix, DVector};
use rayon::prelude::*;
use siguo_ai::{
    flip::{
        evaluation::{self, TERMS, Terms, WEIGHTS},
        search::{Effort, Search},
    },
    net,
};
use siguo_rules::{Action, Entry, GameState, Millis, Rules, Seat, Setup, Viewer, flip, flip::Shuffle};
use siguo_table::Table;

use crate::folder::Folder;

const GAMES_A_ROUND: u64 = 300;
const PLAYER: Effort = Effort { positions: 300, flips: 8, noise: 0.1, ..Effort::UNLIMITED };
/// How far, for each move, credit reaches back from the result rather than from the search.
const LAMBDA: f32 = 0.93;
/// The pull towards the last round's weights, in positions.
const DAMPING: f64 = 30.0;
const NEWTON_STEPS: usize = 4;

/// A position's terms, and the score that the side to move went on to get.
type Sample = (Terms, f32);

pub fn train(folder: &Folder, games: u64) {
    let mut weights = *WEIGHTS;
    for round in 0..games.div_ceil(GAMES_A_ROUND) {
        let seeds = round * GAMES_A_ROUND..(round + 1) * GAMES_A_ROUND;
        let samples: Vec<Sample> = seeds.into_par_iter().flat_map_iter(|seed| play(&weights, seed)).collect();
        weights = fit(weights, &samples);
        folder.write("flip.txt", weights.map(|weight| format!("{weight:.4}\n")).concat().as_bytes());
        eprintln!("round {}: {} positions", round + 1, samples.len());
    }
}

fn play(weights: &Terms, seed: u64) -> Vec<Sample> {
    let mut rng = Rng::with_seed(seed).fork();
    let rules = Rules { move_seconds: None, ..Rules::of_flip(flip::Options::USUAL) };
    let mut table = Table::new(Setup::shuffled(rules, Seat::South, Shuffle::random(|| rng.u64(..))));
    let mut view = table.view(Viewer::Spectator);
    let mut turns = Vec::new();
    while !view.is_over() {
        let seat = view.turn_state().turn;
        let best = Search::new(weights, PLAYER).rank(&view, seat, &mut rng)[0];
        let position = view.flip().expect("it is a flip game").position;
        // The search judges only positions in which the exchanges are over.
        let is_quiet = best.step.is_flip() || !position.occupied().contains(best.step.to);
        let terms =
            position.colour_of(seat).filter(|_| is_quiet).map(|colour| evaluation::terms(&position, colour));
        turns.push((seat, terms, best.score));
        table.enter(Entry { at: Millis::ZERO, seat, action: Action::Move(best.step) }).expect("a legal move");
        table.update(&mut view);
    }
    let mut souths =
        view.turn_state().ending.and_then(|ending| ending.score(Seat::South)).unwrap_or(0.5) as f32;
    let sample = |(seat, terms, score): (Seat, Option<Terms>, f32)| {
        let for_mover = |score: f32| if seat == Seat::South { score } else { 1.0 - score };
        souths = LAMBDA * souths + (1.0 - LAMBDA) * for_mover(score);
        Some((terms?, for_mover(souths)))
    };
    turns.into_iter().rev().filter_map(sample).collect()
}

fn fit(start: Terms, samples: &[Sample]) -> Terms {
    let vector = |terms: &Terms| DVector::from_iterator(TERMS, terms.iter().map(|&term| f64::from(term)));
    let mut weights = vector(&start);
    for _ in 0..NEWTON_STEPS {
        let mut slope = (vector(&start) - &weights) * DAMPING;
        let mut curvature = DMatrix::identity(TERMS, TERMS) * DAMPING;
        for (terms, target) in samples {
            let terms = vector(terms);
            let expected = f64::from(net::sigmoid(terms.dot(&weights) as f32));
            slope.axpy(f64::from(*target) - expected, &terms, 1.0);
            curvature.ger(expected * (1.0 - expected), &terms, &terms, 1.0);
        }
        weights += curvature.cholesky().expect("the damping makes it positive definite").solve(&slope);
    }
    std::array::from_fn(|term| weights[term] as f32)
}
