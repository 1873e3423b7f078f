//! Opens a file of layouts, of whatever kind.

use std::path::Path;

use siguo_storage::{FileKind, disk, is_game_ron, text};

use super::{Found, LayoutFileError, NAME_LIMIT, SavedLayout, binary, ron_file, typed};

pub const LIMIT_MIB: u64 = 16;

/// Every layout in the bytes, in order, and at least one. One without a title has an empty name.
pub fn parse(bytes: &[u8]) -> Result<Vec<Found>, LayoutFileError> {
    admit(bytes)?;
    disk::check_size(bytes.len() as u64, LIMIT_MIB)?;
    let only = |layout: Result<_, _>| Ok(vec![layout.map(|layout| SavedLayout::new("", layout))]);
    match FileKind::of(bytes) {
        Some(FileKind::QqLayout) => return only(binary::parse_jql(bytes)),
        Some(FileKind::LianzhongLayout) => return only(binary::parse_jqs(bytes)),
        _ => {}
    }
    let (text, encoding) = text::detect(bytes);
    if ron_file::is_ron(&text) {
        return if is_game_ron(&text) {
            Err(LayoutFileError::IsAReplay)
        } else {
            Ok(vec![ron_file::from_ron(bytes, &text)?])
        };
    }
    match typed::read_page(&text)? {
        found if !found.is_empty() => Ok(found),
        _ if encoding == encoding_rs::UTF_8 && !text.contains('\0') => Err(LayoutFileError::NoLayout),
        _ => Err(LayoutFileError::NoLayoutIn(encoding.name())),
    }
}

/// As [`parse`], but a layout without a title is named after the file.
pub fn read(path: &Path) -> Result<Vec<Found>, LayoutFileError> {
    let mut found = parse(&disk::read_admitted(path, LIMIT_MIB, admit)?)?;
    let stem = stem(path);
    found
        .iter_mut()
        .map(typed::name_of)
        .filter(|name| name.is_empty())
        .for_each(|name| name.clone_from(&stem));
    Ok(found)
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().chars().take(NAME_LIMIT).collect()
}

fn admit(head: &[u8]) -> Result<(), LayoutFileError> {
    match FileKind::of(head) {
        Some(FileKind::QqReplay | FileKind::LianzhongReplay) => Err(LayoutFileError::IsAReplay),
        Some(FileKind::Document) => Err(LayoutFileError::Document),
        Some(FileKind::QqLayout | FileKind::LianzhongLayout) | None => Ok(()),
    }
}
