//! The layout lab: tests a layout in games between computers, and looks for swaps that improve it.

pub mod game;
mod report;
pub mod swaps;

use std::{
    num::NonZero,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use fastrand::Rng;
use siguo_ai::deployment;
use siguo_rules::{BySeat, Layout, Seat, View};

pub use report::{PieceFate, Report, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub layout: Layout,
    /// One enemy has this. Every other seat deploys as people do.
    pub against: Option<Layout>,
    /// The partner has the layout too, which doubles its effect.
    pub in_both_seats: bool,
    pub games: u32,
    pub seed: u64,
}

impl Trial {
    pub fn of(layout: Layout, games: u32, seed: u64) -> Self {
        Self { layout, against: None, in_both_seats: false, games, seed }
    }

    /// Blocks until the games are over or `go_on`, which is shown the report after each, says no.
    /// It has threads of its own, so that rayon's pool stays free for others.
    pub fn run(self, go_on: impl Fn(&Report) -> bool + Sync) -> Report {
        let (report, started, stopped) =
            (Mutex::new(Report::default()), AtomicU64::new(0), AtomicBool::new(false));
        let next = || u32::try_from(started.fetch_add(1, Relaxed)).ok().filter(|&deal| deal < self.games);
        let work = || {
            while let Some(deal) = next().filter(|_| !stopped.load(Relaxed)) {
                let view = self.play(deal);
                let mut report = report.lock().expect("no worker panics");
                if !stopped.load(Relaxed) {
                    report.add(&view, Seat::South);
                    stopped.store(!go_on(&report), Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
                scope.spawn(work);
            }
        });
        report.into_inner().expect("no worker panics")
    }

    /// The seats take turns to start, and the rival sits on either hand. Other seats' layouts depend on the seed alone.
    fn play(&self, deal: u32) -> View {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ u64::from(deal)).fork();
        let (first, rival) = (Seat::ALL[deal as usize % 4], [Seat::West, Seat::East][deal as usize / 4 % 2]);
        let mut layouts = BySeat::from_fn(|_| deployment::deploy(None, &mut rng));
        layouts[Seat::South] = self.layout;
        layouts[rival] = self.against.unwrap_or(layouts[rival]);
        if self.in_both_seats {
            layouts[Seat::North] = self.layout;
        }
        game::play(first, |seat| layouts[seat], &mut rng)
    }
}
