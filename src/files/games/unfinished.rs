//! The part of a file that a game in progress needs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GameFault, Unfinished, action_line::TIME_LIMIT};
use crate::rules::{BySeat, Mark, Marks, Millis, PieceId, Record, Seat};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UnfinishedFile {
    clock_ms: u64,
    seeds: BySeat<u64>,
    /// For each seat that has made any, by the point on which the marked piece started.
    marks: BTreeMap<Seat, BTreeMap<String, String>>,
}

impl UnfinishedFile {
    pub fn of(unfinished: &Unfinished) -> Self {
        let spelt = |marks: &Marks| {
            marks.0.iter().map(|(piece, &mark)| (piece.start().to_string(), word(mark).into())).collect()
        };
        let made = unfinished.marks.iter().filter(|(_, marks)| !marks.0.is_empty());
        let marks = made.map(|(seat, marks)| (seat, spelt(marks))).collect();
        Self { clock_ms: unfinished.clock.0, seeds: unfinished.seeds, marks }
    }

    pub fn read(self, record: &Record) -> Result<Unfinished, GameFault> {
        if Millis(self.clock_ms) > TIME_LIMIT {
            return Err(GameFault::Clock);
        }
        let clock = Millis(self.clock_ms).max(record.entries.last().map_or(Millis::ZERO, |entry| entry.at));
        let mut marks = BySeat::<Marks>::default();
        for (seat, spelt) in self.marks {
            for (start, mark) in spelt {
                let mut pieces = record.setup.rules.seats().iter().flat_map(PieceId::army);
                let piece = start.parse().ok().and_then(|start| pieces.find(|piece| piece.start() == start));
                let mark = Mark::all().find(|&known| word(known).eq_ignore_ascii_case(&mark));
                let (piece, mark) = piece.zip(mark).ok_or(GameFault::Mark(seat))?;
                marks[seat].0.insert(piece, mark);
            }
        }
        Ok(Unfinished { clock, marks, seeds: self.seeds })
    }
}

fn word(mark: Mark) -> &'static str {
    match mark {
        Mark::Rank(rank) => rank.word(),
        Mark::Unsure => "unsure",
        Mark::Beware => "beware",
        Mark::Big => "big",
        Mark::Small => "small",
    }
}
