//! Learns which moves people make, and who goes on to win.

use rayon::prelude::*;
use siguo_ai::{
    evaluation::{Choices, Features, POLICY_INPUTS, VALUE_INPUTS, situation},
    knowledge::Beliefs,
    models::Models,
    net,
    net::Inputs,
};

use crate::{
    float_net::FloatNet,
    folder::Folder,
    learner,
    learner::{Learner, Pace},
    people::RealGame,
};

fn moves_made(models: &Models, games: &[RealGame]) -> Vec<(Choices, usize)> {
    let of_game = |game: &RealGame| {
        let mut samples = Vec::new();
        game.walk(|watched, entry| {
            let view = &watched.views[entry.seat];
            let beliefs = Beliefs::new(models, view, &watched.observer);
            let mut choices =
                Choices::new(&Features::of_view(view, entry.seat, &beliefs, &watched.observer.memory), true);
            choices.inputs.values.shrink_to_fit();
            let made = choices.moves.iter().position(|&step| Some(step) == entry.action.step());
            samples.push((choices, made.expect("a legal move is among the choices")));
        });
        samples
    };
    games.par_iter().flat_map_iter(of_game).collect()
}

pub fn train_policy(games: &[RealGame], folder: &Folder) {
    let mut samples = moves_made(&folder.models_for_learning(), games);
    let mut rng = fastrand::Rng::with_seed(2);
    let mut learner = Learner::<64, 16, 1>::new(FloatNet::random(POLICY_INPUTS.into(), &mut rng));
    let lesson = |&(_, made): &(Choices, usize), outputs: &mut [[f32; 1]]| {
        let shares = outputs.as_flattened_mut();
        net::softmax(shares);
        let loss = -shares[made].log2();
        shares[made] -= 1.0;
        loss
    };
    learner::epochs(&mut samples, 3, 1024, &mut rng, |batch, done| {
        learner.step(
            batch,
            Pace { rate: learner::falling(0.004, done), decay: 0.02, averaging: 1.0 },
            |(choices, _)| &choices.inputs,
            lesson,
        )
    });
    folder.save("people", &learner.mean.stored());
}

/// How often the people network's first choice is the move that was made.
pub fn agreement(models: &Models, games: &[RealGame]) -> f64 {
    let samples = moves_made(models, games);
    samples
        .par_iter()
        .filter(|(choices, made)| net::best(&choices.shares(&models.people, 1.0)) == *made)
        .count() as f64
        / samples.len() as f64
}

/// Each position with the score that its mover went on to make.
fn results(games: &[RealGame]) -> Vec<(Inputs, f32)> {
    let of_game = |game: &RealGame| {
        let mut samples = Vec::new();
        game.walk(|watched, entry| {
            let score = game.ending.score(entry.seat);
            samples.extend(
                score.map(|score| (situation(&watched.truth(), &watched.observer.memory), score as f32)),
            );
        });
        samples
    };
    games.par_iter().flat_map_iter(of_game).collect()
}

/// Returns the squared error.
fn value_lesson(score: f32, outputs: &mut [[f32; 1]]) -> f32 {
    outputs[0][0] = net::sigmoid(outputs[0][0]) - score;
    outputs[0][0].powi(2)
}

pub fn train_chances(games: &[RealGame], folder: &Folder) {
    let mut samples = results(games);
    let mut rng = fastrand::Rng::with_seed(3);
    let mut learner = Learner::<64, 16, 1>::new(FloatNet::random(VALUE_INPUTS.into(), &mut rng));
    // There is only one result a game, so a short run and a strong decay keep it from learning the games by heart.
    learner::epochs(&mut samples, 1, 512, &mut rng, |batch, done| {
        learner.step(
            batch,
            Pace { rate: learner::falling(0.002, done), decay: 8.0, averaging: 1.0 },
            |(inputs, _)| inputs,
            |&(_, score), outputs| value_lesson(score, outputs),
        )
    });
    folder.save("chances", &learner.mean.stored());
}
