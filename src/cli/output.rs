//! Printing what came from a player's files.

use std::{io, io::Write, path::Path, process::ExitCode};

use siguo_language::{Language, tr};
use siguo_storage::acts_on_text;

pub const WRONG_CALL: u8 = 2;

/// The exit code of a command that has printed its results, or failed to.
pub fn exit_code(printed: io::Result<()>, inputs_sound: bool, language: Language) -> ExitCode {
    match printed {
        // With a broken pipe, whoever reads the output has seen enough, as `head` does.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            warn(&tr!(language, "check-output", cause = error.to_string()));
            ExitCode::FAILURE
        }
        _ if inputs_sound => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

pub fn printable(path: &Path) -> String {
    escape_controls(&path.to_string_lossy())
}

/// Spells out, as JSON would, the characters that a terminal obeys or that reorder a line.
pub fn escape_controls(text: &str) -> String {
    let escape = |sign: char| {
        if acts_on_text(sign) { format!("\\u{:04x}", u32::from(sign)) } else { sign.into() }
    };
    text.chars().map(escape).collect()
}

pub fn json_line(value: &impl serde::Serialize) -> String {
    // JSON escapes only the first 32 control characters by itself.
    escape_controls(&serde_json::to_string(value).expect("our reports have text keys"))
}

pub fn complain(file: &Path, cause: &str) {
    warn(&format!("{}: {}", printable(file), escape_controls(cause)));
}

/// Reports why a command stops.
pub fn fail(cause: &str) -> ExitCode {
    warn(&escape_controls(cause));
    ExitCode::FAILURE
}

pub fn warn(text: &str) {
    // There is nowhere left to report a closed standard error.
    let _ = writeln!(io::stderr(), "{text}");
}
