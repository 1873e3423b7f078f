//! A network with no way out, for tests that open sockets in their own process.

use std::{io, panic, process::Command, thread};

const CLONE_NEWNET: i32 = 0x4000_0000;

unsafe extern "C" {
    safe fn unshare(flags: i32) -> i32;
}

/// Runs `test` on a thread that has only loopback, as do the threads and processes that it starts.
pub fn isolated(test: impl FnOnce() + Send + 'static) {
    let thread = thread::spawn(|| {
        assert_eq!(unshare(CLONE_NEWNET), 0, "no network namespace: {}", io::Error::last_os_error());
        assert!(Command::new("ip").args(["link", "set", "lo", "up"]).status().unwrap().success());
        test();
    });
    thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
}
