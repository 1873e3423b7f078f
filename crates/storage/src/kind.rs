//! What a file is, told by its content: real replays turn up under the wrong extension.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    QqReplay,
    QqLayout,
    LianzhongReplay,
    LianzhongLayout,
    /// PDF, or a word processor's or spreadsheet's.
    Document,
}

impl FileKind {
    /// How many bytes from a file's start are enough to tell.
    pub const HEAD: u64 = 16;

    pub fn of(bytes: &[u8]) -> Option<Self> {
        let signatures: [(&[u8], Self); _] = [
            (b"QQGame JQS\0", Self::QqReplay),
            (b"QQGame JQL", Self::QqLayout),
            (b"\x47\x4C\xEA\x03", Self::LianzhongReplay),
            (b"\x47\x4C\xE9\x03", Self::LianzhongLayout),
            (b"%PDF-", Self::Document),
            // Office and WPS files: the zipped kind, the older kind, and RTF.
            (b"PK\x03\x04", Self::Document),
            (b"\xD0\xCF\x11\xE0", Self::Document),
            (b"{\\rtf", Self::Document),
        ];
        signatures.into_iter().find(|(signature, _)| bytes.starts_with(signature)).map(|(_, kind)| kind)
    }
}

/// Whether the text sets out to be a game's file, however it goes on.
pub fn is_game_ron(text: &str) -> bool {
    fields(text).any(|field| ["result", "first", "actions"].contains(&field))
}

/// The names of the outermost fields, also of a text that is cut short or malformed.
fn fields(text: &str) -> impl Iterator<Item = &str> {
    let (mut rest, mut depth, mut word) = (text, 0_usize, "");
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let token;
            (token, rest) = rest.split_at(token_length(rest)?);
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                ":" if depth == 1 => return Some(word),
                _ => word = token,
            }
        }
    })
}

fn token_length(text: &str) -> Option<usize> {
    let through = |end: &str| text.find(end).map(|place| place + end.len());
    match text.chars().next()? {
        '/' if text.starts_with("//") => through("\n"),
        '/' if text.starts_with("/*") => through("*/"),
        '"' => {
            let mut escaped = false;
            let closes = |byte| {
                let free = !escaped;
                escaped = free && byte == b'\\';
                free && byte == b'"'
            };
            text.bytes().skip(1).position(closes).map(|place| place + 2)
        }
        sign if sign.is_alphanumeric() => text.find(|sign: char| !sign.is_alphanumeric() && sign != '_'),
        sign => Some(sign.len_utf8()),
    }
}
