//! A QQ layout, `.jql`: a header, then a code for each cell.

use super::codes;
use crate::{
    files::layouts::{Bad, Cause},
    rules::{Cell, Draft, Layout},
};

const HEADER: &[u8] = b"QQGame JQL File\0\x57\x04\0\0";

pub fn to_jql(layout: &Layout) -> Vec<u8> {
    HEADER.iter().copied().chain(Cell::all().map(|cell| layout.at(cell).map_or(0, codes::code))).collect()
}

pub fn parse(bytes: &[u8]) -> Result<Layout, Bad> {
    let code = |cell: Cell| bytes.get(HEADER.len() + cell.index()).copied();
    let fault = |cell| match code(cell) {
        None => Some(Cause::Cut(cell)),
        Some(code) if code != 0 && codes::rank(code).is_none() => Some(Cause::UnknownCode(cell, code)),
        Some(_) => None,
    };
    Bad::judge(Draft::from_fn(|cell| codes::rank(code(cell)?)), Cell::all().find_map(fault))
}
