//! An engine's process, together with any that it starts.

use std::{
    collections::BTreeMap,
    io,
    process::{ChildStdin, ChildStdout, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

type Running = BTreeMap<u64, Box<dyn ChildWrapper>>;

/// Ctrl+C does not reach a process group of its own, so [`kill_engines_and_exit`] must find them all.
fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn kill_engines_and_exit(code: i32) -> ! {
    let mut running = running();
    running.values_mut().for_each(|child| drop(child.start_kill()));
    std::process::exit(code)
}

/// Dropping it kills them.
pub struct ProcessTree(u64);

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut running = running();
        let mut child = command.spawn()?;
        let (input, output) = child.stdin().take().zip(child.stdout().take()).expect("both are piped");
        let key = running.last_key_value().map_or(0, |(last, _)| last + 1);
        running.insert(key, child);
        Ok((Self(key), input, output))
    }

    /// Whether the first process has, whatever the others do.
    pub fn has_exited(&self) -> bool {
        running().get_mut(&self.0).is_none_or(|child| !matches!(child.try_wait(), Ok(None)))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let mut running = running();
        let Some(mut child) = running.remove(&self.0) else { return };
        let _ = child.start_kill();
        drop(running);
        let _ = child.wait();
    }
}
