//! Our own replay file, the collection and the exports.

mod collection;
mod convert;
mod file;
mod fuzz;
mod importing;

use siguo::{
    files::{ReadError, games::Game, parse_replay},
    host::import::Opened,
    rules::Seating,
};

use crate::support::qq::QqGame;

const SAMPLE: &str = include_str!("../../samples/replay-1.ron");

fn open(text: impl AsRef<[u8]>) -> Result<Opened, ReadError> {
    parse_replay(text.as_ref()).map(Opened::of)
}

fn sample() -> Game {
    open(SAMPLE).unwrap().game
}

fn edited(old: &str, new: &str) -> String {
    assert!(SAMPLE.contains(old), "{old}");
    SAMPLE.replacen(old, new, 1)
}

fn jgs(seed: u64) -> Vec<u8> {
    QqGame::seeded(Seating::SouthNorth, seed).bytes()
}
