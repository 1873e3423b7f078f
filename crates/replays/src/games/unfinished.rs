//! The part of a file that a game in progress needs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use siguo_rules::{BySeat, Marks, Millis, Record, Seat};

use super::{GameFileError, Unfinished, action_line::TIME_LIMIT, marks};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UnfinishedFile {
    clock_ms: u64,
    seeds: BySeat<u64>,
    /// For each seat that has made any.
    marks: BTreeMap<Seat, marks::MarksFile>,
}

impl UnfinishedFile {
    pub fn of(unfinished: &Unfinished) -> Self {
        let made = unfinished.marks.iter().filter(|(_, marks)| !marks.0.is_empty());
        let marks = made.map(|(seat, marks)| (seat, marks::write(marks))).collect();
        Self { clock_ms: unfinished.clock.0, seeds: unfinished.seeds, marks }
    }

    pub fn read(self, record: &Record) -> Result<Unfinished, GameFileError> {
        if Millis(self.clock_ms) > TIME_LIMIT {
            return Err(GameFileError::Clock);
        }
        let clock = Millis(self.clock_ms).max(record.entries.last().map_or(Millis::ZERO, |entry| entry.at));
        let mut marks = BySeat::<Marks>::default();
        for (seat, file) in self.marks {
            marks[seat] = marks::read(&file, record.setup.rules.seats()).ok_or(GameFileError::Mark(seat))?;
        }
        Ok(Unfinished { clock, marks, seeds: self.seeds })
    }
}
