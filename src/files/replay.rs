//! Opens a replay.

use std::path::Path;

use super::{FileKind, ReadError, disk, qq};

/// The longest game that a QQ file can hold takes 0.6 MiB; the rest is room for comments.
pub const REPLAY_LIMIT_MIB: u64 = 2;

/// Reads only the first bytes of a file that is too large or of another kind.
pub fn read_replay(path: &Path) -> Result<qq::Replay, ReadError> {
    parse_replay(&disk::read_admitted(path, REPLAY_LIMIT_MIB, admit)?)
}

pub fn parse_replay(bytes: &[u8]) -> Result<qq::Replay, ReadError> {
    admit(bytes)?;
    disk::check_size(bytes.len() as u64, REPLAY_LIMIT_MIB)?;
    qq::Replay::parse(bytes)
}

fn admit(head: &[u8]) -> Result<(), ReadError> {
    match FileKind::of(head) {
        Some(FileKind::QqReplay) => Ok(()),
        Some(FileKind::QqLayout) => Err(ReadError::IsALayout),
        Some(FileKind::LianzhongReplay) => Err(ReadError::Lianzhong),
        None if head.is_empty() => Err(ReadError::Empty),
        None => Err(ReadError::NotAReplay),
    }
}
