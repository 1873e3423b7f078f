//! Where time comes from, and the game's own time, which can be paused.

use std::time::{Duration, Instant};

use crate::rules::Millis;

pub trait Clock: Send + Sync {
    fn now(&self) -> Millis;

    /// How long a thread sleeps to let `span` go by on this clock.
    fn sleep_for(&self, span: Millis) -> Duration {
        Duration::from_millis(span.0)
    }
}

pub struct SystemClock(Instant);

impl Default for SystemClock {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Millis {
        Millis(self.0.elapsed().as_millis() as u64)
    }
}

/// Turns a [`Clock`]'s time into time since the start of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayTime {
    banked: Millis,
    running_since: Option<Millis>,
}

impl PlayTime {
    pub fn paused_at(banked: Millis) -> Self {
        Self { banked, running_since: None }
    }

    pub fn at(self, now: Millis) -> Millis {
        self.banked + self.running_since.map_or(Millis::ZERO, |since| now - since)
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: Millis) {
        *self = Self { banked: self.at(now), running_since: running.then_some(now) };
    }
}
