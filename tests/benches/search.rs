//! `marshal`'s search on one core, beside that of the released program in `SIGUO_RELEASED`.

use std::{
    env,
    ffi::OsString,
    process::{Command, Stdio},
};

use divan::Bencher;

/// Both programs play this game move for move alike, and so search the same nodes.
const GAME: &str = "arena marshal marshal --games 1 --seed 1 --nodes 1000";

fn play(bencher: Bencher, program: OsString) {
    let mut command = Command::new(program);
    command.args(GAME.split(' ')).env("RAYON_NUM_THREADS", "1").stdout(Stdio::null());
    bencher.bench_local(|| assert!(command.status().unwrap().success()));
}

#[divan::bench(sample_count = 3)]
fn this_build(bencher: Bencher) {
    play(bencher, env!("CARGO_BIN_EXE_siguo").into());
}

#[divan::bench(sample_count = 3, ignore = env::var_os("SIGUO_RELEASED").is_none())]
fn released(bencher: Bencher) {
    play(bencher, env::var_os("SIGUO_RELEASED").expect("SIGUO_RELEASED names the released program"));
}
