//! Keeps a server's connections within their limits.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, PoisonError},
};

use siguo_session::limits;

/// Connections by where they come from.
pub type Counts = Arc<Mutex<(usize, HashMap<Option<IpAddr>, usize>)>>;

/// One connection's place within the limits.
pub struct Admission(Counts, Option<IpAddr>);

impl Admission {
    pub fn new(counts: &Counts, origin: Option<IpAddr>) -> Option<Self> {
        let (all, by_origin) = &mut *counts.lock().ok()?;
        let from_there = by_origin.get(&origin).copied().unwrap_or(0);
        let is_limited = origin.is_some_and(|origin| !origin.is_loopback());
        (*all < limits::CONNECTIONS && (!is_limited || from_there < limits::CONNECTIONS_AN_ADDRESS)).then(
            || {
                *all += 1;
                by_origin.insert(origin, from_there + 1);
                Self(counts.clone(), origin)
            },
        )
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let (all, by_origin) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *all -= 1;
        if let Some(count) = by_origin.remove(&self.1).filter(|&count| count > 1) {
            by_origin.insert(self.1, count - 1);
        }
    }
}
