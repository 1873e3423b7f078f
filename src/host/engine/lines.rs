//! Lines from another program, which may never end one.

use std::io::{self, BufRead, Read};

pub const LINE_LIMIT: usize = 16 * 1024;

pub enum Line {
    Text(String),
    TooLong,
}

/// `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    input.take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut bytes)?;
    Ok(match bytes.len() {
        0 => None,
        length if length > LINE_LIMIT => Some(Line::TooLong),
        _ => Some(Line::Text(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().into())),
    })
}
