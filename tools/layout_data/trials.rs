//! The lab's games, in the form in which the real ones are surveyed.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_arena::trial;
use siguo_replays::habits::Habits;
use siguo_rules::{BySeat, GameState, Seat};

use crate::survey::Played;

/// Real layouts, dealt at random to the lab's player.
pub fn play(real: &[Played], games: u32) -> Vec<Played> {
    let play = |game: usize| {
        let mut rng = Rng::with_seed(game as u64);
        let layouts = BySeat::from_fn(|_| real[rng.usize(..real.len())].layout);
        let ending =
            trial::game::play(Seat::ALL[game % 4], |seat| layouts[seat], &mut rng).turn_state().ending;
        let score = |seat| ending?.score(seat).map(|score| score * 100.0);
        Seat::ALL.map(|seat| Played {
            game,
            layout: layouts[seat],
            score: score(seat),
            habits: Habits::default(),
        })
    };
    (0..games as usize).into_par_iter().flat_map_iter(play).collect()
}
