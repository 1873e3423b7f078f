//! A machine whose time, jobs and disk are in the test's hands.

use std::{
    collections::{BTreeMap, VecDeque},
    io,
    sync::{Arc, Mutex},
};

use siguo_rules::Millis;
use siguo_session::{Change, Clock, Job, Journal, Machine, Uptime};
use siguo_storage::disk::DiskError;

#[derive(Default)]
pub struct SimulatedClock(Mutex<(Millis, Uptime)>);

impl SimulatedClock {
    pub fn advance(&self, span: Millis) {
        let (now, uptime) = &mut *self.0.lock().unwrap();
        (*now, uptime.awake) = (*now + span, uptime.awake + span);
    }

    pub fn sleep(&self, span: Millis) {
        let (now, uptime) = &mut *self.0.lock().unwrap();
        (*now, uptime.suspensions) = (*now + span, uptime.suspensions + 1);
    }
}

impl Clock for SimulatedClock {
    fn now(&self) -> Millis {
        self.0.lock().unwrap().0
    }

    fn uptime(&self) -> Uptime {
        self.0.lock().unwrap().1
    }
}

#[derive(Clone)]
pub struct Disk {
    pub files: BTreeMap<u64, Vec<u8>>,
    /// A write fails, after any part of it has reached the file.
    pub is_full: bool,
    rng: fastrand::Rng,
}

pub struct SimulatedMachine {
    pub disk: Arc<Mutex<Disk>>,
    jobs: Mutex<VecDeque<Job>>,
}

impl SimulatedMachine {
    pub fn new(seed: u64) -> Self {
        let disk = Disk { files: BTreeMap::new(), is_full: false, rng: fastrand::Rng::with_seed(seed) };
        Self { disk: Arc::new(Mutex::new(disk)), jobs: Mutex::default() }
    }

    /// Another machine, with a copy of the disk and none of the jobs.
    pub fn copy(&self) -> Self {
        Self { disk: Arc::new(Mutex::new(self.disk.lock().unwrap().clone())), jobs: Mutex::default() }
    }

    pub fn text(&self) -> String {
        self.disk.lock().unwrap().files.values().map(|file| String::from_utf8_lossy(file)).collect()
    }

    /// Returns whether there was one.
    pub fn run_job(&self) -> bool {
        let job = self.jobs.lock().unwrap().pop_front();
        job.map(|job| job()).is_some()
    }

    /// They hold the rooms, which hold this machine.
    pub fn drop_jobs(&self) {
        drop(std::mem::take(&mut *self.jobs.lock().unwrap()));
    }
}

impl Machine for SimulatedMachine {
    fn journals(&self) -> Vec<Box<dyn Journal>> {
        let file = |&name: &u64| Box::new(File { disk: self.disk.clone(), name }) as _;
        self.disk.lock().unwrap().files.keys().map(file).collect()
    }

    fn new_journal(&self) -> Box<dyn Journal> {
        Box::new(File { disk: self.disk.clone(), name: self.seed() })
    }

    fn write(&self, job: Job) {
        self.jobs.lock().unwrap().push_back(job);
    }

    fn think(&self, job: Job) {
        self.write(job);
    }

    fn seed(&self) -> u64 {
        self.disk.lock().unwrap().rng.u64(..)
    }
}

struct File {
    disk: Arc<Mutex<Disk>>,
    name: u64,
}

impl Journal for File {
    fn read(&self) -> Result<Vec<u8>, DiskError> {
        Ok(self.disk.lock().unwrap().files[&self.name].clone())
    }

    fn apply(&mut self, change: Change) -> Result<(), DiskError> {
        let Disk { files, is_full, rng } = &mut *self.disk.lock().unwrap();
        match change {
            Change::Append(text) => {
                let written =
                    if *is_full { (rng.f32() * 1.2 * text.len() as f32) as usize } else { text.len() };
                files.get_mut(&self.name).unwrap().extend(text.bytes().take(written));
            }
            Change::Replace { text, .. } if !*is_full => drop(files.insert(self.name, text.into())),
            Change::Replace { .. } => {}
            Change::Remove => drop(files.remove(&self.name)),
        }
        if *is_full { Err(io::Error::from(io::ErrorKind::StorageFull).into()) } else { Ok(()) }
    }
}
