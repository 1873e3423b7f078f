//! How well the winning chances that the game shows agree with results.

use rayon::prelude::*;
use siguo_ai::{
    analysis::win_chance_by,
    knowledge::Observer,
    models::{Models, ValueNet},
};
use siguo_replays::{Perspective, Timeline};
use siguo_rules::GameState;

use crate::people::RealGame;

/// Odd, so that every seat has its turn.
const STEPS_APART: usize = 15;

/// For the seat to move: with every rank known, as a review's graph has it, and by that seat's own knowledge.
pub fn print(nets: (&ValueNet, &Models), games: &[RealGame]) {
    let of_game = |game: &RealGame| {
        let timeline = Timeline::new(&game.record);
        let said = |step| {
            let face_up = timeline.view(step, Perspective::FaceUp);
            let seat = face_up.turn_state().turn;
            let chances = [&face_up, &timeline.knowledge(step, seat)]
                .map(|view| win_chance_by(nets, view, &Observer::of(view), seat, 0));
            Some((chances.map(f64::from), game.ending.score(seat)?))
        };
        (0..timeline.last_step()).step_by(STEPS_APART).filter_map(said).collect::<Vec<_>>()
    };
    let said: Vec<([f64; 2], f64)> = games.par_iter().flat_map_iter(of_game).collect();
    let brier = |chance: &dyn Fn([f64; 2]) -> f64| {
        said.iter().map(|&(chances, score)| (chance(chances) - score).powi(2)).sum::<f64>()
            / said.len() as f64
    };
    println!(
        "chances: {} positions; always saying 50% has a Brier score of {:.4}",
        said.len(),
        brier(&|_| 0.5)
    );
    for (index, perspective) in ["face up", "from the seat"].into_iter().enumerate() {
        println!("{perspective}: Brier score {:.4}", brier(&|chances| chances[index]));
        for fifth in 0..5 {
            let bin: Vec<_> =
                said.iter().filter(|(chances, _)| ((chances[index] * 5.0) as u8).min(4) == fifth).collect();
            let percent = |sum: f64| 100.0 * sum / bin.len() as f64;
            let chance = percent(bin.iter().map(|(chances, _)| chances[index]).sum());
            let score = percent(bin.iter().map(|(_, score)| score).sum());
            println!("  said {chance:.1}%, scored {score:.1}% ({} positions)", bin.len());
        }
    }
}
