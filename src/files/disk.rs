//! Reading with a limit, and writing without risk.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::{
    language::{Describe, Language},
    tr,
};

#[derive(Debug)]
pub enum DiskFault {
    Io(io::Error),
    TooLarge { limit_mib: u64 },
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
            Self::Io(error) => match error.kind() {
                ErrorKind::NotFound => tr!(language, "disk-missing"),
                ErrorKind::PermissionDenied => tr!(language, "disk-forbidden"),
                ErrorKind::ReadOnlyFilesystem => tr!(language, "disk-read-only"),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(language, "disk-full"),
                ErrorKind::IsADirectory => tr!(language, "disk-folder"),
                _ => tr!(language, "disk-other", cause = error.to_string()),
            },
        }
    }
}

/// Refuses a file past the limit without reading it.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, DiskFault> {
    let (file, limit) = (File::open(path)?, limit_mib << 20);
    let mut bytes = Vec::new();
    // A pipe states no size, so the reading is bounded too.
    if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(DiskFault::TooLarge { limit_mib });
    }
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
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    let kept = names.find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(path, &kept)?;
    Ok(kept)
}
