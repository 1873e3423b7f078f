//! Where time comes from, and the game's own time, which can be paused.

use std::{
    sync::Mutex,
    time::{Duration, Instant, SystemTime},
};

use siguo_rules::Millis;

/// Open rooms read the uptime many times a second, so a longer gap means that they were not running.
const LONGEST_GAP: Duration = Duration::from_secs(3);

/// The time by which rooms run. It stands still while the process is stopped or the machine sleeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Uptime {
    pub awake: Millis,
    pub suspensions: u32,
}

pub trait Clock: Send + Sync {
    fn now(&self) -> Millis;

    fn uptime(&self) -> Uptime;

    /// How long a thread sleeps to let `span` go by on this clock.
    fn sleep_for(&self, span: Millis) -> Duration {
        Duration::from_millis(span.0)
    }
}

pub struct SystemClock {
    started: Instant,
    /// With the time of its reading by both of the system's clocks.
    last: Mutex<(Uptime, Millis, SystemTime)>,
}

impl Default for SystemClock {
    fn default() -> Self {
        Self {
            started: Instant::now(),
            last: Mutex::new((Uptime::default(), Millis::ZERO, SystemTime::now())),
        }
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Millis {
        Millis(self.started.elapsed().as_millis() as u64)
    }

    fn uptime(&self) -> Uptime {
        let mut last = self.last.lock().expect("nothing panics here");
        let ((mut uptime, then, wall_then), now, wall) = (*last, self.now(), SystemTime::now());
        // On Linux and macOS only the wall clock runs while the machine sleeps.
        let gap =
            Duration::from_millis((now - then).0).max(wall.duration_since(wall_then).unwrap_or_default());
        if gap > LONGEST_GAP {
            uptime.suspensions += 1;
        } else {
            uptime.awake = uptime.awake + (now - then);
        }
        *last = (uptime, now, wall);
        uptime
    }
}

/// Turns a [`Clock`]'s time into time since the start of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayTime {
    banked: Millis,
    running_since: Option<Millis>,
}

impl PlayTime {
    /// It shows `time` at `now`.
    pub fn new(time: Millis, is_running: bool, now: Millis) -> Self {
        Self { banked: time, running_since: is_running.then_some(now) }
    }

    pub fn stopped(time: Millis) -> Self {
        Self { banked: time, running_since: None }
    }

    pub fn at(self, now: Millis) -> Millis {
        self.banked + self.running_since.map_or(Millis::ZERO, |since| now - since)
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }
}
