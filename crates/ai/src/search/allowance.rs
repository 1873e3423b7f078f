//! What is left of a budget.

use std::time::{Duration, Instant};

use super::parameters::{MOST_TIME, NODES_A_CORE};
use crate::Budget;

pub struct Allowance {
    nodes: usize,
    nodes_left: usize,
    time: Option<Duration>,
    started: Instant,
}

impl Allowance {
    pub fn new(budget: Budget) -> Self {
        let (nodes, time) = match budget {
            Budget::Full => (NODES_A_CORE * rayon::current_num_threads(), Some(MOST_TIME)),
            Budget::Nodes(nodes) => (nodes as usize, None),
            Budget::Millis(millis) => (usize::MAX, Some(Duration::from_millis(millis.into()))),
        };
        Self { nodes, nodes_left: nodes, time, started: Instant::now() }
    }

    /// In all. For a budget of time, about what one core does in it.
    pub fn nodes(&self) -> usize {
        let by_time = |time: Duration| (time.div_duration_f32(MOST_TIME) * NODES_A_CORE as f32) as usize;
        self.time.map_or(self.nodes, by_time)
    }

    /// From 0 to 1. It goes by the clock only where there is no limit of nodes.
    pub fn spent(&self) -> f32 {
        match self.time.filter(|_| self.nodes == usize::MAX) {
            Some(time) => self.started.elapsed().div_duration_f32(time),
            None => 1.0 - self.nodes_left as f32 / self.nodes as f32,
        }
    }

    /// Pays for a batch of jobs of `cost` nodes each, and returns how many: none once the budget is spent.
    /// A budget of nodes alone counts two cores on every machine, so that its result is the same on all.
    pub fn next_batch(&mut self, cost: usize, jobs_a_core: usize) -> usize {
        let cores = match self.time {
            Some(time) if self.started.elapsed() >= time => 0,
            Some(_) => rayon::current_num_threads(),
            None => 2,
        };
        let jobs = (self.nodes_left / cost).min(jobs_a_core * cores);
        self.nodes_left -= jobs * cost;
        jobs
    }
}
