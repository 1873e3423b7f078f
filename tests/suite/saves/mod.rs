//! Live games on disk, through the same link as the window's.

mod career;
mod faults;
mod profile;
mod resume;
mod rewind;

use std::{
    fs,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use siguo::{
    ai::Level,
    files::{disk::DiskFault, games, store::Store},
    host::{Clock, Conclusion, Deployment, Link, Occupant, Plan, PlayTime, Request, Sitting, Update},
    rules::{
        Action, BoardKind, BySeat, Field, Millis, Refusal, Rules, Seat, SurrenderLock, View, Viewer, movement,
    },
};
use tempfile::TempDir;

use crate::support::TestClock;

fn home() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn duel() -> Rules {
    Rules { surrender_lock: SurrenderLock::None, ..crate::support::scene::duel(BoardKind::Classic) }
}

fn begin(store: &Store, rules: Rules, humans: &[Seat]) -> Screen {
    let occupant =
        |seat| if humans.contains(&seat) { Occupant::Human } else { Occupant::Computer(Level::Soldier) };
    let plan = Plan { rules, occupants: BySeat::from_fn(occupant) };
    Screen::open(Sitting::begin(store, &Deployment::new(plan, 1)))
}

fn resume(store: &Store) -> Sitting {
    Sitting::resume(store, &Sitting::latest(store).unwrap()).unwrap()
}

fn files(store: &Store, folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(store.path(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn only_save(store: &Store) -> games::Game {
    let [path] = &files(store, "saves", "ron")[..] else { panic!("not exactly one save") };
    games::read(path).unwrap()
}

fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// What the host's seat has been told.
struct Screen {
    link: Link,
    clock: Arc<TestClock>,
    seat: Seat,
    view: View,
    time: Option<PlayTime>,
    rewinds: usize,
    refusal: Option<Refusal>,
    warnings: Vec<DiskFault>,
    conclusion: Option<Conclusion>,
}

impl Screen {
    fn open(sitting: Sitting) -> Self {
        let (plan, clock) = (*sitting.plan(), Arc::new(TestClock::default()));
        let viewer = plan.humans().iter().next().map_or(Viewer::Spectator, Viewer::Seat);
        let mut screen = Self {
            link: Link::open(sitting, clock.clone(), || {}),
            clock,
            seat: plan.host(),
            view: View::new(plan.rules, viewer),
            time: None,
            rewinds: 0,
            refusal: None,
            warnings: Vec::new(),
            conclusion: None,
        };
        screen.receive();
        screen
    }

    fn receive(&mut self) {
        for update in self.link.updates() {
            match update {
                Update::Events(mut feeds) => {
                    assert!(self.conclusion.is_none());
                    self.view.extend(feeds.swap_remove(0).1);
                }
                Update::Refused(refusal) => self.refusal = Some(refusal),
                Update::Time(time) => self.time = Some(time),
                Update::Rewound => {
                    self.rewinds += 1;
                    self.view = View::new(*self.view.rules(), self.view.viewer());
                }
                Update::Unsaved(fault) => self.warnings.push(fault),
                Update::Concluded(conclusion) => {
                    assert!(self.view.is_over() && self.conclusion.replace(*conclusion).is_none());
                }
            }
        }
    }

    fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        eventually(|| {
            self.receive();
            holds(self)
        });
    }

    /// Also waits until every earlier request is served.
    fn run(&mut self, running: bool) {
        self.time = None;
        self.link.send(Request::Run(running));
        self.until(|screen| screen.time.is_some());
    }

    fn wait(&self, seconds: u64) {
        self.clock.advance(Millis::from_seconds(seconds));
    }

    fn time_left(&self) -> Millis {
        self.view.flow().deadline(self.view.rules()).unwrap() - self.time.unwrap().at(self.clock.now())
    }

    fn act(&mut self, action: Action) {
        let told = self.view.events().len();
        self.link.send(Request::Act(self.seat, action));
        self.until(|screen| screen.view.events().len() > told);
    }

    /// Thinks for a second and moves, then waits for its next turn.
    fn play(&mut self, rounds: usize) {
        self.run(true);
        let is_due = |screen: &Self| screen.view.flow().turn == screen.seat;
        self.until(is_due);
        for _ in 0..rounds {
            self.wait(1);
            self.act(Action::Move(movement::legal_moves(&self.view, self.seat)[0]));
            self.until(is_due);
        }
    }

    fn concluded(&mut self) -> Conclusion {
        self.until(|screen| screen.conclusion.is_some());
        self.conclusion.clone().unwrap()
    }

    fn end_by(&mut self, action: Action) -> Conclusion {
        self.run(true);
        self.act(action);
        self.concluded()
    }
}
