//! The storage layer: damage, locks, and two copies of the program on one folder.

mod checksum;
mod damage;
mod study;
mod two_copies;

use std::{collections::BTreeSet, fs};

use serde::{Deserialize, Serialize};
use siguo_career::{Credit, Verdict};
use siguo_rules::{Layout, Mode};
use siguo_storage::{
    disk::DiskError,
    store::{RonError, Store, Stored, from_ron},
};
use tempfile::TempDir;

use crate::support::folder_of;

/// Stands for the window's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    version: u32,
    words: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { version: 1, words: BTreeSet::new() }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

fn home(files: &[(&str, &[u8])]) -> (TempDir, Store) {
    let folder = folder_of(files);
    let store = Store::at(folder.path());
    (folder, store)
}

fn win(id: &str) -> Credit {
    let (id, layout) = (id.to_owned().try_into().unwrap(), Layout::random(&mut fastrand::Rng::with_seed(1)));
    Credit {
        id,
        date: None,
        duel: false,
        mode: Mode::Dark,
        layout: Some(layout),
        verdict: Verdict::Win,
        points: Some(20),
        details: None,
    }
}

fn add_word(store: &Store, word: &str) -> Result<bool, DiskError> {
    store.update("settings.ron", |settings: &mut Settings| settings.words.insert(word.into()))
}

#[test]
fn a_newer_file_is_never_replaced_even_if_it_is_damaged() {
    for bytes in [&b"(version: 2)"[..], b"(\n    version: 2,\n    words: [\"\xFF\"],\n)\n"] {
        let (_folder, store) = home(&[("settings.ron", bytes)]);
        assert!(matches!(add_word(&store, "a"), Err(DiskError::Newer { version: 2 })));
        assert!(store.load_or_default::<Settings>("settings.ron").is_err());
        assert!(store.save("settings.ron", &Settings::default()).is_err());
        assert_eq!(fs::read(store.path("settings.ron")).unwrap(), bytes);
    }
}

#[test]
fn a_file_is_called_too_deep_only_past_32_levels() {
    let nested = |lists| format!("(version: 1, words: {}1{})", "[".repeat(lists), "]".repeat(lists));
    let is_too_deep = |lists| from_ron::<Settings>(nested(lists).as_bytes()) == Err(RonError::TooDeep);
    assert_eq!([16, 31, 32].map(is_too_deep), [false, false, true]);
}

/// NFS refuses an exclusive lock on a file that is open only for reading.
#[cfg(target_os = "linux")]
#[test]
fn a_lock_file_that_exists_is_opened_for_writing() {
    use std::os::unix::fs::PermissionsExt;

    let (_folder, store) = home(&[("settings.lock", b"")]);
    let lock = store.path("settings.lock").canonicalize().unwrap();
    let mode = store.update("settings.ron", |_: &mut Settings| {
        let mut open = fs::read_dir("/proc/self/fd").unwrap().flatten();
        let link = open.find(|link| fs::read_link(link.path()).is_ok_and(|target| target == lock));
        link.unwrap().metadata().unwrap().permissions().mode()
    });
    assert_ne!(mode.unwrap() & 0o200, 0);
}
