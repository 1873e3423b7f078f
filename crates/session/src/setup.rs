//! What a player chooses for a game at one screen.

use siguo_ai::{Level, Personality, PlayStyle};
use siguo_rules::{BySeat, Mode, Rules, Seat, SeatSet, TableOptions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Human,
    Computer(Personality),
    /// The one that the game is opened with.
    Engine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableSetup {
    pub options: TableOptions,
    /// Seats that the rules leave empty are ignored.
    pub occupants: BySeat<Occupant>,
    /// Partners may call to each other, unless several people share the screen.
    pub calls: bool,
    /// The id of the campaign's table.
    pub campaign: Option<u8>,
    /// The player chose the seed, and can play the same game again. It is practice.
    pub is_seed_known: bool,
}

impl Default for TableSetup {
    fn default() -> Self {
        let character = |style| Occupant::Computer(Level::default().with(style));
        let [west, north, east] = [PlayStyle::Blitz, PlayStyle::Patient, PlayStyle::Bluff].map(character);
        let occupants = BySeat([Occupant::Human, west, north, east]);
        Self {
            options: TableOptions::default(),
            occupants,
            calls: true,
            campaign: None,
            is_seed_known: false,
        }
    }
}

impl TableSetup {
    /// A flip game by the usual rules against a computer.
    pub fn flip(level: Level) -> Self {
        let mut table = Self::default();
        table.options = TableOptions { duel: true, mode: Mode::Flip, ..table.options };
        table.occupants[Seat::North] = Occupant::Computer(level.plain());
        table
    }

    pub fn rules(&self) -> Rules {
        self.options.rules()
    }

    pub fn humans(&self) -> SeatSet {
        self.seats_of(Occupant::Human)
    }

    pub fn seats_of(&self, occupant: Occupant) -> SeatSet {
        self.rules().seats().iter().filter(|&seat| self.occupants[seat] == occupant).collect()
    }

    /// The host moves first and sits at the bottom of the screen.
    pub fn host(&self) -> Seat {
        self.humans().iter().chain(self.rules().seats().iter()).next().expect("a table has seats")
    }
}
