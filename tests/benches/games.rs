//! A large import, a large collection and a long game.

use std::{fs, path::Path};

use divan::{Bencher, black_box};
use siguo::{
    files::{
        games::{self, Game, GameId},
        store::Store,
    },
    host::{Collection, Eyes, Timeline},
    rules::{Action, Entry, Field, Layout, Millis, Position, Record, Rules, Seat, Setup},
};

const KEPT: usize = 30_000;

/// Random moves, with a fight only now and then so that the game lasts.
fn record(moves: u64) -> Record {
    let mut rng = fastrand::Rng::with_seed(1);
    let setup =
        Setup::new(Rules { quiet_draw: None, ..Rules::default() }, Seat::South, |_| Layout::random(&mut rng));
    let mut position = Position::start(&setup);
    let entry = |number| {
        let (seat, legal) = (position.flow().turn, position.legal_moves());
        let wanted = legal.iter().filter(|step| position.rank_at(step.to).is_some() == (number % 50 == 49));
        let step = *rng.choice(wanted.collect::<Vec<_>>()).unwrap_or(&legal[0]);
        position.play(step);
        Entry { at: Millis::from_seconds(number), seat, action: Action::Move(step) }
    };
    Record { setup, entries: (0..moves).map(entry).collect() }
}

#[divan::bench]
fn seek_to_move_2000(bencher: Bencher) {
    let timeline = Timeline::new(&record(2000));
    assert_eq!(timeline.moves_at(timeline.last_step()), 2000);
    bencher.bench_local(|| timeline.view(black_box(2000), Eyes::Seat(Seat::South)));
}

#[divan::bench(sample_count = 3, args = ["cached", "cold"])]
fn open_collection(bencher: Bencher, index: &str) {
    let home = tempfile::tempdir().unwrap();
    let (store, folder) = (Store::at(home.path()), home.path().join("replays"));
    let sample = games::parse(include_bytes!("../samples/replay-1.ron")).unwrap().game;
    let text = games::to_ron(&Game { record: record(200), ..sample }, None);
    fs::create_dir(&folder).unwrap();
    (0..KEPT).for_each(|_| fs::write(GameId::fresh().path_in(&folder), &text).unwrap());
    Collection::open(&store);
    let prepare = || (index == "cold").then(|| fs::remove_file(store.path("replays-index.json")).unwrap());
    bencher
        .with_inputs(prepare)
        .bench_local_values(|_| assert_eq!(Collection::open(&store).games().len(), KEPT));
}

#[divan::bench(sample_count = 3)]
fn import_shared_games(bencher: Bencher) {
    let shared = [Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/games")];
    if !shared[0].is_dir() {
        return eprintln!("NOT MEASURED: ../shared/games is absent");
    }
    bencher.with_inputs(|| tempfile::tempdir().unwrap()).bench_local_refs(|home| {
        let imported = Collection::open(&Store::at(home.path())).import(&shared, |_, _| true);
        assert_eq!((imported.added + imported.duplicates, imported.unreadable.len()), (2667, 0));
    });
}
