//! What a player chooses for a local game.

use serde::{Deserialize, Serialize};

use crate::{
    ai::Level,
    rules::{BySeat, Rules, Seat, SeatSet, TableOptions},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occupant {
    Human,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableSetup {
    pub options: TableOptions,
    /// Seats that the rules leave empty are ignored.
    pub occupants: BySeat<Occupant>,
}

impl Default for TableSetup {
    fn default() -> Self {
        let mut occupants = BySeat([Occupant::Computer(Level::default()); 4]);
        occupants[Seat::South] = Occupant::Human;
        Self { options: TableOptions::default(), occupants }
    }
}

impl TableSetup {
    pub fn rules(&self) -> Rules {
        self.options.rules()
    }

    pub fn humans(&self) -> SeatSet {
        self.rules().seats().iter().filter(|&seat| self.occupants[seat] == Occupant::Human).collect()
    }

    /// The host moves first and sits at the bottom of the screen.
    pub fn host(&self) -> Seat {
        self.humans().iter().chain(self.rules().seats().iter()).next().expect("a table has seats")
    }
}
