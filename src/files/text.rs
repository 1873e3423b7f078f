//! Text in the encodings that players' editors save.

use std::{borrow::Cow, cmp::Reverse};

use encoding_rs::{BIG5, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

use crate::rules::Rank;

/// How many bytes are tried in each encoding.
const SAMPLE: usize = 1 << 16;

/// UTF-8 or UTF-16, with or without a mark, GBK or Big5.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let valid = std::str::from_utf8(bytes).is_ok();
    // ASCII in UTF-16 is valid UTF-8 too, with a NUL beside each letter.
    if valid && !bytes.contains(&0) {
        return UTF_8;
    }
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let sense = |encoding: &&'static Encoding| {
        Reverse(encoding.decode_without_bom_handling(sample).0.chars().map(likelihood).sum::<i32>())
    };
    // The first wins a tie.
    let usual = if valid { UTF_8 } else { GB18030 };
    [usual, UTF_8, UTF_16LE, UTF_16BE, BIG5].into_iter().min_by_key(sense).unwrap_or(usual)
}

/// Nearly any bytes are some Chinese in UTF-16, so only what our files are made of counts in favour.
fn likelihood(sign: char) -> i32 {
    match sign {
        ' ' | '\t' | '\r' | '\n' => 1,
        _ if sign == char::REPLACEMENT_CHARACTER || sign.is_control() => -2,
        _ if Rank::ALL.iter().any(|rank| rank.sign() == sign) => 16,
        _ => 0,
    }
}

/// Lines, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let other_ends = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
    text.split('\n').flat_map(move |line| line.trim_end_matches('\r').split(other_ends))
}
