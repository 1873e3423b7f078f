//! Positions written as text.

use siguo_rules::{
    BoardKind, Cell, GameState, Move, MoveError, PieceId, Point, PointSet, Position, Progress, Rank, Rules,
    Seat, Seating, movement,
};

const FLAG: Cell = Cell::new(5, 1);
const SPARE: Cell = Cell::new(5, 4);

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub fn points(text: &str) -> PointSet {
    text.split_whitespace().map(point).collect()
}

pub fn step(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn duel(board: BoardKind) -> Rules {
    Rules { board, seating: Seating::SouthNorth, ..Rules::default() }
}

pub fn scene(text: &str) -> Position {
    scene_under(Rules::default(), text)
}

/// `"south: major g6, mine g2; west only: captain f7"`, with south to move.
///
/// Each seat also has its flag (h1, a10, j17, q8) and, unless marked `only`, a spare lieutenant
/// in its back right corner (k1, a7, g17, q11), so that nobody is defeated by accident.
pub fn scene_under(rules: Rules, text: &str) -> Position {
    let clauses: Vec<_> = text.split(';').filter_map(|clause| clause.trim().split_once(':')).collect();
    let mut pieces = Vec::new();
    for seat in rules.seats().iter() {
        let (head, list) =
            clauses.iter().find(|(head, _)| head.starts_with(seat.word())).unwrap_or(&("", ""));
        let mut army = vec![(Rank::Flag, Point::in_home(seat, FLAG))];
        if !head.ends_with("only") {
            army.push((Rank::Lieutenant, Point::in_home(seat, SPARE)));
        }
        let written = list.split(',').filter_map(|piece| piece.trim().split_once(' '));
        army.extend(written.map(|(rank, at)| (rank.parse().unwrap(), point(at))));
        pieces.extend(PieceId::army(seat).zip(army).map(|(id, (rank, at))| (id, rank, at)));
    }
    Position::new(rules, Progress::starting_with(Seat::South), pieces)
}

pub trait Scene: Sized {
    fn verdict(&self, step: &str) -> Result<(), MoveError>;
    fn targets(&self, from: &str) -> PointSet;
    fn after(self, step: &str) -> Self;
    /// The next seats to move each step their spare piece out or back.
    fn after_idle_turns(self, turns: usize) -> Self;
}

impl Scene for Position {
    fn verdict(&self, text: &str) -> Result<(), MoveError> {
        movement::check(self, self.turn_state().turn, step(text))
    }

    fn targets(&self, from: &str) -> PointSet {
        movement::targets(self, self.turn_state().turn, point(from)).unwrap()
    }

    fn after(mut self, text: &str) -> Self {
        assert_eq!(self.verdict(text), Ok(()), "{text}");
        self.play(step(text));
        self
    }

    fn after_idle_turns(self, turns: usize) -> Self {
        (0..turns).fold(self, |position, _| {
            let [back, out] =
                [SPARE, Cell::new(4, 4)].map(|cell| Point::in_home(position.turn_state().turn, cell));
            let (from, to) = if position.rank_at(back).is_some() { (back, out) } else { (out, back) };
            position.after(&format!("{from}-{to}"))
        })
    }
}
