//! Layouts: making, judging, reading and keeping them.

mod advice;
mod brought;
mod fill;
mod fuzz;
mod generate;
mod import;
mod library;
mod slips;
mod statistics;
mod store;
mod traits;
mod typed;

#[path = "../../../tools/layout_data/survey.rs"]
mod survey;

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use siguo_language::{Describe, Language};
use siguo_layouts::SavedLayout;
use siguo_rules::{Cell, Draft, Layout, Rank};

use crate::support::real_games;

pub const A: &str = "旅连师营连\n炸○兵○连\n团司○炸兵\n旅○师○排\n雷团排兵雷\n雷旗排营军";
pub const B: &str = "旅营兵营排\n旅○排○炸\n团连○师兵\n排○炸○司\n雷团师军兵\n连旗连雷雷";
/// Its back row starts with a general beside the flag.
const C: &str = "师排团连营\n兵○排○兵\n旅团○旅炸\n营○连○连\n雷排司雷雷\n军旗师兵炸";

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

fn seeded(seed: u64) -> Layout {
    Layout::random(&mut fastrand::Rng::with_seed(seed))
}

fn saved(name: &str, seed: u64) -> SavedLayout {
    SavedLayout::new(name, seeded(seed))
}

/// Each layout as canonical text or as its fault, or else the file's fault.
pub fn said(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let say = |found: siguo_layouts::Found| match found {
        Ok(saved) => saved.layout.to_string(),
        Err(invalid) => invalid.describe(Language::En),
    };
    match siguo_layouts::parse(bytes.as_ref()) {
        Ok(all) => all.into_iter().map(say).collect(),
        Err(error) => vec![error.describe(Language::En)],
    }
}

fn beside(texts: &[&str], gap: &str) -> String {
    let row = |row| texts.iter().map(|text| text.lines().nth(row).unwrap()).collect::<Vec<_>>().join(gap);
    (0..6).map(row).collect::<Vec<_>>().join("\n")
}

fn back_first(text: &str) -> String {
    text.lines().rev().collect::<Vec<_>>().join("\n")
}

/// Spells each cell anew, with `between` inside a row.
fn spelt(text: &str, between: &str, mut cell: impl FnMut(char) -> String) -> String {
    let row = |row: &str| row.chars().map(&mut cell).collect::<Vec<_>>().join(between);
    text.lines().map(row).collect::<Vec<_>>().join("\n")
}

fn full_name(sign: char) -> String {
    let odd =
        ["司令", "工兵", "炸弹", "地雷", "军旗"].into_iter().find(|name| name.contains(sign) && sign != '军');
    if sign == '○' { "行营".into() } else { odd.map_or(format!("{sign}长"), String::from) }
}

/// Six rows with spaces between; any other sign than a rank's is an empty cell.
pub fn draft(rows: &str) -> Draft {
    let signs: Vec<char> = rows.chars().filter(|sign| !sign.is_whitespace()).collect();
    assert_eq!(signs.len(), Cell::COUNT);
    Draft::from_fn(|cell| Rank::of_sign(signs[cell.index()]))
}

/// Anything from none of a layout's pieces to all of them.
fn part_of(layout: Layout, rng: &mut fastrand::Rng) -> Draft {
    let kept = rng.u8(..=10);
    Draft::from_fn(|cell| layout.at(cell).filter(|_| rng.u8(..10) < kept))
}

fn real_seats() -> &'static [survey::Played] {
    static SEATS: LazyLock<Vec<survey::Played>> = LazyLock::new(|| survey::read(&real_games()).unwrap());
    &SEATS
}
