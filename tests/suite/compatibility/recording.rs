//! With `SIGUO_RECORD` set to a released program, tests run that one and write their samples from it.

use std::{env, fs, path::PathBuf};

pub fn program() -> PathBuf {
    env::var_os("SIGUO_RECORD").unwrap_or(env!("CARGO_BIN_EXE_siguo").into()).into()
}

/// A test that records has checked nothing, so it fails.
pub fn record_if_asked(name: &str, text: &str) {
    if env::var_os("SIGUO_RECORD").is_some() {
        fs::write(super::sample(name), text).unwrap();
        panic!("recorded {name}; run the test again without SIGUO_RECORD");
    }
}
