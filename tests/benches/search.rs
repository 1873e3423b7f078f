//! Nodes a second of `marshal`'s search on one core, beside those of the released program in `SIGUO_RELEASED`.

use std::{
    env,
    process::{Command, Stdio},
};

use divan::{Bencher, black_box};
use fastrand::Rng;
use rayon::ThreadPoolBuilder;
use siguo_ai::{
    Budget, Level,
    knowledge::{Beliefs, Observer},
    models::{ActorCritic, BUILT_IN, CHANCES, Models},
    search::Search,
};
use siguo_arena::{Contender, Match};
use siguo_replays::{Perspective, Timeline};
use siguo_rules::{GameState, Rules};

/// Shares out into whole rollouts among almost any number of candidates.
const NODES: u32 = 10_080;
const FEWEST_CANDIDATES: usize = 2;
const MOVES_APART: usize = 9;

const RELEASED_GAME: &str = "arena marshal marshal --games 1 --seed 1 --nodes 1000";
/// The release does not print how many moves it simulates in that game, so they were counted in a debugger.
const RELEASED_NODES: u32 = 90_674;

#[divan::bench(sample_count = 5)]
fn this_build(bencher: Bencher) {
    search_by(&BUILT_IN, bencher);
}

/// The networks that were learnt from people are as wide as the release's policy and value.
#[divan::bench(sample_count = 5)]
fn with_networks_of_the_released_size(bencher: Bencher) {
    let (policy, value) = (BUILT_IN.people.clone(), CHANCES.clone());
    let four = ActorCritic { policy, value, ..BUILT_IN.four.clone() };
    search_by(&Models { four, ..Models::clone(&BUILT_IN) }, bencher);
}

/// Searches that spend all their nodes, throughout a game but for its end, where rollouts are cut short.
fn search_by(models: &Models, bencher: Bencher) {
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

#[divan::bench(sample_count = 5, ignore = env::var_os("SIGUO_RELEASED").is_none())]
fn released(bencher: Bencher) {
    let mut command = Command::new(env::var_os("SIGUO_RELEASED").expect("it names the released program"));
    command.args(RELEASED_GAME.split(' ')).env("RAYON_NUM_THREADS", "1").stdout(Stdio::null());
    bencher.counter(RELEASED_NODES).bench_local(|| assert!(command.status().unwrap().success()));
}
