//! What rooms need of the machine that they run on, other than its clock.

use std::{fs, path::PathBuf, sync::LazyLock};

use rayon::{ThreadPool, ThreadPoolBuilder};
use siguo_storage::has_extension;

use crate::{
    journal::{EXTENSION, Journal, JournalFile},
    secret,
};

pub type Job = Box<dyn FnOnce() + Send>;

/// The tests have another, whose disk fails and whose threads take turns.
pub trait Machine: Send + Sync {
    /// Those that an earlier run has left.
    fn journals(&self) -> Vec<Box<dyn Journal>>;

    fn new_journal(&self) -> Box<dyn Journal>;

    /// Runs a job that waits for the disk. It returns before the job starts.
    fn write(&self, job: Job);

    /// Runs a computer's thinking. It returns before the job starts.
    fn think(&self, job: Job);

    /// A number that no player can foresee.
    fn seed(&self) -> u64;
}

/// With the folder that holds the journals.
pub struct ThisMachine(pub PathBuf);

/// A thread for each core, shared by every table of the process.
static THINKERS: LazyLock<ThreadPool> = LazyLock::new(|| {
    ThreadPoolBuilder::new().thread_name(|_| "computer".into()).build().expect("threads can be started")
});

impl Machine for ThisMachine {
    fn journals(&self) -> Vec<Box<dyn Journal>> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let paths = paths.filter(|path| has_extension(path, &[EXTENSION]));
        paths.map(|path| Box::new(JournalFile::at(path)) as _).collect()
    }

    fn new_journal(&self) -> Box<dyn Journal> {
        Box::new(JournalFile::new(&self.0))
    }

    fn write(&self, job: Job) {
        blocking::unblock(job).detach();
    }

    fn think(&self, job: Job) {
        THINKERS.spawn_fifo(job);
    }

    fn seed(&self) -> u64 {
        secret::number()
    }
}
