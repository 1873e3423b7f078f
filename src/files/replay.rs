//! Opens a replay.

use std::{fs::File, io::Read, path::Path};

use super::{FileKind, ReadError, qq};

/// The longest game that a QQ file can hold takes 0.6 MiB; the rest is room for comments.
pub const REPLAY_LIMIT_MIB: u64 = 2;
const LIMIT: u64 = REPLAY_LIMIT_MIB << 20;

/// Reads only the first bytes of a file that is too large or of another kind.
pub fn read_replay(path: &Path) -> Result<qq::Replay, ReadError> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    (&file).take(FileKind::HEAD).read_to_end(&mut bytes)?;
    admit(&bytes, file.metadata()?.len())?;
    // A pipe states no size, so the reading is bounded too.
    file.take(LIMIT).read_to_end(&mut bytes)?;
    parse_replay(&bytes)
}

pub fn parse_replay(bytes: &[u8]) -> Result<qq::Replay, ReadError> {
    admit(bytes, bytes.len() as u64)?;
    qq::Replay::parse(bytes)
}

fn admit(head: &[u8], size: u64) -> Result<(), ReadError> {
    match FileKind::of(head) {
        Some(FileKind::QqReplay) if size > LIMIT => Err(ReadError::TooLarge),
        Some(FileKind::QqReplay) => Ok(()),
        Some(FileKind::QqLayout) => Err(ReadError::IsALayout),
        Some(FileKind::LianzhongReplay) => Err(ReadError::Lianzhong),
        None if head.is_empty() => Err(ReadError::Empty),
        None => Err(ReadError::NotAReplay),
    }
}
