//! The tutorial: a few pieces on the board, and one move to find.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Practice, as_text};
use crate::{
    layouts::library,
    rules::{Cell, Mode, Move, PieceId, Point, Rank, Rules, Seat, Setup},
    table::Table,
};

const FLAG: Cell = Cell::new(5, 1);
const RESERVE: Cell = Cell::new(5, 4);

/// Its texts are `lesson-KEY`, `lesson-KEY-task` and `lesson-KEY-done`.
#[derive(Deserialize)]
pub struct Lesson {
    pub key: String,
    mode: Mode,
    /// Beside these each seat has its flag and a lieutenant, so that nobody is out by accident.
    /// A lesson without any is about deployment, and has whole armies.
    pieces: Vec<(Seat, Rank, String)>,
    /// South's move is one of these.
    #[serde(with = "as_text")]
    pub answers: Vec<Move>,
    /// What the seats after south then play.
    #[serde(default, with = "as_text")]
    pub replies: Vec<Move>,
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../assets/lessons/lessons.ron")).expect("embedded lessons parse")
    });
    &LESSONS
}

impl Lesson {
    pub fn is_deployment(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn practice(&self) -> Practice {
        let (rules, layout) =
            (Rules { mode: self.mode, move_seconds: None, ..Rules::default() }, library::all()[0].layout);
        let setup = Setup::new(rules, Seat::South, |_| layout);
        if self.is_deployment() {
            return Practice { seat: Seat::South, table: Table::new(setup) };
        }
        let standing = Seat::ALL.into_iter().flat_map(|seat| {
            [(Rank::Flag, FLAG), (Rank::Lieutenant, RESERVE)]
                .map(|(rank, cell)| (seat, rank, Point::in_home(seat, cell)))
        });
        let listed = self.pieces.iter().map(|(seat, rank, at)| (*seat, *rank, at.parse().expect("a point")));
        let mut places: Vec<(PieceId, Point)> = Vec::new();
        for (seat, rank, at) in standing.chain(listed) {
            let is_free =
                |&id: &PieceId| layout.rank_of(id) == rank && places.iter().all(|&(placed, _)| placed != id);
            places.push((PieceId::army(seat).find(is_free).expect("an army has such a piece"), at));
        }
        Practice { seat: Seat::South, table: Table::staged(setup, places) }
    }
}
