//! A quick game between networks, with no search, for the layout lab and for training.

use siguo_ai::{knowledge::Observer, models::Models, search::World};
use siguo_rules::{Action, Entry, GameState, Millis, Mode, Move, Setup, Viewer};
use siguo_table::Table;

/// The world is made anew after this many moves. In between, players update their odds as they do in a search,
/// which is far quicker than the belief network. It is odd, so that every seat has its turn.
const BELIEFS_EVERY: u32 = 13;

pub struct Simulation<'a> {
    pub world: World,
    pub table: Table,
    observer: Observer,
    models: &'a Models,
}

impl<'a> Simulation<'a> {
    pub fn new(setup: Setup, models: &'a Models) -> Self {
        let (table, mut observer) = (Table::new(setup), Observer::new(setup.rules));
        Self { world: world_of(&table, &mut observer, models), table, observer, models }
    }

    pub fn is_over(&self) -> bool {
        self.world.position.is_over()
    }

    pub fn play(&mut self, step: Move) {
        let entry =
            Entry { at: Millis::ZERO, seat: self.table.turn_state().turn, action: Action::Move(step) };
        self.table.enter(entry).expect("only legal moves are chosen");
        self.world.play(step);
        let is_due = self.table.turn_state().moves.is_multiple_of(BELIEFS_EVERY);
        if is_due && !self.is_over() && self.table.rules().mode != Mode::Open {
            self.world = world_of(&self.table, &mut self.observer, self.models);
        }
    }
}

fn world_of(table: &Table, observer: &mut Observer, models: &Models) -> World {
    let view = table.view(Viewer::Seat(table.turn_state().turn));
    observer.follow(&view);
    World::of_game(&table.record().setup, &view, observer, models)
}
