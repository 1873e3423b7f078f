//! File names from a player's words.

use std::path::Path;

/// Well under the usual 255, to leave room for an extension and a temporary suffix.
const BYTE_LIMIT: usize = 180;

/// A file's stem that is safe on Windows, macOS and Linux.
pub fn safe_file_name(name: &str) -> String {
    let harmless = |sign: char| if acts_on_text(sign) || r#"/\:*?"<>|"#.contains(sign) { '_' } else { sign };
    let name: String = name.chars().map(harmless).collect();
    // A leading dot hides a file and a leading hyphen reads as a flag; Windows drops trailing dots and spaces.
    let loose = |sign: char| sign == '.' || sign.is_whitespace();
    let name = name.trim_start_matches(|sign| loose(sign) || sign == '-');
    match name[..name.floor_char_boundary(BYTE_LIMIT)].trim_end_matches(loose) {
        "" => "layout".into(),
        name if is_device(name) => format!("_{name}"),
        name => name.into(),
    }
}

/// Whether a terminal obeys the character, or it reorders a line.
pub fn acts_on_text(sign: char) -> bool {
    sign.is_control()
        || matches!(sign, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{206F}')
}

/// One line of at most `limit` characters, none of which acts on text.
pub fn plain_text(text: &str, limit: usize) -> String {
    let plain: String = text.chars().filter(|&sign| !acts_on_text(sign)).collect();
    plain.trim().chars().take(limit).collect::<String>().trim_end().to_owned()
}

/// Windows takes these for devices, whatever follows a dot.
pub(super) fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric))
        || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&stem.as_str())
}

pub fn has_extension(path: &Path, known: &[&str]) -> bool {
    path.extension().is_some_and(|extension| known.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}
