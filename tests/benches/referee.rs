//! Real games through the reader and the referee, as `siguo replay check` takes them.

use std::fs;

use divan::{Bencher, black_box, counter::ItemsCount};
use siguo_replays::{import::Opened, parse_replay};

use crate::real_games;

fn check_all(files: &[Vec<u8>]) -> usize {
    let check = |bytes: &Vec<u8>| {
        let opened = Opened::of(parse_replay(bytes).expect("a replay"));
        assert_eq!(opened.game.damage, None);
        opened.tally.moves
    };
    files.iter().map(check).sum()
}

#[divan::bench(sample_count = 5, ignore = real_games().is_none())]
fn check_real_games(bencher: Bencher) {
    let folder =
        fs::read_dir(real_games().expect("SIGUO_GAMES names the folder of real games").join("qq")).unwrap();
    let files: Vec<Vec<u8>> = folder.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect();
    bencher.counter(ItemsCount::new(check_all(&files))).bench_local(|| check_all(black_box(&files)));
}
