//! Studying a game of the usual length, and one ten times as long.

use std::{
    fs,
    process::{Command, Stdio},
};

use divan::{Bencher, black_box};
use siguo_replays::{Perspective, Timeline, import, review::Coach};
use siguo_rules::{Record, Seat};
use tempfile::NamedTempFile;

use crate::games;

const LENGTHS: [u64; 2] = [300, 3000];

fn record(moves: u64) -> Record {
    let mut records = (0..).map(|seed| games::record(3000, seed));
    let mut record = records.find(|record| record.entries.len() == 3000).unwrap();
    record.entries.truncate(moves as usize);
    record
}

fn file(moves: u64) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, games::file_of(record(moves))).unwrap();
    file
}

fn analyse(bencher: Bencher, moves: u64, flags: &[&str]) {
    let (file, mut command) = (file(moves), Command::new(env!("CARGO_BIN_EXE_siguo")));
    command.arg("analyse").arg(file.path()).args(flags).stdout(Stdio::null());
    bencher.bench_local(|| assert!(command.status().unwrap().success()));
}

#[divan::bench(sample_count = 5, args = LENGTHS)]
fn analyse_odds(bencher: Bencher, moves: u64) {
    analyse(bencher, moves, &["--every", "1", "--odds-only"]);
}

#[divan::bench(sample_count = 3, args = LENGTHS)]
fn analyse_moves(bencher: Bencher, moves: u64) {
    analyse(bencher, moves, &["--every", "10"]);
}

#[divan::bench(sample_count = 1, args = LENGTHS)]
fn review(bencher: Bencher, moves: u64) {
    let timeline = Timeline::new(&record(moves));
    bencher.bench_local(|| Coach::default().review(&timeline, Seat::South, |_, _, _| true).unwrap());
}

#[divan::bench(sample_count = 20, args = LENGTHS)]
fn open_in_viewer(bencher: Bencher, moves: u64) {
    let file = file(moves);
    bencher.bench_local(|| Timeline::new(&import::open(file.path()).unwrap().game.record));
}

#[divan::bench(args = LENGTHS)]
fn seek_to_the_end(bencher: Bencher, moves: u64) {
    let timeline = Timeline::new(&record(moves));
    assert_eq!(u64::from(timeline.moves_at(timeline.last_step())), moves);
    bencher.bench_local(|| timeline.view(black_box(timeline.last_step()), Perspective::Seat(Seat::South)));
}
