//! What releases have printed and stored. A failure here is a broken promise: fix the program, not the sample.

#[cfg(unix)]
mod commands;
mod data_folder;
mod live_games;
#[cfg(target_os = "linux")]
mod network;
#[cfg(unix)]
mod recording;

use std::{
    fs,
    path::{Path, PathBuf},
};

use tempfile::TempDir;

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

/// A folder of samples, to be changed freely.
fn copy_of(name: &str) -> TempDir {
    let (original, copy) = (sample(name), TempDir::new().unwrap());
    for entry in walkdir::WalkDir::new(&original) {
        let from = entry.unwrap().into_path();
        let to = copy.path().join(from.strip_prefix(&original).unwrap());
        if from.is_dir() {
            fs::create_dir_all(to).unwrap();
        } else {
            fs::copy(from, to).unwrap();
        }
    }
    copy
}
