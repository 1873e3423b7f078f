//! What the program knows about layouts: styles, advice, statistics, the library and the trial.

mod advice;
mod fill;
mod library;
mod statistics;
mod traits;
mod trial;

#[path = "../../../examples/layout_data/measure.rs"]
mod measure;
#[path = "../../../examples/layout_data/survey.rs"]
mod survey;

use std::sync::LazyLock;

use siguo::rules::{Cell, Draft, Layout, Rank};

use crate::support::shared_games;

/// Six rows with spaces between; any other sign than a rank's is an empty cell.
fn draft(rows: &str) -> Draft {
    let signs: Vec<char> = rows.chars().filter(|sign| !sign.is_whitespace()).collect();
    assert_eq!(signs.len(), Cell::COUNT);
    Draft::from_fn(|cell| Rank::ALL.into_iter().find(|rank| rank.sign() == signs[cell.index()]))
}

/// Anything from none of a layout's pieces to all of them.
fn part_of(layout: Layout, rng: &mut fastrand::Rng) -> Draft {
    let kept = rng.u8(..=10);
    Draft::from_fn(|cell| layout.at(cell).filter(|_| rng.u8(..10) < kept))
}

fn real_seats() -> Option<&'static [survey::Played]> {
    static SEATS: LazyLock<Option<Vec<survey::Played>>> =
        LazyLock::new(|| shared_games().map(|folder| survey::read(&folder).unwrap()));
    SEATS.as_deref()
}
