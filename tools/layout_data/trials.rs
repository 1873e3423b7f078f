//! The lab's games, in the form in which the real ones are surveyed.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_arena::trial;
use siguo_layouts::advice::{Kind, Tone};
use siguo_replays::habits::Habits;
use siguo_rules::{BySeat, GameState, Layout, Seat};

use crate::survey::Played;

/// Real layouts, dealt at random to the lab's player. People seldom blunder, so half of them are spoilt first.
pub fn play(real: &[Played], games: u32) -> Vec<Played> {
    let play = |game: usize| {
        let mut rng = Rng::with_seed(game as u64);
        let layouts = BySeat::from_fn(|_| {
            let layout = real[rng.usize(..real.len())].layout;
            if rng.bool() { spoilt(layout, &mut rng) } else { layout }
        });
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

/// By one swap that brings on a warning of a kind drawn at random, if there is such a swap.
fn spoilt(layout: Layout, rng: &mut Rng) -> Layout {
    let kinds = Vec::from_iter(Kind::ALL.into_iter().filter(|kind| kind.tone() == Tone::Warning));
    let kind = kinds[rng.usize(..kinds.len())];
    let swapped =
        layout.swaps().map(|(_, swapped)| swapped).filter(|&swapped| !kind.find(&swapped.into()).is_empty());
    rng.choice(Vec::from_iter(swapped)).unwrap_or(layout)
}
