//! Opens a file of layouts, of whatever kind.

use std::path::Path;

use super::{Bad, Card, LayoutFileError, NAME_LIMIT, card, typed};
use crate::files::{FileKind, disk, games, has_extension, qq, text};

pub const LIMIT_MIB: u64 = 16;

pub type Found = Result<Card, Bad>;

/// Every layout in the bytes, in order, and at least one. One without a title has an empty name.
pub fn parse(bytes: &[u8]) -> Result<Vec<Found>, LayoutFileError> {
    admit(bytes)?;
    disk::check_size(bytes.len() as u64, LIMIT_MIB)?;
    if FileKind::of(bytes) == Some(FileKind::QqLayout) {
        return Ok(vec![qq::layout::parse(bytes).map(|layout| Card::new("", layout))]);
    }
    let text = text::decode(bytes);
    let is_ron = card::is_ron(&text);
    if is_ron && games::is_ron(&text) {
        return Err(LayoutFileError::IsAReplay);
    }
    let found = if is_ron { vec![card::from_ron(bytes)?] } else { typed::read_page(&text)? };
    if found.is_empty() { Err(LayoutFileError::NoLayout) } else { Ok(found) }
}

/// As [`parse`], but a layout without a title is named after the file.
pub fn read(path: &Path) -> Result<Vec<Found>, LayoutFileError> {
    let mut found = match parse(&disk::read_admitted(path, LIMIT_MIB, admit)?) {
        // Nothing is known of these files but their extension.
        Err(LayoutFileError::NoLayout) if has_extension(path, &["jqs"]) => Err(LayoutFileError::Lianzhong),
        parsed => parsed,
    }?;
    let stem = stem(path);
    found.iter_mut().map(name_of).filter(|name| name.is_empty()).for_each(|name| name.clone_from(&stem));
    Ok(found)
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().chars().take(NAME_LIMIT).collect()
}

fn name_of(found: &mut Found) -> &mut String {
    match found {
        Ok(card) => &mut card.name,
        Err(bad) => &mut bad.name,
    }
}

fn admit(head: &[u8]) -> Result<(), LayoutFileError> {
    match FileKind::of(head) {
        Some(FileKind::QqReplay) => Err(LayoutFileError::IsAReplay),
        Some(FileKind::LianzhongReplay) => Err(LayoutFileError::Lianzhong),
        Some(FileKind::QqLayout) | None => Ok(()),
    }
}
