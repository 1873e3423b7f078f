//! Learning the game: lessons and puzzles, both played at the real table.

mod lesson;
mod puzzle;

pub use lesson::{Lesson, flip_lessons, lessons, tactics};
pub use puzzle::{Puzzle, PuzzleId, Task, Theme, attacks, of_the_day, puzzles, spoiler};

use siguo_rules::{Action, Entry, Millis, Move, Refusal, Seat, View, Viewer};
use siguo_table::Table;

/// A table without a clock, seen from one seat.
pub struct Practice {
    pub seat: Seat,
    table: Table,
}

impl Practice {
    pub fn view(&self) -> View {
        self.table.view(Viewer::Seat(self.seat))
    }

    /// For the seat to move.
    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        self.table.enter(Entry {
            at: Millis::ZERO,
            seat: self.table.turn_state().turn,
            action: Action::Move(step),
        })
    }
}
