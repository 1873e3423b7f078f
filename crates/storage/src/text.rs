//! Text as players' editors save it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// A player's text, and the encoding that it was read in. The bytes may be only the start of a file.
pub fn detect(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    // The domain tells the detector to expect both simplified and traditional Chinese.
    let (text, encoding, _) = detector.guess(Some(b"sg"), Utf8Detection::Allow).decode(bytes);
    (text, encoding)
}

/// Lines, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let other_ends = ['\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
    text.split('\n').flat_map(move |line| line.trim_end_matches('\r').split(other_ends))
}
