//! A network with no way out, for tests that open sockets in their own process.

use std::{fs::File, io, os::fd::AsRawFd, panic, process::Command, thread};

const CLONE_NEWNET: i32 = 0x4000_0000;

unsafe extern "C" {
    safe fn unshare(flags: i32) -> i32;
    safe fn setns(namespace: i32, kind: i32) -> i32;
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

/// Runs `work` on a thread in another process's network, which the threads that it starts stay in.
pub fn within<T: Send>(process: u32, work: impl FnOnce() -> T + Send) -> T {
    let namespace = File::open(format!("/proc/{process}/ns/net")).unwrap();
    let enter = || {
        assert_eq!(setns(namespace.as_raw_fd(), CLONE_NEWNET), 0, "{}", io::Error::last_os_error());
        work()
    };
    thread::scope(|scope| scope.spawn(enter).join()).unwrap_or_else(|cause| panic::resume_unwind(cause))
}
