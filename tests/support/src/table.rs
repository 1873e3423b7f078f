//! A live table, in few words.

use siguo_rules::{
    Action, Entry, Event, Millis, Move, PointKind, Refusal, Rules, Seat, View, Viewer, movement,
};
use siguo_table::Table;

use super::seeded::deal;

pub fn table(rules: Rules) -> Table {
    Table::new(deal(rules, 1))
}

pub fn viewers() -> impl Iterator<Item = Viewer> {
    Seat::ALL.into_iter().map(Viewer::Seat).chain([Viewer::Spectator])
}

pub trait TableExt {
    fn act(&mut self, second: u64, seat: Seat, action: Action) -> Result<(), Refusal>;
    fn wait_until(&mut self, second: u64);
    fn play(&mut self, moves: &[Move]);
    /// The next seats to move each make a move within their own home.
    fn idle(&mut self, second: u64, turns: usize);
    fn idle_move(&self) -> Move;
    fn public(&self) -> View;
    fn has_told(&self, event: Event) -> bool;
}

impl TableExt for Table {
    fn act(&mut self, second: u64, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.submit(Entry { at: Millis::from_seconds(second), seat, action })
    }

    fn wait_until(&mut self, second: u64) {
        self.advance_to(Millis::from_seconds(second));
    }

    fn play(&mut self, moves: &[Move]) {
        for &step in moves {
            self.act(0, self.turn_state().turn, Action::Move(step)).unwrap();
        }
    }

    fn idle(&mut self, second: u64, turns: usize) {
        for _ in 0..turns {
            self.act(second, self.turn_state().turn, Action::Move(self.idle_move())).unwrap();
        }
    }

    fn idle_move(&self) -> Move {
        let seat = self.turn_state().turn;
        let stays_home = |step: &Move| {
            step.to.home().is_some_and(|(home, cell)| home == seat && cell.kind() != PointKind::Headquarters)
        };
        movement::legal_moves(&self.view(Viewer::Seat(seat)), seat).into_iter().find(stays_home).unwrap()
    }

    fn public(&self) -> View {
        self.view(Viewer::Spectator)
    }

    fn has_told(&self, event: Event) -> bool {
        self.events(Viewer::Spectator, 0).any(|told| told == event)
    }
}
