//! Puzzles: positions from computers' games, whose answers a search proves. `tools/puzzles.rs` finds them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use siguo_ai::{
    evaluation::{Choices, Features},
    knowledge::{Beliefs, Deduction, Observer, RankSet},
    models::BUILT_IN,
    proof,
};
use siguo_rules::{
    BySeat, GameState, Layout, Move, Outcome, Point, Position, Rank, Seat, Setup, TableOptions, View,
    as_text, movement,
};
use siguo_table::Table;

use super::Practice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    FlagIn(u8),
    SavePartner,
    SaveOwnFlag,
    /// The enemy piece that stands there.
    Deduce(Point),
    /// With the ranks hidden, the one attack that is certain to win a prize.
    SureBlow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// The next two are raids too: one that removes a mine, and one that takes more than one piece.
    Raid,
    Mines,
    Teamwork,
    Defence,
    Partner,
    Deduction,
    Blow,
}

siguo_rules::enum_words!(Theme: Raid = "raid", Mines = "mines", Teamwork = "teamwork", Defence = "defence",
    Partner = "partner", Deduction = "deduction", Blow = "blow");
siguo_language::named_by_key!(Theme => "puzzle-theme");

/// Fewer legal moves than this could be tried one by one.
const LEAST_MOVES: usize = 8;
/// People would play some wrong move at least this often.
const LEAST_TEMPTATION: f32 = 0.2;

/// It stays with its puzzle wherever that is in the list, and is never given to another.
pub type PuzzleId = u32;

#[derive(Clone, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: PuzzleId,
    pub theme: Theme,
    /// From 1 to 3.
    pub difficulty: u8,
    pub task: Task,
    pub terms: TableOptions,
    pub first: Seat,
    pub layouts: BySeat<Option<Layout>>,
    /// The game up to the solver's turn.
    #[serde(with = "as_text")]
    pub moves: Vec<Move>,
}

pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../../assets/lessons/puzzles.ron")).expect("embedded puzzles parse")
    });
    &PUZZLES
}

/// The place of a day's puzzle, which is never of the easiest. None comes twice until all have come.
pub fn of_the_day(day: i32) -> usize {
    let mut order = Vec::from_iter((0..puzzles().len()).filter(|&place| puzzles()[place].difficulty > 1));
    fastrand::Rng::with_seed(1).shuffle(&mut order);
    order[day.rem_euclid(order.len() as i32) as usize]
}

impl Puzzle {
    pub fn practice(&self) -> Practice {
        let setup =
            Setup { rules: self.terms.rules(), first: self.first, layouts: self.layouts, shuffle: None };
        let mut practice = Practice { seat: self.first, table: Table::new(setup) };
        self.moves.iter().for_each(|&step| practice.play(step).expect("a puzzle's game is legal"));
        Practice { seat: practice.table.turn_state().turn, ..practice }
    }
}

impl Task {
    pub fn is_defence(self) -> bool {
        matches!(self, Self::SavePartner | Self::SaveOwnFlag)
    }

    /// Whether a legal move solves the task or keeps it solvable, after `made` of the solver's moves.
    pub fn is_right(self, view: &View, step: Move, made: u8) -> bool {
        match (self, Position::of_open_view(view)) {
            (Self::FlagIn(moves), Some(position)) => {
                made < moves && proof::is_winning(&position, step, moves - made)
            }
            (Self::SavePartner | Self::SaveOwnFlag, Some(position)) => proof::defends(&position, step),
            (Self::SureBlow, _) => view.piece_at(step.to).is_some() && spoiler(view, step).is_none(),
            _ => false,
        }
    }

    /// The moves that show a wrong one to fail, where the ranks are open.
    pub fn refutation(self, view: &View, step: Move, made: u8) -> Vec<Move> {
        let Some(position) = Position::of_open_view(view) else { return Vec::new() };
        let Self::FlagIn(moves) = self else { return proof::breakthrough(&position, step) };
        let next = Some(proof::after(&position, step)).filter(|next| !next.is_over());
        Vec::from_iter(
            next.and_then(|next| proof::toughest_answer(&next, view.turn_state().turn, moves - made - 1)),
        )
    }

    /// The seat whose flag is at stake, in a task of defence.
    fn defended(self, view: &View) -> Seat {
        let solver = view.turn_state().turn;
        if self == Self::SavePartner { solver.opposite() } else { solver }
    }

    /// For a task of moves with open ranks: its one answer and how often people would miss it, if the position bears the task out.
    pub fn prove(self, view: &View) -> Option<(Move, f32)> {
        let (position, seat) = (Position::of_open_view(view)?, view.turn_state().turn);
        let moves = movement::legal_moves(view, seat);
        let is_true = moves.len() >= LEAST_MOVES
            && match self {
                Self::FlagIn(moves) => !proof::wins_within(&position, seat, moves - 1),
                _ => proof::is_flag_at_stake(&position, self.defended(view)),
            };
        let mut answers = moves.into_iter().filter(|&step| is_true && self.is_right(view, step, 0));
        let answer = answers.next().filter(|_| answers.next().is_none())?;
        let observer = Observer::of(view);
        let beliefs = Beliefs::observed(view, &observer);
        let choices = Choices::new(&Features::of_view(view, seat, &beliefs, &observer.memory), true);
        let shares = choices.moves.iter().zip(choices.shares(&BUILT_IN.people, 1.0));
        let temptation = shares.filter(|&(&step, _)| step != answer).map(|(_, share)| share).sum();
        (temptation >= LEAST_TEMPTATION).then_some((answer, temptation))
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
        possible(view, point)?.only()
    }
}

fn possible(view: &View, point: Point) -> Option<RankSet> {
    Some(Deduction::new(view, &Observer::of(view).memory).possible(view.piece_at(point)?.id))
}

/// The attacks that the seat to move can make.
pub fn attacks(view: &View) -> Vec<Move> {
    let moves = movement::legal_moves(view, view.turn_state().turn).into_iter();
    moves.filter(|step| view.piece_at(step.to).is_some()).collect()
}

/// A rank that the target of an attack may have, and that would make it no sure blow.
pub fn spoiler(view: &View, attack: Move) -> Option<Rank> {
    let own = view.piece_at(attack.from)?.rank?;
    let is_prize = |rank| match own {
        Rank::Bomb => rank <= Rank::MajorGeneral,
        _ => rank <= Rank::Brigadier && Outcome::of(own, rank) == Outcome::AttackerWon,
    };
    possible(view, attack.to)?.iter().find(|&rank| !is_prize(rank))
}
