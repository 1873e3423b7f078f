//! `profile.ron`.

use std::{path::PathBuf, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Credit, NAME_LIMIT, Profile, plain_text};
use crate::{
    files::{
        disk::{self, DiskFault},
        lock::Lock,
        store::{self, RonFault, Store, Stored},
    },
    language::{Describe, Language},
    tr,
};

const FILE: &str = "profile.ron";
/// Room for more than 300,000 games.
const LIMIT_MIB: u64 = 64;
/// Another copy holds the lock only for one read and one write.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub enum ProfileError {
    Disk(DiskFault),
    Damaged { fault: RonFault, kept: Option<PathBuf> },
}

impl From<DiskFault> for ProfileError {
    fn from(fault: DiskFault) -> Self {
        Self::Disk(fault)
    }
}

impl Describe for ProfileError {
    fn describe(&self, language: Language) -> String {
        let cause = match self {
            Self::Disk(fault) => fault.describe(language),
            Self::Damaged { fault, .. } => fault.describe(language),
        };
        match self {
            Self::Damaged { kept: Some(kept), .. } => {
                tr!(language, "profile-set-aside", cause = cause, path = kept.display().to_string())
            }
            _ => tr!(language, "profile-unreadable", cause = cause),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct ProfileFile {
    version: u32,
    #[serde(default)]
    name: String,
    games: Vec<Credit>,
}

impl Stored for ProfileFile {
    const VERSION: u32 = 1;
}

pub(super) fn lock(store: &Store) -> Result<Lock, DiskFault> {
    Ok(Lock::take(&store.path(FILE), PATIENCE)?)
}

pub(super) fn read(store: &Store) -> Result<Profile, ProfileError> {
    let bytes = match disk::read(&store.path(FILE), LIMIT_MIB) {
        Err(fault) if fault.is_missing() => return Ok(Profile::default()),
        bytes => bytes?,
    };
    match store::from_ron(&bytes) {
        Ok(ProfileFile { name, games, .. }) => Ok(Profile { name: plain_text(&name, NAME_LIMIT), games }),
        Err(RonFault::Newer { version }) => Err(DiskFault::Newer { version }.into()),
        Err(fault) => Err(ProfileError::Damaged { fault, kept: None }),
    }
}

/// Moves the file away if `error` says that it is damaged.
pub(super) fn set_aside(store: &Store, mut error: ProfileError) -> ProfileError {
    if let ProfileError::Damaged { kept, .. } = &mut error {
        *kept = disk::set_aside(&store.path(FILE)).ok();
    }
    error
}

pub(super) fn write(store: &Store, profile: &Profile) -> Result<(), DiskFault> {
    let Profile { name, games } = profile.clone();
    let ron = store::to_ron(&ProfileFile { version: ProfileFile::VERSION, name, games });
    disk::check_size(ron.len() as u64, LIMIT_MIB)?;
    disk::write(&store.path(FILE), ron.as_bytes())
}

/// A layout as its 25 signs, front row first.
pub(super) mod signs {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{Layout, Rank};

    pub fn serialize<S: Serializer>(layout: &Layout, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&String::from_iter(layout.ranks().map(Rank::sign)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Layout, D::Error> {
        let rank = |sign| Rank::ALL.into_iter().find(|rank| rank.sign() == sign);
        let ranks: Option<Vec<Rank>> = String::deserialize(deserializer)?.chars().map(rank).collect();
        let layout = ranks.and_then(|ranks| Layout::new(ranks.try_into().ok()?).ok());
        layout.ok_or_else(|| Error::custom("expected the 25 pieces of a legal layout"))
    }
}
