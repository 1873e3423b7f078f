//! What several topics share.

#[cfg(target_os = "linux")]
pub mod browser;
#[cfg(target_os = "linux")]
pub mod namespace;
pub mod qq;
pub mod stage;

use std::{fs, path::PathBuf, process::Command, sync::Mutex, time::Duration};

use siguo_ai::Budget;
use siguo_arena::{Contender, Match};
use siguo_rules::Millis;
use siguo_rules::Rules;
use siguo_session::{Clock, Uptime};
pub use siguo_test_support::{scene, seeded, table};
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

/// They are other people's, and so are kept outside the project.
pub fn real_games() -> PathBuf {
    std::env::var_os("SIGUO_GAMES").expect("SIGUO_GAMES must name the folder of real games").into()
}

/// Waits for another thread. Only a hung test waits long.
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Moves only when it is told to.
#[derive(Default)]
pub struct TestClock(Mutex<(Millis, Uptime)>);

impl TestClock {
    pub fn advance(&self, span: Millis) {
        let (now, uptime) = &mut *self.0.lock().unwrap();
        (*now, uptime.awake) = (*now + span, uptime.awake + span);
    }

    /// Time in which the process does not run, as under a closed lid.
    pub fn suspend(&self, span: Millis) {
        let (now, uptime) = &mut *self.0.lock().unwrap();
        (*now, uptime.suspensions) = (*now + span, uptime.suspensions + 1);
    }
}

impl Clock for TestClock {
    fn now(&self) -> Millis {
        self.0.lock().unwrap().0
    }

    fn uptime(&self) -> Uptime {
        self.0.lock().unwrap().1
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

/// A search gets only a few worlds, so that tests stay quick.
pub fn contest(a: Contender, b: Contender, rules: Rules, games: u32, seed: u64) -> Match {
    Match { budget: Budget::Nodes(64), ..Match::new(a, b, rules, games, seed) }
}

/// Each byte in turn: with its lowest bit changed, which often still parses, and in one other way.
pub fn each_byte_changed(bytes: &[u8]) -> impl Iterator<Item = (usize, Vec<u8>)> {
    let changes =
        (0..bytes.len()).flat_map(|at| [bytes[at] ^ 1, b"\xFF\n\0\"x"[at % 5]].map(|byte| (at, byte)));
    changes.filter(|&(at, byte)| bytes[at] != byte).map(|(at, byte)| {
        let mut changed = bytes.to_vec();
        changed[at] = byte;
        (at, changed)
    })
}
