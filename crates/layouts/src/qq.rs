//! How QQ spells seats, points, layouts and text.

use siguo_rules::{Point, Rank, Seat};

/// Yellow, blue, green, purple.
pub fn seat(colour: u8) -> Option<Seat> {
    [Seat::North, Seat::East, Seat::South, Seat::West].get(usize::from(colour)).copied()
}

pub fn point([y, x]: [u8; 2]) -> Option<Point> {
    Point::at(16_usize.checked_sub(y.into())?, x.into())
}

pub fn code(rank: Rank) -> u8 {
    (0..=u8::MAX).find(|&code| self::rank(code) == Some(rank)).expect("every rank has a code")
}

pub fn rank(code: u8) -> Option<Rank> {
    match code {
        2 => Some(Rank::Flag),
        3 => Some(Rank::Mine),
        4 => Some(Rank::Bomb),
        5..=13 => Some(Rank::ALL[usize::from(code - 5)]),
        _ => None,
    }
}

/// GBK up to the first NUL.
pub fn text(field: &[u8]) -> String {
    let bytes = field.split(|&byte| byte == 0).next().unwrap_or_default();
    let mut decoder = encoding_rs::GBK.new_decoder_without_bom_handling();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
    // Told that more may follow, the decoder holds back a character that the field's end cut in half.
    let _ = decoder.decode_to_string(bytes, &mut text, false);
    text
}
