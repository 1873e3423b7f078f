//! Nodes a second of `marshal`'s search on one core.

use divan::{Bencher, black_box};
use fastrand::Rng;
use rayon::ThreadPoolBuilder;
use siguo_ai::{
    Budget, Level,
    knowledge::{Beliefs, Observer},
    models::{BUILT_IN, Models},
    search::Search,
};
use siguo_arena::{Contender, Match};
use siguo_replays::{Perspective, Timeline};
use siguo_rules::{GameState, Rules};

/// Shares out into whole rollouts among almost any number of candidates.
const NODES: u32 = 10_080;
const FEWEST_CANDIDATES: usize = 2;
const MOVES_APART: usize = 9;

/// Searches that spend all their nodes, throughout a game but for its end, where rollouts are cut short.
#[divan::bench(sample_count = 5)]
fn nodes(bencher: Bencher) {
    let models: &Models = &BUILT_IN;
    let officer = Contender::Own(Level::Officer.plain());
    let game = Match::new(officer.clone(), officer, Rules::default(), 1, 1).game(0);
    let timeline = Timeline::new(game.table.record());
    let position = |step| {
        let seat = timeline.view(step, Perspective::FaceUp).turn_state().turn;
        let view = timeline.knowledge(step, seat);
        (Observer::of(&view), seat, view)
    };
    let positions: Vec<_> =
        (0..timeline.last_step() - 2 * MOVES_APART).step_by(MOVES_APART).map(position).collect();
    let search = || {
        for (observer, seat, view) in &positions {
            let search = Search {
                view,
                seat: *seat,
                observer,
                beliefs: &Beliefs::new(models, view, observer),
                models,
            };
            black_box(search.weigh(
                search.candidates(FEWEST_CANDIDATES),
                Budget::Nodes(NODES),
                &mut Rng::with_seed(0),
            ));
        }
    };
    let one_core = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    bencher.counter(positions.len() * NODES as usize).bench_local(|| one_core.install(search));
}
