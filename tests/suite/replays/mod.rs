//! Replay files, ours and QQ's, the collection and the review.

mod collection;
mod dossier;
mod file;
mod fuzz;
mod importing;
mod page;
mod qq_checker;
mod qq_reader;
mod real_games;
mod review;
mod study;

use siguo_replays::{ReadError, games::Game, import::Opened, parse_replay};
use siguo_rules::Seating;
use siguo_storage::checksum::Checksum;

use crate::support::qq::QqGame;

pub const SAMPLE: &str = include_str!("../../samples/replay-1.ron");

fn open(text: impl AsRef<[u8]>) -> Result<Opened, ReadError> {
    parse_replay(text.as_ref()).map(Opened::of)
}

pub fn sample() -> Game {
    open(SAMPLE).unwrap().game
}

pub fn edited(old: &str, new: &str) -> String {
    assert!(SAMPLE.contains(old), "{old}");
    SAMPLE.replacen(old, new, 1)
}

pub fn jgs(seed: u64) -> Vec<u8> {
    QqGame::seeded(Seating::SouthNorth, seed).bytes()
}

/// A sample as it is written today: each version has only added fields, which are left out when empty.
pub fn rewritten(text: &str) -> String {
    let text = (1..4)
        .fold(text.to_owned(), |text, old| text.replacen(&format!("version: {old},"), "version: 4,", 1));
    Checksum::default().stamp(text.replace(", guess: None", ""))
}
