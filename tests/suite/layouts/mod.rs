//! Layout files: reading, keeping and converting them.

mod command;
mod fuzz;
mod import;
mod kept;
mod typed;

use std::path::{Path, PathBuf};

use siguo::{
    files::layouts::{self, Card},
    language::{Describe, Language},
    rules::Layout,
};

const A: &str = "旅连师营连\n炸○兵○连\n团司○炸兵\n旅○师○排\n雷团排兵雷\n雷旗排营军";
const B: &str = "旅营兵营排\n旅○排○炸\n团连○师兵\n排○炸○司\n雷团师军兵\n连旗连雷雷";
/// Its back row starts with a general beside the flag.
const C: &str = "师排团连营\n兵○排○兵\n旅团○旅炸\n营○连○连\n雷排司雷雷\n军旗师兵炸";

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

fn seeded(seed: u64) -> Layout {
    Layout::random(&mut fastrand::Rng::with_seed(seed))
}

fn card(name: &str, seed: u64) -> Card {
    Card::new(name, seeded(seed))
}

/// Each layout as canonical text or as its fault, or else the file's fault.
fn said(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let say = |found: layouts::Found| match found {
        Ok(card) => card.layout.to_string(),
        Err(bad) => bad.describe(Language::En),
    };
    match layouts::parse(bytes.as_ref()) {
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
