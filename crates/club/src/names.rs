//! Members' names, of which no two may look alike, and the codes that people read out.

use data_encoding::BASE32_NOPAD;
use siguo_protocol::{Denial, Ticket, limits};
use siguo_replays::games::tidy_name;
use siguo_session::secret;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Begins every code, so that one field takes a name or a code.
const CODE_MARK: char = '#';

pub fn checked(typed: &str) -> Result<String, Denial> {
    let name = tidy_name(typed);
    if name.chars().count() > limits::NAME {
        Err(Denial::NameTooLong)
    } else if !name.chars().any(char::is_alphanumeric) {
        Err(Denial::NameBlank)
    } else {
        Ok(name)
    }
}

/// The same for names that a reader could take for each other: by Unicode's table of confusables, in any case, width or spacing.
pub fn outline(name: &str) -> String {
    let plain = String::from_iter(tidy_name(name).nfkc().filter(|sign| !sign.is_whitespace()));
    let lowered = String::from_iter(skeleton(&plain)).to_lowercase();
    // A capital I has become an l by now, so a small one has to as well.
    skeleton(&lowered)
        .map(|sign| if sign == 'i' { 'l' } else { sign })
        .filter(|sign| !is_invisible(*sign))
        .collect()
}

fn is_invisible(sign: char) -> bool {
    matches!(sign, '\u{AD}' | '\u{34F}' | '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E0FFF}')
}

/// Of so many random bytes, which is a multiple of 5.
pub fn new_code(bytes: usize) -> String {
    format!("{CODE_MARK}{}", BASE32_NOPAD.encode(&secret::bytes::<10>()[..bytes]))
}

/// `None` if the text is no code. It may be typed in any case or width, and with spaces.
pub fn read_code(typed: &str) -> Option<Ticket> {
    let plain = String::from_iter(typed.nfkc().filter(|sign| !sign.is_whitespace())).to_uppercase();
    let letters = plain.strip_prefix(CODE_MARK)?.replace('0', "O").replace('1', "I").replace('8', "B");
    // It is kept and compared as a secret is, by the hash of its bytes.
    let mut bytes = BASE32_NOPAD.decode(letters.as_bytes()).unwrap_or_default();
    bytes.resize(16, 0);
    bytes.try_into().ok().map(Ticket)
}
