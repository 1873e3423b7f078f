//! Text in the encodings that players' editors save.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8};

/// UTF-8 or UTF-16 with a mark; without one, UTF-8 if it is valid and GBK otherwise.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unmarked = if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { GB18030 };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked, 0));
    encoding.decode_without_bom_handling(&bytes[mark..]).0
}
