//! Learns the odds of hidden ranks from how people deploy and move.

use rayon::prelude::*;
use siguo::{
    ai::{
        knowledge::{BELIEF_INPUTS, Beliefs, Deduction, RankSet, balance, evidence},
        models::Models,
        net::{Inputs, Weights},
    },
    rules::{Fate, GameState, Layout, PieceId, Seat, Seating},
};

use crate::{
    float_net::FloatNet,
    folder::Folder,
    learner,
    learner::{Learner, Pace},
    people::RealGame,
};

/// One army as one viewer sees it.
struct Sample {
    inputs: Inputs,
    possible: Vec<RankSet>,
    truth: Layout,
}

const ARMIES_A_MOVE: f32 = 0.5;
const EPOCHS: usize = 2;

pub fn train(games: &[RealGame], folder: &Folder) {
    let start = FloatNet::random(BELIEF_INPUTS.into(), &mut fastrand::Rng::with_seed(1));
    folder.save("beliefs", &learn(start, games, EPOCHS, 0.003));
}

pub fn learn(start: FloatNet<64, 32, 12>, games: &[RealGame], epochs: usize, rate: f32) -> Weights {
    let mut samples: Vec<Sample> =
        games.par_iter().enumerate().flat_map_iter(|(number, game)| samples(game, number as u64)).collect();
    let mut learner = Learner::new(start);
    learner::epochs(&mut samples, epochs, 64, &mut fastrand::Rng::with_seed(1), |batch, done| {
        learner.step(
            batch,
            Pace { rate: learner::falling(rate, done), decay: 0.3, averaging: 1.0 },
            |sample| &sample.inputs,
            lesson,
        )
    });
    learner.mean.stored()
}

fn samples(game: &RealGame, seed: u64) -> Vec<Sample> {
    let (mut rng, mut samples) = (fastrand::Rng::with_seed(seed), Vec::new());
    game.walk(|watched, _| {
        let standing: Vec<Seat> = watched.observer.public.standing().iter().collect();
        let [viewer, seat] = [(); 2].map(|()| standing[rng.usize(..standing.len())]);
        if rng.f32() < ARMIES_A_MOVE {
            // In place of a seat's view of itself comes the public one, which simulated players are given.
            let view = if viewer == seat { &watched.observer.public } else { &watched.views[viewer] };
            let deduction = Deduction::new(view, &watched.observer.memory);
            samples.push(Sample {
                inputs: evidence(view, &watched.observer, &deduction, seat, rng.f32() < 0.4),
                possible: PieceId::army(seat).map(|id| deduction.possible(id)).collect(),
                truth: game.record.setup.layouts[seat].expect("a standing seat has a layout"),
            });
        }
    });
    samples
}

/// The gradient of an army's likelihood is its balanced odds less the truth.
fn lesson(sample: &Sample, outputs: &mut [[f32; 12]]) -> f32 {
    let odds = balance(&sample.possible, outputs);
    let open =
        odds.into_iter().zip(sample.truth.ranks()).zip(&sample.possible).filter(|(_, set)| set.len() > 1);
    let mut bits = 0.0;
    for (output, ((odds, rank), _)) in outputs.iter_mut().zip(open) {
        bits -= odds[rank.index()].log2();
        *output = odds;
        output[rank.index()] -= 1.0;
    }
    bits / 25.0
}

/// The mean of −log2(odds of the true rank) over living enemy pieces, seen from south after every 40th move.
pub fn bits(models: &Models, games: &[RealGame]) -> f64 {
    let surprises = games
        .par_iter()
        .filter(|game| game.record.setup.rules.seating == Seating::Four)
        .flat_map_iter(|game| {
            let mut surprises = Vec::new();
            game.walk(|watched, _| {
                let view = &watched.views[Seat::South];
                if !view.moves().is_empty() && view.moves().len() % 40 == 0 {
                    let beliefs = Beliefs::new(models, view, &watched.observer);
                    for piece in [Seat::West, Seat::East]
                        .into_iter()
                        .flat_map(|seat| view.army(seat))
                        .filter(|piece| piece.fate == Fate::Alive)
                    {
                        let rank = game.record.setup.layouts[piece.id.seat()].unwrap().rank_of(piece.id);
                        surprises.push(-f64::from(beliefs.odds(piece.id)[rank.index()]).log2());
                    }
                }
            });
            surprises
        });
    let surprises: Vec<f64> = surprises.collect();
    surprises.iter().sum::<f64>() / surprises.len() as f64
}
