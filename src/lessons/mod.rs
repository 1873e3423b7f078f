//! Learning the game: lessons and puzzles, both played at the real table.

mod lesson;
mod puzzle;

pub use lesson::{Lesson, lessons};
pub use puzzle::{Puzzle, Task, puzzles};

use crate::{
    rules::{Action, Entry, Millis, Move, Refusal, Seat, View, Viewer},
    table::Table,
};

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

/// Our own data spells moves and points as players do.
mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    /// With spaces between them.
    pub fn serialize<S: Serializer>(items: &[impl Display], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        deserializer: D,
    ) -> Result<Vec<T>, D::Error> {
        String::deserialize(deserializer)?
            .split_whitespace()
            .map(|word| word.parse().map_err(D::Error::custom))
            .collect()
    }
}
