//! A table before play: who sits where, and their deployment.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{self, Level},
    files::games::{Game, Player},
    rules::{BySeat, Event, Layout, Rules, Seat, SeatSet, Setup, View, Viewer},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Human,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub rules: Rules,
    /// Seats that the rules leave empty are ignored.
    pub occupants: BySeat<Occupant>,
}

impl Plan {
    /// A level that this release does not have is played by the usual one.
    pub(super) fn of(game: &Game) -> Self {
        let occupants = BySeat::from_fn(|seat| match &game.players[seat] {
            Some(Player::Human) => Occupant::Human,
            Some(Player::Computer(word)) => Occupant::Computer(word.parse().unwrap_or_default()),
            Some(Player::Named(_)) | None => Occupant::Computer(Level::default()),
        });
        Self { rules: game.record.setup.rules, occupants }
    }

    /// The person's seat, if exactly one plays.
    pub fn only_human(&self) -> Option<Seat> {
        self.humans().iter().next().filter(|_| self.humans().len() == 1)
    }

    pub fn humans(&self) -> SeatSet {
        self.rules.seats().iter().filter(|&seat| self.occupants[seat] == Occupant::Human).collect()
    }

    /// The host moves first and sits at the bottom of the screen.
    pub fn host(&self) -> Seat {
        self.humans().iter().chain(self.rules.seats().iter()).next().expect("a table has seats")
    }
}

/// What the program was started for.
pub enum Opening {
    Home,
    Table(Plan),
    File(std::path::PathBuf),
    Join(crate::net::Invitation),
}

/// Holds every seat's layout, and shows each seat only what it may see.
#[derive(Clone)]
pub struct Deployment {
    pub(super) plan: Plan,
    pub(super) setup: Setup,
    pub(super) seeds: BySeat<u64>,
}

impl Deployment {
    pub fn new(plan: Plan, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let seeds = BySeat::from_fn(|_| rng.u64(..));
        Self { plan, seeds, setup: Setup::new(plan.rules, plan.host(), |_| ai::deploy(&mut rng.fork())) }
    }

    /// The same table again: people keep their layouts, and computers deploy anew.
    pub fn rematch(&self, seed: u64) -> Self {
        let mut next = Self::new(self.plan, seed);
        for seat in self.plan.humans().iter() {
            next.setup.layouts[seat] = self.setup.layouts[seat];
        }
        next
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// A person's layout. A computer's is not to be had.
    pub fn layout(&self, seat: Seat) -> Option<Layout> {
        self.setup.layouts[seat].filter(|_| self.plan.humans().contains(seat))
    }

    pub fn set_layout(&mut self, seat: Seat, layout: Layout) {
        if self.plan.humans().contains(seat) {
            self.setup.layouts[seat] = Some(layout);
        }
    }

    pub fn view(&self, viewer: Viewer) -> View {
        let visible = self.plan.rules.visible_in_deployment(viewer);
        let mut view = View::new(self.plan.rules, viewer);
        view.apply(Event::Revealed(BySeat::from_fn(|seat| {
            self.setup.layouts[seat].filter(|_| visible.contains(seat))
        })));
        view
    }
}
