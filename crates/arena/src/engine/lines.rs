//! Lines from another program, which may never end one.

use std::{
    io,
    io::{BufRead, Read},
};

use siguo_storage::text;

/// Without the line's end.
pub const LINE_LIMIT: usize = 16 * 1024;

pub enum InputLine {
    Text(String),
    TooLong,
}

/// `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<InputLine>> {
    let mut bytes = Vec::new();
    if input.take((LINE_LIMIT + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n")).unwrap_or(&bytes);
    Ok(Some(if line.len() > LINE_LIMIT {
        InputLine::TooLong
    } else {
        InputLine::Text(text::detect(line).0.trim().into())
    }))
}
