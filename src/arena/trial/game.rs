//! One game of the lab, in which every seat plays as in the computer's rollouts: by the self-play policy.

use std::sync::LazyLock;

use fastrand::Rng;

use crate::{
    ai::{
        knowledge::Observer,
        layout_prior::LayoutPrior,
        models::{BUILT_IN, Models},
        search::{BELIEFS_EVERY, World, likely_move},
    },
    rules::{Action, Entry, GameState, Layout, Millis, Rules, Seat, Setup, View, Viewer},
    table::Table,
};

/// Without the layout prior, which would take most of a game's time. The policy has learnt without it too.
pub(super) static MODELS: LazyLock<Models> =
    LazyLock::new(|| Models { layouts: LayoutPrior::default(), ..Models::clone(&BUILT_IN) });

/// Four dark, to its end, which is returned face up.
pub fn play(first: Seat, layout: impl FnMut(Seat) -> Layout, rng: &mut Rng) -> View {
    let setup = Setup::new(Rules { move_seconds: None, ..Rules::default() }, first, layout);
    let (mut table, mut observer) = (Table::new(setup), Observer::new(setup.rules));
    while table.turn_state().ending.is_none() {
        let view = table.view(Viewer::Seat(table.turn_state().turn));
        observer.follow(&view);
        let mut world = World::of_game(&setup, &view, &observer, &MODELS);
        for _ in 0..BELIEFS_EVERY {
            if world.position.is_over() {
                break;
            }
            let step = likely_move(&world, &MODELS, rng).expect("a seat without a move is skipped");
            let entry = Entry { at: Millis::ZERO, seat: table.turn_state().turn, action: Action::Move(step) };
            table.enter(entry).expect("only legal moves are chosen");
            world.play(step);
        }
    }
    table.view(Viewer::Spectator)
}
