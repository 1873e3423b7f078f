//! Runs the scripts of `tests/browser`, each on a network of its own.

use std::{path::Path, process::Command};

/// Returns what the script has printed, once it has ended well.
pub fn run(script: &str, files: &[&Path]) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser");
    assert!(folder.join("node_modules").exists(), "run `npm install` in tests/browser first");
    let output = Command::new("timeout")
        .args(["600", "unshare", "--net", "sh", "-c", "ip link set lo up && exec node \"$@\"", "-"])
        .arg(folder.join(script))
        .args(files)
        .env("SIGUO", env!("CARGO_BIN_EXE_siguo"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
