//! Reading and writing one file of the collection.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use crate::{
    files::{
        REPLAY_LIMIT_MIB, ReadError,
        disk::{self, DiskFault},
        games::{self, Game, Reading},
        store::RonFault,
    },
    host::import,
    rules::Ending,
};

pub fn load(path: &Path) -> Result<Reading, ReadError> {
    let mut reading = games::read_all(path)?;
    import::judge(&mut reading);
    Ok(reading)
}

/// Keeps a copy of a file that holds more than could be read from it.
pub fn replace(path: &Path, game: &Game) -> Result<Option<Ending>, DiskFault> {
    let ending = import::referee(&game.record).ending;
    let ron = spell(game, ending)?;
    match load(path) {
        Ok(Reading { whole: true, .. }) => {}
        Err(ReadError::Disk(fault)) if fault.is_missing() => {}
        Err(ReadError::Disk(fault @ DiskFault::Io(_))) => return Err(fault),
        Err(ReadError::Ron(RonFault::Newer { version })) => return Err(DiskFault::Newer { version }),
        _ => disk::keep_copy(path)?,
    }
    disk::write(path, ron.as_bytes()).map(|()| ending)
}

/// Refuses a game that would be too large to read again.
pub fn spell(game: &Game, ending: Option<Ending>) -> Result<String, DiskFault> {
    let ron = games::to_ron(game, ending);
    disk::check_size(ron.len() as u64, REPLAY_LIMIT_MIB).map(|()| ron)
}

/// Why a file that cannot be read cannot be changed.
pub fn as_disk_fault(error: ReadError) -> DiskFault {
    match error {
        ReadError::Disk(fault) => fault,
        ReadError::Ron(RonFault::Newer { version }) => DiskFault::Newer { version },
        _ => io::Error::from(ErrorKind::InvalidData).into(),
    }
}
