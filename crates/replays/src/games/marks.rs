//! A player's marks in a file.

use std::collections::BTreeMap;

use siguo_rules::{Mark, Marks, PieceId, SeatSet};

/// By the point on which the marked piece started.
pub type MarksFile = BTreeMap<String, String>;

pub fn write(marks: &Marks) -> MarksFile {
    marks.0.iter().map(|(piece, &mark)| (piece.start().to_string(), word(mark).into())).collect()
}

pub fn read(file: &MarksFile, seats: SeatSet) -> Option<Marks> {
    let one = |(start, mark): (&String, &String)| {
        let start = start.parse().ok()?;
        let piece = seats.iter().flat_map(PieceId::army).find(|piece| piece.start() == start);
        piece.zip(Mark::all().find(|&known| word(known).eq_ignore_ascii_case(mark)))
    };
    file.iter().map(one).collect::<Option<_>>().map(Marks)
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
