//! Opens a replay, of whatever kind.

use std::{fs::File, io::Read, path::Path};

use siguo_storage::{FileKind, disk, disk::DiskError, has_extension, is_game_ron, text, walk::files_at};

use super::{REPLAY_LIMIT_MIB, ReadError, games, qq};

/// How many of a folder's files, and how many bytes of each, a guess looks at.
const GUESS_FILES: usize = 200;
const GUESS_BYTES: u64 = 1 << 14;

pub enum Replay {
    Qq(Box<qq::Replay>),
    Own(Box<games::Reading>),
}

/// Reads only the first bytes of a file that is too large or of another kind.
pub fn read_replay(path: &Path) -> Result<Replay, ReadError> {
    parse_replay(&disk::read_admitted(path, REPLAY_LIMIT_MIB, admit)?)
}

pub fn parse_replay(bytes: &[u8]) -> Result<Replay, ReadError> {
    admit(bytes)?;
    disk::check_size(bytes.len() as u64, REPLAY_LIMIT_MIB)?;
    if FileKind::of(bytes).is_some() {
        return Ok(Replay::Qq(qq::Replay::parse(bytes)?.into()));
    }
    match games::parse(bytes) {
        Err(ReadError::Ron(_)) if !is_game_ron(&text::detect(bytes).0) => Err(ReadError::NotAReplay),
        read => Ok(Replay::Own(read?.into())),
    }
}

fn admit(head: &[u8]) -> Result<(), ReadError> {
    match FileKind::of(head) {
        Some(FileKind::QqReplay) => Ok(()),
        Some(FileKind::QqLayout | FileKind::LianzhongLayout) => Err(ReadError::IsALayout),
        Some(FileKind::Document) => Err(ReadError::NotAReplay),
        Some(FileKind::LianzhongReplay) => Err(ReadError::Lianzhong),
        None if head.is_empty() => Err(ReadError::Empty),
        None if may_be_ron(head) => Ok(()),
        None => Err(ReadError::NotAReplay),
    }
}

/// In any encoding, its first visible ASCII opens a bracket, a comment or an attribute.
fn may_be_ron(head: &[u8]) -> bool {
    head.iter().find(|byte| byte.is_ascii_graphic()).is_none_or(|byte| b"(/#".contains(byte))
}

/// A folder also holds other things, which are at fault only if they are named as replays.
pub fn is_unrelated(file: &Path, error: &ReadError) -> bool {
    let other_kind = match error {
        ReadError::NotAReplay | ReadError::IsALayout => true,
        ReadError::Empty | ReadError::Disk(DiskError::TooLarge { .. }) => {
            !has_extension(file, &["ron"]) && guess(file) != Some(true)
        }
        _ => false,
    };
    other_kind && !has_extension(file, &["jgs", "jqh"])
}

/// A quick guess whether a file, or a folder's first recognised file, is a replay rather than layouts.
pub fn holds_replays(path: &Path) -> bool {
    let guessed = files_at(path).take(GUESS_FILES).find_map(|(file, _)| guess(&file));
    guessed.unwrap_or_else(|| has_extension(path, &["jgs", "jqh"]))
}

/// `None` for a file that is neither.
fn guess(file: &Path) -> Option<bool> {
    let mut start = Vec::new();
    File::open(file).ok()?.take(GUESS_BYTES).read_to_end(&mut start).ok()?;
    match FileKind::of(&start) {
        Some(FileKind::Document) => None,
        Some(kind) => Some(matches!(kind, FileKind::QqReplay | FileKind::LianzhongReplay)),
        None if may_be_ron(&start) && is_game_ron(&text::detect(&start).0) => Some(true),
        None => siguo_layouts::parse(&start).ok()?.iter().any(Result::is_ok).then_some(false),
    }
}
