//! A large import and a large collection.

use std::{fs, path::Path};

use divan::Bencher;
use siguo_replays::{Collection, games, games::Game};
use siguo_rules::{Action, Entry, GameState, Layout, Millis, Position, Record, Rules, Seat, Setup};
use siguo_storage::store::Store;

use crate::real_games;

/// A usual collection, and ten times that.
const SIZES: [usize; 2] = [3000, 30_000];

/// Random moves, with a fight only now and then so that the game lasts.
pub fn record(moves: u64, seed: u64) -> Record {
    let mut rng = fastrand::Rng::with_seed(seed);
    let setup =
        Setup::new(Rules { quiet_draw: None, ..Rules::default() }, Seat::South, |_| Layout::random(&mut rng));
    let mut position = Position::start(&setup);
    let entry = |number| {
        let (seat, legal) = (position.turn_state().turn, position.legal_moves());
        let wanted = legal.iter().filter(|step| position.rank_at(step.to).is_some() == (number % 50 == 49));
        let step = *rng.choice(wanted.collect::<Vec<_>>()).or(legal.first())?;
        position.play(step);
        Some(Entry { at: Millis::from_seconds(number), seat, action: Action::Move(step) })
    };
    Record { setup, entries: (0..moves).map_while(entry).collect() }
}

pub fn file_of(record: Record) -> String {
    games::to_ron(&Game::new(record, |_| games::Player::Human), None)
}

/// Different games of up to 200 moves.
fn write_games(folder: &Path, count: usize) {
    fs::create_dir(folder).unwrap();
    for seed in 0..count as u64 {
        fs::write(folder.join(format!("{seed}.ron")), file_of(record(200, seed))).unwrap();
    }
}

fn list(bencher: Bencher, count: usize, has_index: bool) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    write_games(&store.path("replays"), count);
    Collection::open(&store);
    bencher
        .with_inputs(|| (!has_index).then(|| fs::remove_file(store.path("replays-index.json")).unwrap()))
        .bench_local_values(|_| assert_eq!(Collection::open(&store).games().len(), count));
}

#[divan::bench(sample_count = 5, args = SIZES)]
fn list_with_index(bencher: Bencher, count: usize) {
    list(bencher, count, true);
}

#[divan::bench(sample_count = 3, args = SIZES)]
fn list_without_index(bencher: Bencher, count: usize) {
    list(bencher, count, false);
}

fn import(bencher: Bencher, count: usize, are_known: bool) {
    let source = tempfile::tempdir().unwrap();
    let paths = [source.path().join("games")];
    write_games(&paths[0], count);
    let prepare = || {
        let home = tempfile::tempdir().unwrap();
        are_known.then(|| write_games(&home.path().join("replays"), count));
        (Collection::open(&Store::at(home.path())), home)
    };
    bencher.with_inputs(prepare).bench_local_refs(|(collection, _)| {
        let imported = collection.import(&paths, |_, _| true);
        assert_eq!(if are_known { imported.duplicates } else { imported.added }, count);
    });
}

#[divan::bench(sample_count = 3, args = SIZES)]
fn import_new(bencher: Bencher, count: usize) {
    import(bencher, count, false);
}

#[divan::bench(sample_count = 3, args = SIZES)]
fn import_known(bencher: Bencher, count: usize) {
    import(bencher, count, true);
}

#[divan::bench(sample_count = 3, ignore = real_games().is_none())]
fn import_real_games(bencher: Bencher) {
    let real = [real_games().expect("SIGUO_GAMES names the folder of real games")];
    bencher.with_inputs(|| tempfile::tempdir().unwrap()).bench_local_refs(|home| {
        let imported = Collection::open(&Store::at(home.path())).import(&real, |_, _| true);
        assert_eq!((imported.added + imported.duplicates, imported.unreadable.len()), (2667, 0));
    });
}
