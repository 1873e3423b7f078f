//! What several topics share.

pub mod qq;
pub mod scene;
pub mod seeded;
pub mod sitting;
pub mod stage;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

pub fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The built program, speaking English.
pub fn siguo() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_siguo"));
    command.args(["--lang", "en"]);
    command
}

/// The real games, which are other people's and so are kept beside the project.
pub fn shared_games() -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/games");
    if !folder.is_dir() {
        // The harness hides `eprintln!` from a test that passes.
        let notice = b"\nSKIPPED: ../shared/games is absent, so no real game was checked\n";
        std::io::stderr().write_all(notice).unwrap();
        return None;
    }
    Some(folder)
}
