//! Tests one layout in games between computers.

use std::{
    num::NonZero,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use super::{ArenaGame, Match, Tally};
use crate::{
    layouts,
    rules::{Cell, GameState, Layout, Played, Point, Rank, Seat, SeatSet, View, Viewer, route},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Of the layout's side.
    pub tally: Tally,
    pub flags_lost: u32,
    /// By [`Cell::index`]: the cell from which the flag was taken.
    pub attacked_from: [u32; Cell::COUNT],
    /// The first cell of the home that the flag's taker crossed or stood on.
    pub entered_at: [u32; Cell::COUNT],
}

impl Report {
    pub fn games(&self) -> u32 {
        self.tally.games()
    }

    /// From 0 to 1; even before the first game.
    pub fn score(&self) -> f64 {
        if self.games() == 0 { 0.5 } else { self.tally.score() }
    }

    pub fn interval(&self) -> [f64; 2] {
        if self.games() == 0 { [0.0, 1.0] } else { self.tally.interval() }
    }

    /// Counts a finished game in which `seat` had the layout.
    pub fn add(&mut self, view: &View, seat: Seat) {
        self.tally = [self.tally, Tally::of(view, view.rules().side(seat))].into_iter().sum();
        let takes_flag = |played: &&Played| {
            played.fight.is_some_and(|(id, _)| id.seat() == seat && view.piece(id).rank == Some(Rank::Flag))
        };
        let Some(capture) = view.moves().iter().find(takes_flag) else { return };
        let own_cell = |point: Point| point.home().filter(|&(owner, _)| owner == seat).map(|(_, cell)| cell);
        let journey = view.moves().iter().filter(|played| played.piece == capture.piece);
        let mut points = journey.flat_map(|played| route(view.board(), played.occupied, played.step));
        let [door, entrance] = [own_cell(capture.step.from), points.find_map(own_cell)]
            .map(|cell| cell.expect("a headquarters is reached only through its home"));
        self.flags_lost += 1;
        self.attacked_from[door.index()] += 1;
        self.entered_at[entrance.index()] += 1;
    }
}

/// Blocks until the games are over or `go_on`, which is shown the report after each, says no.
/// It has threads of its own, so that rayon's pool stays free for others.
pub fn run(layout: Layout, games: u32, seed: u64, go_on: impl Fn(&Report) -> bool + Sync) -> Report {
    let trial = Match::of_layouts(games, seed);
    let (report, started, stopped) =
        (Mutex::new(Report::default()), AtomicU64::new(0), AtomicBool::new(false));
    let next = || u32::try_from(started.fetch_add(1, Relaxed)).ok().filter(|&deal| deal < games);
    let work = || {
        while let Some(deal) = next().filter(|_| !stopped.load(Relaxed)) {
            let (view, seat) = play(&trial, deal, layout);
            let mut report = report.lock().expect("no worker panics");
            if !stopped.load(Relaxed) {
                report.add(&view, seat);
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

fn play(trial: &Match, deal: u32, layout: Layout) -> (View, Seat) {
    let tested = |side: SeatSet| side.iter().next().expect("a side has a seat");
    let deploy = |seat, side, rng: &mut _| if seat == tested(side) { layout } else { layouts::deploy(rng) };
    let ArenaGame { table, side, .. } = trial.game_with(Match::separate_deal(deal), deploy);
    (table.view(Viewer::Spectator), tested(side))
}
