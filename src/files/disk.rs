//! Reading with a limit, and writing without risk.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use super::{FileKind, store::RonFault};
use crate::{
    language::{Describe, Language},
    tr,
};

#[derive(Debug)]
pub enum DiskFault {
    Io(io::Error),
    TooLarge {
        limit_mib: u64,
    },
    /// A save was refused, since it would replace a later release's file.
    Newer {
        version: u32,
    },
}

impl DiskFault {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == ErrorKind::NotFound)
    }
}

impl From<io::Error> for DiskFault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Describe for DiskFault {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::TooLarge { limit_mib } => tr!(language, "disk-too-large", limit = limit_mib),
            &Self::Newer { version } => RonFault::Newer { version }.describe(language),
            Self::Io(error) => match error.kind() {
                ErrorKind::NotFound => tr!(language, "disk-missing"),
                ErrorKind::PermissionDenied => tr!(language, "disk-forbidden"),
                ErrorKind::ReadOnlyFilesystem => tr!(language, "disk-read-only"),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(language, "disk-full"),
                ErrorKind::InvalidData => tr!(language, "disk-damaged"),
                ErrorKind::IsADirectory => tr!(language, "disk-folder"),
                _ => tr!(language, "disk-other", cause = error.to_string()),
            },
        }
    }
}

pub fn check_size(size: u64, limit_mib: u64) -> Result<(), DiskFault> {
    if size > limit_mib << 20 { Err(DiskFault::TooLarge { limit_mib }) } else { Ok(()) }
}

/// Refuses a file past the limit without reading it.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, DiskFault> {
    read_admitted(path, limit_mib, |_| Ok(()))
}

/// As [`read`], but `admit` may first refuse the file by its first [`FileKind::HEAD`] bytes.
pub fn read_admitted<E: From<DiskFault>>(
    path: &Path,
    limit_mib: u64,
    admit: impl FnOnce(&[u8]) -> Result<(), E>,
) -> Result<Vec<u8>, E> {
    let file = File::open(path).map_err(DiskFault::Io)?;
    let read_on = |most, bytes: &mut Vec<u8>| (&file).take(most).read_to_end(bytes).map_err(DiskFault::Io);
    let mut bytes = Vec::new();
    read_on(FileKind::HEAD, &mut bytes)?;
    admit(&bytes)?;
    let size = file.metadata().map_err(DiskFault::Io)?.len();
    check_size(size, limit_mib)?;
    bytes.reserve(size as usize);
    // A pipe states no size, so the reading is bounded too.
    read_on(limit_mib << 20, &mut bytes)?;
    check_size(bytes.len() as u64, limit_mib)?;
    Ok(bytes)
}

/// Leaves either the old file or the whole new one, whenever the program stops.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), DiskFault> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    Ok(file.commit()?)
}

/// Moves a damaged file out of the way of the next save, and says where to.
pub fn set_aside(path: &Path) -> Result<PathBuf, DiskFault> {
    let kept = place_for_damaged(path);
    fs::rename(path, &kept)?;
    Ok(kept)
}

/// As [`set_aside`], for a file that is still of use should the save fail.
pub fn keep_copy(path: &Path) -> Result<(), DiskFault> {
    let mut copy = AtomicWriteFile::open(place_for_damaged(path))?;
    io::copy(&mut File::open(path)?, &mut copy)?;
    Ok(copy.commit()?)
}

fn place_for_damaged(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    names.find(|name| !name.exists()).expect("the numbers never end")
}

/// Keeps other users of the machine out of a folder of keys and hidden layouts.
pub fn make_private(folder: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    // Elsewhere a user's data folder is private already.
    #[cfg(not(unix))]
    let _ = folder;
}
