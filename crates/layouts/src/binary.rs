//! The halls' layout files, which have a code for each cell: QQ's `.jql` and Lianzhong's `.jqs`.

use siguo_rules::{Cell, Draft, Layout, Rank};

use crate::{
    invalid::{Cause, InvalidLayout},
    qq,
};

const JQL_HEADER: &[u8] = b"QQGame JQL File\0\x57\x04\0\0";
/// A `.jqs` has a grid of 17 columns here, and the layout in its top left corner.
const JQS_GRID: usize = 0x370;
const JQS_COLUMNS: usize = 17;

pub fn to_jql(layout: &Layout) -> Vec<u8> {
    JQL_HEADER.iter().copied().chain(Cell::all().map(|cell| layout.at(cell).map_or(0, qq::code))).collect()
}

pub fn parse_jql(bytes: &[u8]) -> Result<Layout, InvalidLayout> {
    let code = |cell: Cell| bytes.get(JQL_HEADER.len() + cell.index()).map(|&code| code.into());
    from_codes(code, |code| qq::rank(code.try_into().ok()?))
}

pub fn parse_jqs(bytes: &[u8]) -> Result<Layout, InvalidLayout> {
    let code = |cell: Cell| {
        let at = JQS_GRID + size_of::<u32>() * (JQS_COLUMNS * cell.row() + cell.column());
        Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
    };
    from_codes(code, |code| match code {
        1..=8 => Some(Rank::ALL[code as usize]),
        9 => Some(Rank::Flag),
        10 => Some(Rank::Commander),
        11 => Some(Rank::Mine),
        12 => Some(Rank::Bomb),
        _ => None,
    })
}

/// `code` gives nothing past the end of the file, and 0 for an empty cell.
fn from_codes(
    code: impl Fn(Cell) -> Option<u32>,
    rank: fn(u32) -> Option<Rank>,
) -> Result<Layout, InvalidLayout> {
    let error = |cell| match code(cell) {
        None => Some(Cause::Cut(cell)),
        Some(code) if code != 0 && rank(code).is_none() => Some(Cause::UnknownCode(cell, code)),
        Some(_) => None,
    };
    InvalidLayout::judge(Draft::from_fn(|cell| rank(code(cell)?)), Cell::all().find_map(error))
}
