//! Matches between computer players, refereed by the same table as any other game.

mod tally;

use rayon::prelude::*;
pub use tally::Tally;

use crate::{
    ai::{self, Computer, Level, Random},
    rules::{Action, BySeat, Entry, Layout, Millis, RuleSet, Rules, Seat, SeatSet, Setup, Viewer},
    table::Table,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Level(Level),
    Random,
}

impl Contender {
    pub fn all() -> impl Iterator<Item = Self> {
        Level::ALL.into_iter().map(Self::Level).chain([Self::Random])
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Level(level) => level.word(),
            Self::Random => "random",
        }
    }

    fn seated(self, seat: Seat, seed: u64) -> Box<dyn Computer> {
        match self {
            Self::Level(level) => level.seated(seat, seed),
            Self::Random => Box::new(Random::new(seat, seed)),
        }
    }
}

/// `a`'s side against `b`'s. Games 0 and 1 are one deal with the sides swapped, and so on.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub a: Contender,
    pub b: Contender,
    pub rules: Rules,
    pub games: u32,
    pub seed: u64,
}

impl Match {
    /// Four dark with `soldier` in every seat, so that only the layouts differ.
    pub fn of_layouts(games: u32, seed: u64) -> Self {
        let soldier = Contender::Level(Level::Soldier);
        Self { a: soldier, b: soldier, rules: Rules::of(RuleSet::Classic), games, seed }
    }

    /// The number of a game that shares its deal with no other so numbered; the sides take turns to start.
    pub fn separate_deal(deal: u32) -> u32 {
        deal.wrapping_mul(2) + deal % 2
    }

    /// Plays on every core, and calls `game_over` after each game.
    pub fn play(&self, game_over: impl Fn() + Sync) -> Tally {
        let games = (0..self.games).into_par_iter().map(|number| {
            let (table, side) = self.game(number);
            game_over();
            Tally::of(&table.view(Viewer::Spectator), side)
        });
        games.sum()
    }

    /// One finished game, which depends on no other, and the seats that `a` had in it.
    pub fn game(&self, number: u32) -> (Table, SeatSet) {
        self.game_with(number, |_, _, rng| ai::deploy(rng))
    }

    /// Like [`Self::game`], with layouts from `deploy`, which is given a seat and `a`'s side.
    pub fn game_with(
        &self,
        number: u32,
        deploy: impl Fn(Seat, SeatSet, &mut fastrand::Rng) -> Layout,
    ) -> (Table, SeatSet) {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let mut rng = fastrand::Rng::with_seed(rng.u64(..) ^ u64::from(number / 2)).fork();
        // Drawn before any layout, so that no computer's seed depends on one.
        let seeds = BySeat::from_fn(|_| rng.u64(..));
        let seats: Vec<Seat> = self.rules.seats().iter().collect();
        let first = seats[usize::from(rng.u8(..)) % seats.len()];
        let side = if number.is_multiple_of(2) { self.rules.side(first) } else { self.rules.enemies(first) };
        let setup = Setup::new(self.rules, first, |seat| deploy(seat, side, &mut rng.fork()));
        let contender = |seat| if side.contains(seat) { self.a } else { self.b };
        (play_out(setup, |seat| contender(seat).seated(seat, seeds[seat])), side)
    }
}

/// Plays a game to its end. No time passes, so nobody runs out of it.
pub fn play_out(setup: Setup, mut seated: impl FnMut(Seat) -> Box<dyn Computer>) -> Table {
    let mut table = Table::new(setup);
    let mut players = BySeat::from_fn(|seat| {
        setup.rules.seats().contains(seat).then(|| (seated(seat), table.view(Viewer::Seat(seat))))
    });
    while table.flow().ending.is_none() {
        let seat = table.flow().turn;
        let (computer, view) = players[seat].as_mut().expect("only seats that play get a turn");
        table.update(view);
        let action = computer.choose(view).map_or(Action::Pass, Action::Move);
        table.submit(Entry { at: Millis::ZERO, seat, action }).expect("computers choose legal moves");
    }
    table
}
