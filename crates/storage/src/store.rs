//! The data folder. Every change to a file in it takes a lock, reads the file as it is now, keeps a copy if it
//! is damaged, and replaces it atomically. All of it blocks.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use siguo_language::{Describe, Language};

use super::{disk, disk::DiskError, lock::Lock, report::DamageReport, salvage};

pub use super::format::{Loss, RonError, Stored, from_ron, to_ron};
/// Another copy of the program holds a lock only for one read and one write.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
/// The largest file that can be deleted with an undo.
const REMOVED_LIMIT_MIB: u64 = 16;

/// Files are named relative to its root.
#[derive(bevy_ecs::resource::Resource, Clone, Debug)]
pub struct Store {
    root: PathBuf,
    reports: Arc<Mutex<Reports>>,
}

#[derive(Debug, Default)]
struct Reports {
    all: Vec<DamageReport>,
    taken: usize,
}

/// A deleted file, byte for byte.
#[derive(Clone, Debug)]
pub struct Removed {
    name: PathBuf,
    bytes: Vec<u8>,
}

impl Store {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), reports: Arc::default() }
    }

    /// `SIGUO_HOME`, or else the system's place for a program's data.
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("SIGUO_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || directories::ProjectDirs::from("", "", "Siguo").map(|dirs| dirs.data_dir().to_owned());
        Self::at(chosen.or_else(usual).unwrap_or_else(|| "siguo-data".into()))
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root.join(name)
    }

    /// What is sound in a file. It writes nothing and reports nothing.
    pub fn read<T: Stored>(&self, name: impl AsRef<Path>) -> Result<T, DiskError> {
        Ok(salvage(&disk::read(&self.path(name), T::LIMIT_MIB)?)?.0)
    }

    /// As [`Self::read`], but a partly damaged file is repaired and reported.
    pub fn load<T: Stored>(&self, name: impl AsRef<Path>) -> Result<T, DiskError> {
        let path = self.path(&name);
        let (value, error) = salvage(&disk::read(&path, T::LIMIT_MIB)?)?;
        let Some(error) = error else { return Ok(value) };
        self.replace(name, |found| found).or_else(|_| {
            self.report(DamageReport { path, error, salvaged: true, kept: None });
            Ok(value)
        })
    }

    /// As [`Self::load`], but a file with nothing of use in it starts anew, and that is reported.
    pub fn load_or_default<T: Stored + Default>(&self, name: impl AsRef<Path>) -> Result<T, DiskError> {
        match self.load(&name) {
            Err(error) if error.is_missing() => Ok(T::default()),
            Err(DiskError::Damaged(error)) => {
                self.replace(&name, |found| Ok(found.unwrap_or_default())).or_else(|_| {
                    self.report(DamageReport { path: self.path(name), error, salvaged: false, kept: None });
                    Ok(T::default())
                })
            }
            loaded => loaded,
        }
    }

    /// Changes the file's value, or the default if there is none.
    pub fn update<T: Stored + Default, R>(
        &self,
        name: impl AsRef<Path>,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, DiskError> {
        self.change(name, |found| {
            let mut value = found.unwrap_or_default();
            Ok((change(&mut value), value))
        })
        .map(|(result, _)| result)
    }

    /// Fails, and changes nothing, if the file is missing or unreadable or `change` fails.
    pub fn update_existing<T: Stored, R>(
        &self,
        name: impl AsRef<Path>,
        change: impl FnOnce(&mut T) -> Result<R, DiskError>,
    ) -> Result<R, DiskError> {
        self.change(name, |found| {
            let mut value = found?;
            Ok((change(&mut value)?, value))
        })
        .map(|(result, _)| result)
    }

    /// Overwrites a file that no other copy of the program changes.
    pub fn save<T: Stored + Clone>(&self, name: impl AsRef<Path>, value: &T) -> Result<(), DiskError> {
        self.replace(name, |_| Ok(value.clone())).map(drop)
    }

    /// Writes what `change` makes of the file's value. It is given an error for a missing or unreadable file.
    pub fn replace<T: Stored>(
        &self,
        name: impl AsRef<Path>,
        change: impl FnOnce(Result<T, DiskError>) -> Result<T, DiskError>,
    ) -> Result<T, DiskError> {
        self.change(name, |found| Ok(((), change(found)?))).map(|((), value)| value)
    }

    /// Leaves a file of that name as it is. It takes no lock, since no other copy knows a fresh name.
    pub fn create<T: Stored>(&self, name: impl AsRef<Path>, value: &T) -> Result<(), DiskError> {
        write_if_absent(&self.path(name), encode(value)?.as_bytes())
    }

    pub fn remove(&self, name: impl AsRef<Path>) -> Result<Removed, DiskError> {
        let (name, _lock) = (name.as_ref().to_owned(), self.lock(name.as_ref())?);
        let bytes = disk::read(&self.path(&name), REMOVED_LIMIT_MIB)?;
        fs::remove_file(self.path(&name))?;
        Ok(Removed { name, bytes })
    }

    /// A file that has taken its place meanwhile stays.
    pub fn restore(&self, removed: &Removed) -> Result<(), DiskError> {
        let _lock = self.lock(&removed.name)?;
        write_if_absent(&self.path(&removed.name), &removed.bytes)
    }

    /// The damage that this store and its clones have found since the last call.
    pub fn take_reports(&self) -> Vec<DamageReport> {
        let Reports { all, taken } = &mut *self.reports();
        all[std::mem::replace(taken, all.len())..].to_vec()
    }

    fn change<T: Stored, R>(
        &self,
        name: impl AsRef<Path>,
        change: impl FnOnce(Result<T, DiskError>) -> Result<(R, T), DiskError>,
    ) -> Result<(R, T), DiskError> {
        let (path, _lock) = (self.path(&name), self.lock(name.as_ref())?);
        let (old, found, damage) = match disk::read(&path, T::LIMIT_MIB) {
            Err(error) if error.is_missing() => (Vec::new(), Err(error), None),
            Err(error) => return Err(error),
            Ok(bytes) => match salvage(&bytes) {
                Ok((value, error)) => (bytes, Ok(value), error),
                Err(newer @ RonError::Newer { .. }) => return Err(newer.into()),
                Err(error) => (bytes, Err(error.clone().into()), Some(error)),
            },
        };
        let salvaged = found.is_ok();
        let (result, value) = change(found)?;
        let new = encode(&value)?;
        let kept = damage.is_some().then(|| disk::keep_copy(&path)).transpose()?;
        if new.as_bytes() != old {
            disk::write(&path, new.as_bytes())?;
        }
        if let Some(error) = damage {
            self.report(DamageReport { path, error, salvaged, kept });
        }
        Ok((result, value))
    }

    /// A folder has one lock for all its files.
    fn lock(&self, name: &Path) -> Result<Lock, DiskError> {
        Ok(Lock::take(&self.path(name.iter().next().unwrap_or_default()), LOCK_TIMEOUT)?)
    }

    /// Damage that cannot be repaired is found again and again.
    fn report(&self, report: DamageReport) {
        let mut reports = self.reports();
        if report.kept.is_some() || !reports.all.contains(&report) {
            tracing::warn!(report = ?report.describe(Language::En), "file damaged");
            reports.all.push(report);
        }
    }

    fn reports(&self) -> MutexGuard<'_, Reports> {
        self.reports.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For a file outside a [`Store`]: what is sound in its bytes. If it is damaged, a copy of it is kept.
pub fn recover<T: Stored>(path: &Path, bytes: &[u8]) -> Result<T, RonError> {
    let (value, error) = salvage(bytes)?;
    if let Some(error) = error {
        let report =
            DamageReport { path: path.into(), error, salvaged: true, kept: disk::keep_copy(path).ok() };
        tracing::warn!(report = ?report.describe(Language::En), "file damaged");
    }
    Ok(value)
}

/// Refuses what would be too large to read again.
fn encode<T: Stored>(value: &T) -> Result<String, DiskError> {
    let text = to_ron(value);
    disk::check_size(text.len() as u64, T::LIMIT_MIB).map(|()| text)
}

fn write_if_absent(path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
    if path.try_exists()? { Ok(()) } else { disk::write(path, bytes) }
}
