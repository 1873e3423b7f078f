//! Real games through the reader and the referee, as `siguo replay check` takes them.

use std::{fs, path::Path};

use divan::{Bencher, black_box, counter::ItemsCount};
use siguo::{files::parse_replay, host::import::Opened};

fn check_all(files: &[Vec<u8>]) -> usize {
    let check = |bytes: &Vec<u8>| {
        let opened = Opened::of(parse_replay(bytes).expect("a replay"));
        assert_eq!(opened.game.damage, None);
        opened.tally.moves
    };
    files.iter().map(check).sum()
}

#[divan::bench(sample_count = 5)]
fn shared_games(bencher: Bencher) {
    let Ok(folder) = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/games/qq")) else {
        eprintln!("NOT MEASURED: ../shared/games is absent");
        return;
    };
    let files: Vec<Vec<u8>> = folder.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect();
    bencher.counter(ItemsCount::new(check_all(&files))).bench_local(|| check_all(black_box(&files)));
}
