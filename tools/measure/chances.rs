//! How well the winning chances that players are shown agree with results, between people and between computers.

use std::path::PathBuf;

use nalgebra::{Matrix2, Vector2};
use rayon::prelude::*;
use siguo_ai::{Level, analysis::judgement};
use siguo_arena::{Contender, Match};
use siguo_replays::{Perspective, Timeline, import, review};
use siguo_rules::{GameState, Record, Rules};

/// Odd, so that every seat has its turn.
const STEPS_APART: usize = 15;
const COMPUTERS: [Level; 3] = [Level::Soldier, Level::Officer, Level::Colonel];

/// The two opinions of a position, and the score that came of it.
type Sample = (Vector2<f32>, f32);

pub fn print(files: &[PathBuf], games: u32) {
    let open = |file: &PathBuf| import::open(file).expect("it is a replay").game.record;
    let people: Vec<Sample> = files.par_iter().flat_map_iter(|file| samples(&open(file))).collect();
    let play = |number: u32| {
        let player = Contender::Own(COMPUTERS[number as usize % COMPUTERS.len()].plain());
        samples(
            Match::new(player.clone(), player, Rules::default(), 0, 7)
                .game(Match::separate_deal(number))
                .table
                .record(),
        )
    };
    let computers: Vec<Sample> = (0..games).into_par_iter().flat_map_iter(play).collect();
    let both = [people.as_slice(), &computers].concat();
    for (name, samples) in [("people", &people), ("computers", &computers), ("both", &both)] {
        println!("{name}: the best weights would be {:.2?}", fit(samples).as_slice());
        report(samples);
    }
}

fn samples(record: &Record) -> Vec<Sample> {
    let timeline = Timeline::new(record);
    let seat = record.setup.first;
    let ending = timeline.view(timeline.last_step(), Perspective::FaceUp).turn_state().ending;
    let Some(score) = ending.and_then(|ending| ending.score(seat)) else { return Vec::new() };
    let mut samples = Vec::new();
    review::each_world(&timeline, |step, world, contested| {
        let opinions = step
            .is_multiple_of(STEPS_APART)
            .then(|| judgement::settled_opinions(world, contested, seat).ok());
        samples.extend(opinions.flatten().map(|opinions| (opinions.into(), score as f32)));
    });
    samples
}

fn predicted(weights: &Vector2<f32>, opinions: &Vector2<f32>) -> f32 {
    siguo_ai::net::sigmoid(weights.dot(opinions))
}

/// Logistic regression, by Newton's method.
fn fit(samples: &[Sample]) -> Vector2<f32> {
    (0..10).fold(Vector2::zeros(), |weights, _| {
        let (mut slope, mut curvature) = (Vector2::zeros(), Matrix2::zeros());
        for (opinions, score) in samples {
            let chance = predicted(&weights, opinions);
            slope += opinions * (score - chance);
            curvature += opinions * opinions.transpose() * chance * (1.0 - chance);
        }
        weights + curvature.try_inverse().unwrap_or_default() * slope
    })
}

fn report(samples: &[Sample]) {
    let said = Vec::from_iter(
        samples.iter().map(|(opinions, score)| (predicted(&judgement::WEIGHTS.into(), opinions), *score)),
    );
    let brier = |chance: fn(f32) -> f32| {
        said.iter().map(|&(own, score)| (chance(own) - score).powi(2)).sum::<f32>() / said.len() as f32
    };
    print!(
        "  {} positions, Brier score {:.3} (always 50%: {:.3});",
        said.len(),
        brier(|own| own),
        brier(|_| 0.5)
    );
    for fifth in 0..5 {
        let band = Vec::from_iter(said.iter().filter(|(chance, _)| ((chance * 5.0) as u8).min(4) == fifth));
        let mean = |part: fn(&(f32, f32)) -> f32| {
            100.0 * band.iter().copied().map(part).sum::<f32>() / band.len() as f32
        };
        print!(" {:.0} → {:.0}%", mean(|said| said.0), mean(|said| said.1));
    }
    println!();
}
