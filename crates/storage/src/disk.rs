//! Reading with a limit, and writing without risk.

use std::{
    fs,
    fs::File,
    io,
    io::{ErrorKind, Read, Write},
    iter::successors,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use siguo_language::{Describe, Language, tr};

use super::{FileKind, format::RonError};

/// As many as Linux follows.
const LINK_LIMIT: usize = 40;
/// On Windows an antivirus holds a new file for a moment, and renaming it fails meanwhile.
const RETRY_MILLIS: [u64; 4] = [10, 30, 100, 300];

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum DiskError {
    Io(#[from] io::Error),
    TooLarge {
        limit_mib: u64,
    },
    /// A save was refused, since it would replace a later release's file.
    Newer {
        version: u32,
    },
    /// Nothing of use can be read from it.
    Damaged(RonError),
    /// In characters.
    TextTooLong {
        limit: usize,
    },
    ListTooLong {
        limit: usize,
    },
    /// A save was refused, since it would destroy something else.
    OtherKind,
}

impl From<RonError> for DiskError {
    fn from(error: RonError) -> Self {
        match error {
            RonError::Newer { version } => Self::Newer { version },
            error => Self::Damaged(error),
        }
    }
}

impl DiskError {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io(error) if error.kind() == ErrorKind::NotFound)
    }
}

impl Describe for DiskError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::TooLarge { limit_mib } => tr!(language, "disk-too-large", limit = limit_mib),
            &Self::Newer { version } => RonError::Newer { version }.describe(language),
            Self::Damaged(error) => error.describe(language),
            Self::TextTooLong { limit } => tr!(language, "record-text-too-long", limit = limit),
            Self::ListTooLong { limit } => tr!(language, "disk-list-too-long", limit = limit),
            Self::OtherKind => tr!(language, "disk-other-kind"),
            Self::Io(error) => match error.kind() {
                ErrorKind::NotFound => tr!(language, "disk-missing"),
                ErrorKind::PermissionDenied => tr!(language, "disk-forbidden"),
                ErrorKind::ReadOnlyFilesystem => tr!(language, "disk-read-only"),
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!(language, "disk-full"),
                ErrorKind::InvalidData => tr!(language, "disk-damaged"),
                ErrorKind::WouldBlock => tr!(language, "disk-busy"),
                ErrorKind::IsADirectory => tr!(language, "disk-folder"),
                _ => tr!(language, "disk-other", cause = error.to_string()),
            },
        }
    }
}

pub fn check_size(size: u64, limit_mib: u64) -> Result<(), DiskError> {
    if size > limit_mib << 20 { Err(DiskError::TooLarge { limit_mib }) } else { Ok(()) }
}

/// Refuses a file past the limit without reading it.
pub fn read(path: &Path, limit_mib: u64) -> Result<Vec<u8>, DiskError> {
    read_admitted(path, limit_mib, |_| Ok(()))
}

/// As [`read`], but `admit` may first refuse the file by its first [`FileKind::HEAD`] bytes.
pub fn read_admitted<E: From<DiskError>>(
    path: &Path,
    limit_mib: u64,
    admit: impl FnOnce(&[u8]) -> Result<(), E>,
) -> Result<Vec<u8>, E> {
    let file = File::open(path).map_err(DiskError::Io)?;
    let read_on = |most, bytes: &mut Vec<u8>| (&file).take(most).read_to_end(bytes).map_err(DiskError::Io);
    let mut bytes = Vec::new();
    read_on(FileKind::HEAD, &mut bytes)?;
    admit(&bytes)?;
    let size = file.metadata().map_err(DiskError::Io)?.len();
    check_size(size, limit_mib)?;
    bytes.reserve(size as usize);
    // A pipe states no size, so the reading is bounded too.
    read_on(limit_mib << 20, &mut bytes)?;
    check_size(bytes.len() as u64, limit_mib)?;
    Ok(bytes)
}

/// Leaves either the old file or the whole new one, whenever the program stops. A link is followed.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let path =
        successors(Some(path.to_owned()), follow).take(LINK_LIMIT).last().expect("it starts at `path`");
    if path.is_symlink() || path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        return Err(DiskError::OtherKind);
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut pauses = RETRY_MILLIS.iter();
    loop {
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(bytes)?;
        let Err(error) = file.commit() else { return Ok(()) };
        remove_temporary_files(&path);
        match pauses.next().filter(|_| error.kind() != ErrorKind::StorageFull) {
            Some(&pause) => thread::sleep(Duration::from_millis(pause)),
            None => return Err(error.into()),
        }
    }
}

/// A commit that fails leaves `.NAME.` and six more characters behind.
fn remove_temporary_files(path: &Path) {
    let start = format!(".{}.", path.file_name().unwrap_or_default().display());
    for entry in fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().strip_prefix(&start).is_some_and(|rest| rest.len() == 6) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Moves a damaged file out of the way of the next save, and says where to.
pub fn set_aside(path: &Path) -> Result<PathBuf, DiskError> {
    let kept = names_for_damaged(path).find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(path, &kept)?;
    Ok(kept)
}

/// As [`set_aside`], for a file that is still of use should the save fail.
pub fn keep_copy(path: &Path) -> Result<PathBuf, DiskError> {
    let bytes = fs::read(path)?;
    // A save that fails again and again must not leave a copy each time.
    let is_free = |name: &PathBuf| !name.exists() || fs::read(name).is_ok_and(|kept| kept == bytes);
    let kept = names_for_damaged(path).find(is_free).expect("the numbers never end");
    write(&kept, &bytes).map(|()| kept)
}

fn names_for_damaged(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..).map(|number| path.with_extension(format!("damaged-{number}")))
}

/// Keeps other users of the machine out of a folder of keys and hidden layouts.
pub fn make_private(folder: &Path) {
    #[cfg(unix)]
    let _ = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    // Elsewhere a user's data folder is private already.
    #[cfg(not(unix))]
    let _ = folder;
}
