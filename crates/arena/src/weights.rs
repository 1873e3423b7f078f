//! Networks read from files, in place of the built-in ones.

use std::path::{Path, PathBuf};

use siguo_ai::{
    models::{BUILT_IN, Models},
    net::Weights,
};
use siguo_language::{Describe, Language, tr};
use siguo_storage::{disk, disk::DiskError};

const LIMIT_MIB: u64 = 16;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub struct WeightsError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Disk(DiskError),
    NoNetwork,
    Unfit,
}

/// `path` is one network's file, or a folder of them. The networks that it lacks stay the built-in ones.
pub fn read(path: &Path) -> Result<Models, WeightsError> {
    let error = |path: &Path, cause| WeightsError { path: path.into(), cause };
    let is_folder = path.metadata().map_err(|cause| error(path, Cause::Disk(cause.into())))?.is_dir();
    let (mut models, mut has_any) = (Models::clone(&BUILT_IN), false);
    for name in Models::FILES {
        let file = if is_folder { path.join(name) } else { path.into() };
        if file.ends_with(name) && file.exists() {
            let bytes = disk::read(&file, LIMIT_MIB).map_err(|cause| error(&file, Cause::Disk(cause)))?;
            let replaced = Weights::from_bytes(&bytes).and_then(|weights| models.replace(name, &weights));
            replaced.ok_or_else(|| error(&file, Cause::Unfit))?;
            has_any = true;
        }
    }
    if has_any { Ok(models) } else { Err(error(path, Cause::NoNetwork)) }
}

impl Describe for WeightsError {
    fn describe(&self, language: Language) -> String {
        let cause = match &self.cause {
            Cause::Disk(error) => error.describe(language),
            Cause::NoNetwork => tr!(language, "weights-none"),
            Cause::Unfit => tr!(language, "weights-unfit"),
        };
        format!("{}: {cause}", self.path.display())
    }
}
