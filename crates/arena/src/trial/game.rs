//! One game of the lab, in which every seat plays as in the computer's rollouts: by the self-play policy.

use std::sync::LazyLock;

use fastrand::Rng;
use siguo_ai::{
    layout_prior::LayoutPrior,
    models::{BUILT_IN, Models},
    search::likely_move,
};
use siguo_rules::{Layout, Rules, Seat, Setup, View, Viewer};

use crate::Simulation;

/// Without the layout prior, which would take most of a game's time. The policy has learnt without it too.
pub(super) static MODELS: LazyLock<Models> =
    LazyLock::new(|| Models { layouts: LayoutPrior::default(), ..Models::clone(&BUILT_IN) });

/// Four dark, to its end, which is returned face up.
pub fn play(first: Seat, layout: impl FnMut(Seat) -> Layout, rng: &mut Rng) -> View {
    let setup = Setup::new(Rules { move_seconds: None, ..Rules::default() }, first, layout);
    let mut game = Simulation::new(setup, &MODELS);
    while !game.is_over() {
        game.play(likely_move(&game.world, &MODELS, rng).expect("a seat without a move is skipped"));
    }
    game.table.view(Viewer::Spectator)
}
