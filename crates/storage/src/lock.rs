//! Keeps two copies of the program off one file. The system frees a lock when its process dies.

use std::{
    fs,
    fs::{File, TryLockError},
    io,
    path::Path,
    time::{Duration, Instant},
};

/// It is held on a file of its own, since an atomic save replaces the file that it guards.
pub struct Lock(File);

impl Lock {
    /// Fails with [`io::ErrorKind::WouldBlock`] if it is still someone else's after `timeout`.
    pub fn take(guarded: &Path, timeout: Duration) -> io::Result<Self> {
        let path = guarded.with_extension("lock");
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        // On NFS an exclusive lock needs write access.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => break,
                Err(TryLockError::WouldBlock) if start.elapsed() < timeout => {
                    std::thread::sleep(Duration::from_millis(2));
                }
                // Some network drives have no locks, which is no reason to save nothing.
                Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => break,
                Err(error) => return Err(error.into()),
            }
        }
        sweep(guarded);
        Ok(Self(file))
    }

    pub fn is_held(guarded: &Path) -> bool {
        File::open(guarded.with_extension("lock"))
            .is_ok_and(|file| matches!(Self(file).0.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Drop for Lock {
    /// Closing is not enough while a child process that is just starting shares the file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Removes the half-written copies that killed processes left beside a file.
fn sweep(guarded: &Path) {
    let (Some(folder), Some(name)) = (guarded.parent(), guarded.file_name()) else { return };
    let prefix = format!(".{}.", name.display());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
