//! The examples in `docs/reference/protocol.md`, as they are and spoilt.

use fastrand::Rng;

const PAGE: &str = include_str!("../../../docs/reference/protocol.md");

/// The lines of the page's blocks that are marked `json client` or `json host`.
pub fn examples(sender: &str) -> Vec<&'static str> {
    let blocks = PAGE.split("```").filter_map(|block| block.strip_prefix("json ")?.strip_prefix(sender));
    blocks.flat_map(str::lines).filter(|line| !line.trim().is_empty()).collect()
}

/// One of them, which may or may not still make sense. It has no line break.
pub fn mangled(sender: &str, rng: &mut Rng) -> Vec<u8> {
    const VALUES: [&str; 10] = [
        "null",
        "true",
        "-1",
        "1e999",
        "18446744073709551615",
        "\"\"",
        "[]",
        "{}",
        "\"east\"",
        "\"\\ud800\"",
    ];
    let all = examples(sender);
    let mut line = rng.choice(&all).expect("the page has examples").as_bytes().to_vec();
    for _ in 0..rng.usize(..3) {
        let at = rng.usize(..line.len());
        let value = line[at..].iter().position(|&byte| byte == b':').map_or(at, |colon| at + colon + 1);
        let end = line[value..].iter().position(|byte| b",}".contains(byte)).map_or(value, |end| value + end);
        match rng.u8(..6) {
            0 => line[at] = rng.u8(11..),
            1 => line.truncate(at + 1),
            2 => drop(line.splice(at..at, rng.choice(&all).expect("as above").bytes())),
            _ => drop(line.splice(value..end, VALUES[rng.usize(..VALUES.len())].bytes())),
        }
    }
    line
}
