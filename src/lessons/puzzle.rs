//! Puzzles: positions from computers' games, whose answers a search proves. `tools/puzzles.rs` finds them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Practice, as_text};
use crate::{
    ai::{
        knowledge::{Deduction, Observer},
        proof,
    },
    rules::{BySeat, GameState, Layout, Move, Point, Position, Rank, Seat, Setup, TableOptions, View},
    table::Table,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    FlagIn(u8),
    SavePartner,
    /// The enemy piece that stands there.
    Deduce(Point),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Puzzle {
    pub task: Task,
    pub terms: TableOptions,
    pub first: Seat,
    pub layouts: BySeat<Option<Layout>>,
    /// The game up to the solver's turn.
    #[serde(with = "as_text")]
    pub moves: Vec<Move>,
}

/// The easiest first. Settings name a solved one by its place, so new ones go last.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../assets/lessons/puzzles.ron")).expect("embedded puzzles parse")
    });
    &PUZZLES
}

impl Puzzle {
    pub fn practice(&self) -> Practice {
        let setup = Setup { rules: self.terms.rules(), first: self.first, layouts: self.layouts };
        let mut practice = Practice { seat: self.first, table: Table::new(setup) };
        self.moves.iter().for_each(|&step| practice.play(step).expect("a puzzle's game is legal"));
        Practice { seat: practice.table.turn_state().turn, ..practice }
    }
}

impl Task {
    /// Whether a legal move solves the task or keeps it solvable, after `made` of the solver's moves.
    pub fn is_right(self, view: &View, step: Move, made: u8) -> bool {
        Position::of_open_view(view).is_some_and(|position| match self {
            Self::FlagIn(moves) => made < moves && proof::is_winning(&position, step, moves - made),
            Self::SavePartner => proof::saves_partner(&position, step),
            Self::Deduce(_) => false,
        })
    }

    /// The other side's move, if the task goes on.
    pub fn answer(self, view: &View, solver: Seat, made: u8) -> Option<Move> {
        let Self::FlagIn(moves) = self else { return None };
        let position = Position::of_open_view(view)
            .filter(|position| !position.is_over() && position.turn_state().turn != solver)?;
        proof::toughest_answer(&position, solver, moves - made)
    }

    /// The one rank that the solver's view leaves the piece.
    pub fn rank(self, view: &View) -> Option<Rank> {
        let Self::Deduce(point) = self else { return None };
        Deduction::new(view, &Observer::of(view).memory).possible(view.piece_at(point)?.id).only()
    }
}
