//! What several topics share.

#[cfg(target_os = "linux")]
pub mod namespace;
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
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use siguo::{host::Clock, rules::Millis};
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

/// Moves only when it is told to.
#[derive(Default)]
pub struct TestClock(AtomicU64);

impl TestClock {
    pub fn advance(&self, span: Millis) {
        self.0.fetch_add(span.0, Ordering::SeqCst);
    }
}

impl Clock for TestClock {
    fn now(&self) -> Millis {
        Millis(self.0.load(Ordering::SeqCst))
    }

    fn sleep_for(&self, _: Millis) -> Duration {
        Duration::from_millis(1)
    }
}

/// Killed when it is dropped.
#[cfg(target_os = "linux")]
pub struct Running(pub std::process::Child);

#[cfg(target_os = "linux")]
impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
