//! Lessons in the rules and in tactics: a few pieces on the board, and a move or three to find.

use std::sync::LazyLock;

use serde::Deserialize;
use siguo_layouts::library;
use siguo_rules::{
    Cell, Diagram, Mode, Move, Point, Rank, Rules, Seat, Setup, as_text, flip,
    flip::{Colour, Shuffle, Tile},
};
use siguo_table::Table;

use super::Practice;

const FLAG: Cell = Cell::new(5, 1);
const RESERVE: Cell = Cell::new(5, 4);

/// Its texts are `lesson-KEY`, and that with `-about`, `-done`, and `-task`, `-task-2` and so on for its turns.
#[derive(Deserialize)]
pub struct Lesson {
    pub key: String,
    mode: Mode,
    /// Beside these each seat has its flag and a lieutenant, so that nobody is out by accident.
    /// A lesson without any is about deployment, and has whole armies.
    pieces: Vec<(Seat, Rank, String)>,
    /// Played before the lesson begins. A lesson on the flip game has whole armies, in which `pieces` lie face down,
    /// each in its seat's colour.
    #[serde(default, with = "as_text")]
    opening: Vec<Move>,
    pub turns: Vec<Turn>,
}

#[derive(Deserialize)]
pub struct Turn {
    /// South's move is one of these.
    #[serde(with = "as_text")]
    pub answers: Vec<Move>,
    /// What the seats after south then play.
    #[serde(default, with = "as_text")]
    pub replies: Vec<Move>,
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/lessons/lessons.ron")).expect("embedded lessons parse")
    });
    &LESSONS
}

pub fn tactics() -> &'static [Lesson] {
    static TACTICS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/lessons/tactics.ron")).expect("embedded lessons parse")
    });
    &TACTICS
}

pub fn flip_lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/lessons/flip.ron")).expect("embedded lessons parse")
    });
    &LESSONS
}

impl Lesson {
    /// The key of what to do after so many turns, or of what came of it.
    pub fn text_after(&self, turns: usize) -> String {
        match turns {
            0 => format!("lesson-{}-task", self.key),
            _ if turns < self.turns.len() => format!("lesson-{}-task-{}", self.key, turns + 1),
            _ => format!("lesson-{}-done", self.key),
        }
    }

    pub fn is_deployment(&self) -> bool {
        self.pieces.is_empty()
    }

    fn flip_practice(&self) -> Practice {
        let tile = |&(seat, rank, ref at): &(Seat, Rank, String)| {
            let colour = Colour::ALL.into_iter().find(|colour| colour.paint() == seat).expect("a colour");
            (at.parse().expect("a point"), Tile { colour, rank })
        };
        let rules = Rules { move_seconds: None, ..Rules::of_flip(flip::Options::USUAL) };
        let first = if self.opening.len().is_multiple_of(2) { Seat::South } else { Seat::North };
        let setup =
            Setup::shuffled(rules, first, Shuffle::with(&Vec::from_iter(self.pieces.iter().map(tile))));
        let mut practice = Practice { seat: Seat::South, table: Table::new(setup) };
        self.opening.iter().for_each(|&step| practice.play(step).expect("a lesson's moves are legal"));
        practice
    }

    pub fn practice(&self) -> Practice {
        if self.mode == Mode::Flip {
            return self.flip_practice();
        }
        let rules = Rules { mode: self.mode, move_seconds: None, ..Rules::default() };
        if self.is_deployment() {
            let setup = Setup::new(rules, Seat::South, |_| library::all()[0].layout);
            return Practice { seat: Seat::South, table: Table::new(setup) };
        }
        let standing = Seat::ALL.into_iter().flat_map(|seat| {
            [(Rank::Flag, FLAG), (Rank::Lieutenant, RESERVE)]
                .map(|(rank, cell)| (seat, rank, Point::in_home(seat, cell)))
        });
        let listed = self.pieces.iter().map(|(seat, rank, at)| (*seat, *rank, at.parse().expect("a point")));
        let (setup, places) =
            Diagram { turn: Seat::South, pieces: standing.chain(listed).collect() }.stage(rules);
        Practice { seat: Seat::South, table: Table::staged(setup, places) }
    }
}
