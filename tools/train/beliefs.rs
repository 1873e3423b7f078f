//! Learns the odds of hidden ranks from how people and computers deploy and move.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_ai::{
    knowledge::{BELIEF_INPUTS, Beliefs, Deduction, RankSet, balance, evidence},
    models::Models,
    net::{Inputs, Weights},
};
use siguo_rules::{Fate, GameState, Layout, Mode, PieceId, Seat, Seating};

use crate::{
    float_net::FloatNet,
    folder::Folder,
    learner,
    learner::{Learner, Pace},
    people::RealGame,
    simulation,
    simulation::Players,
};

/// One army as one viewer sees it.
struct Sample {
    inputs: Inputs,
    possible: Vec<RankSet>,
    truth: Layout,
}

/// The share of moves before which an army is learnt from. Real games are few, and simulated ones plenty.
const OF_REAL_MOVES: f32 = 0.5;
const OF_SIMULATED_MOVES: f32 = 0.1;
/// In the last pass, which must leave it fit to read people.
const SIMULATED_TO_REAL: f32 = 0.8;
const BATCH: usize = 512;

type Network = FloatNet<128, 32, 12>;

/// Simulated games come first, and then some more of them mixed with the real ones.
pub fn train(games: &[RealGame], simulated: u64, folder: &Folder) {
    let mut network = Network::random(BELIEF_INPUTS.into(), &mut Rng::with_seed(1));
    let mut last = samples(games, OF_REAL_MOVES);
    if simulated > 0 {
        let mut first = samples(&simulate(simulated, folder), OF_SIMULATED_MOVES);
        let kept = (last.len() as f32 * SIMULATED_TO_REAL) as usize;
        last.extend(first.drain(..kept.min(first.len() / 2)));
        network = learn(network, &mut first, 0.004);
    }
    folder.save("beliefs", &learn(network, &mut last, 0.002).stored());
}

/// The network after it has also seen these games.
pub fn practised(network: &Weights, games: &[RealGame]) -> Weights {
    let network = Network::widened(network, &mut Rng::with_seed(0));
    learn(network, &mut samples(games, OF_REAL_MOVES), 0.001).stored()
}

/// The usual layouts are drawn afresh from the patterns, since the real ones could be learnt by heart.
fn simulate(count: u64, folder: &Folder) -> Vec<RealGame> {
    let (patterns, models) = (folder.models().layouts, folder.models_for_learning());
    let game = |seed| {
        let rng = &mut Rng::with_seed(seed).fork();
        let players = if seed % 4 == 0 { Players::Two } else { Players::Four };
        let setup = simulation::deal(players, |rng| patterns.sample(rng), rng);
        (setup.rules.mode != Mode::Open).then(|| simulation::mixed_game(setup, &models, rng))
    };
    (0..count).into_par_iter().filter_map(game).collect()
}

fn learn(start: Network, samples: &mut [Sample], rate: f32) -> Network {
    let mut learner = Learner::new(start);
    learner::epochs(samples, 1, BATCH, &mut Rng::with_seed(1), |batch, done| {
        learner.step(
            batch,
            Pace { rate: learner::falling(rate, done), decay: 0.8, averaging: 1.0 },
            |sample| &sample.inputs,
            lesson,
        )
    });
    learner.mean
}

fn samples(games: &[RealGame], share: f32) -> Vec<Sample> {
    games.par_iter().enumerate().flat_map_iter(|(number, game)| armies(game, share, number as u64)).collect()
}

fn armies(game: &RealGame, share: f32, seed: u64) -> Vec<Sample> {
    let (mut rng, mut samples) = (Rng::with_seed(seed), Vec::new());
    game.walk(|watched, _| {
        let standing: Vec<Seat> = watched.observer.public.standing().iter().collect();
        let [viewer, seat] = [(); 2].map(|()| standing[rng.usize(..standing.len())]);
        if rng.f32() < share {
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
