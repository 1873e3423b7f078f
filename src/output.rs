//! Writes what a command or an export has made, without destroying anything else.

use std::{fs, path::Path};

use siguo_language::{Language, tr};
use siguo_replays::{export, games};
use siguo_storage::{FileKind, disk, disk::DiskError};

/// No output of ours is larger.
const LIMIT_MIB: u64 = 256;

#[derive(PartialEq)]
enum Kind {
    Layout,
    QqLayout,
    /// Nothing but canonical rows: no names and no remarks.
    LayoutText,
    Replay,
    ReplayText,
    Page,
    Png,
    Gif,
}

impl Kind {
    /// `None` for all that we do not write, which includes a newer release's files.
    fn of(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let is_row = |line: &str| line.chars().all(|sign| "司军师旅团营连排兵炸雷旗○".contains(sign));
        let has_title = |language: Language| text.starts_with(&tr!(language, "export-title-start"));
        Some(match FileKind::of(bytes) {
            Some(FileKind::QqLayout) => Self::QqLayout,
            _ if bytes.starts_with(b"\x89PNG") => Self::Png,
            _ if bytes.starts_with(b"GIF8") => Self::Gif,
            _ if export::is_page(&text) => Self::Page,
            _ if [Language::En, Language::Zh].into_iter().any(has_title) => Self::ReplayText,
            _ if text.lines().all(is_row) => Self::LayoutText,
            _ if games::parse(bytes).is_ok_and(|reading| reading.skipped.is_none()) => Self::Replay,
            _ if siguo_layouts::is_layout_ron(bytes) => Self::Layout,
            _ => return None,
        })
    }
}

/// It replaces only an empty file, or one of the same kind.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
    if fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
        let found = Kind::of(&disk::read(path, LIMIT_MIB)?);
        if found.is_none() || found != Kind::of(bytes) {
            return Err(DiskError::OtherKind);
        }
    }
    disk::write(path, bytes)
}

/// Under any spelling, and through any link.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Opening a pipe would wait for its writer.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}
