//! The flip game's rules once more, slowly and plainly, on a grid of twelve rows and five columns.

use std::collections::BTreeMap;

use siguo_rules::{
    Cell, Point,
    Rank::{self, *},
    Seat,
    flip::{Colour, FlagTaker, Options, Tile},
};

/// Row and column. North's last row is 0.
pub type Square = (i8, i8);

pub fn point((row, column): Square) -> Point {
    match row {
        0..6 => Point::in_home(Seat::North, Cell::new(5 - row as usize, 4 - column as usize)),
        _ => Point::in_home(Seat::South, Cell::new(row as usize - 6, column as usize)),
    }
}

pub fn squares() -> impl Iterator<Item = Square> {
    (0..12).flat_map(|row| (0..5).map(move |column| (row, column)))
}

pub fn is_camp(square: Square) -> bool {
    matches!(square, (2 | 4 | 7 | 9, 1 | 3) | (3 | 8, 2))
}

fn is_road(a: Square, b: Square) -> bool {
    match ((a.0 - b.0).abs(), (a.1 - b.1).abs()) {
        (1, 0) => a.0 + b.0 != 11 || a.1 % 2 == 0,
        (0, 1) => true,
        (1, 1) => is_camp(a) || is_camp(b),
        _ => false,
    }
}

fn is_rail(a: Square, b: Square) -> bool {
    let is_station = |square| matches!(square, (1 | 5 | 6 | 10, 0..5) | (1..11, 0 | 4));
    is_station(a) && is_station(b) && is_road(a, b)
}

/// Each tile, and whether it is face up.
type Board = BTreeMap<Square, (Tile, bool)>;

pub struct Model {
    pub options: Options,
    pub board: Board,
    pub souths: Option<Colour>,
    pub last_flipped: Option<Colour>,
    pub turn: Seat,
    pub quiet: u32,
    /// Every position so far, with the seat to move.
    pub past: Vec<(Board, Seat)>,
}

impl Model {
    fn colour(&self) -> Option<Colour> {
        self.souths.map(|colour| if self.turn == Seat::South { colour } else { colour.other() })
    }

    fn has(&self, colour: Colour, rank: Rank) -> bool {
        self.board.values().any(|&(tile, _)| tile == Tile { colour, rank })
    }

    fn may_attack(&self, attacker: Tile, defender: Tile) -> bool {
        let soldiers =
            self.board.values().map(|(tile, _)| tile).filter(|tile| tile.colour == attacker.colour);
        let is_lowest = attacker.rank != Bomb
            && soldiers.filter_map(|tile| tile.rank.strength()).min() == attacker.rank.strength();
        match (attacker.rank, defender.rank) {
            (_, Flag) if self.has(defender.colour, Mine) => false,
            (rank, Flag) => match self.options.flag_taker {
                FlagTaker::Any => true,
                FlagTaker::Engineer => rank == Engineer,
                FlagTaker::Lowest => is_lowest,
            },
            (Bomb, _) | (_, Bomb) | (Engineer, Mine) => true,
            (_, Mine) => self.options.lowest_clears_mines && is_lowest,
            (own, other) => own.strength() >= other.strength(),
        }
    }

    fn reach(&self, from: Square, is_engineer: bool) -> Vec<Square> {
        let mut reached = Vec::from_iter(squares().filter(|&to| is_road(from, to)));
        let mut open = vec![from];
        let mut seen = vec![from];
        while let Some(at) = open.pop() {
            for to in
                squares().filter(|&to| is_rail(at, to) && (is_engineer || to.0 == from.0 || to.1 == from.1))
            {
                if !seen.contains(&to) {
                    seen.push(to);
                    reached.push(to);
                    open.extend((!self.board.contains_key(&to)).then_some(to));
                }
            }
        }
        reached.sort_unstable();
        reached.dedup();
        reached
    }

    /// A flip goes from its square to itself.
    pub fn moves(&self) -> Vec<(Square, Square)> {
        let mut moves = Vec::new();
        for (&from, &(tile, is_up)) in &self.board {
            if !is_up {
                moves.push((from, from));
            } else if Some(tile.colour) == self.colour() && ![Mine, Flag].contains(&tile.rank) {
                let may_enter = |to: &Square| match self.board.get(to) {
                    None => true,
                    Some(&(other, is_up)) => {
                        is_up && other.colour != tile.colour && !is_camp(*to) && self.may_attack(tile, other)
                    }
                };
                moves.extend(
                    self.reach(from, tile.rank == Engineer)
                        .into_iter()
                        .filter(may_enter)
                        .map(|to| (from, to)),
                );
            }
        }
        let is_fresh = |&(from, to): &(Square, Square)| {
            let mut next = Self { past: Vec::new(), board: self.board.clone(), ..*self };
            next.play(from, to);
            self.past.iter().rev().take(self.quiet as usize + 1).filter(|&seen| *seen == next.past[0]).count()
                < 2
        };
        let fresh = Vec::from_iter(moves.iter().copied().filter(is_fresh));
        if fresh.is_empty() { moves } else { fresh }
    }

    pub fn play(&mut self, from: Square, to: Square) {
        let (tile, _) = self.board.remove(&from).unwrap();
        let defender = self.board.remove(&to).map(|(defender, _)| defender.rank);
        self.quiet = if from == to || defender.is_some() { 0 } else { self.quiet + 1 };
        if from == to && self.souths.is_none() {
            if self.options.first_flip_decides || self.last_flipped == Some(tile.colour) {
                self.souths = Some(if self.turn == Seat::South { tile.colour } else { tile.colour.other() });
            }
            self.last_flipped = Some(tile.colour);
        }
        let survives = match (tile.rank, defender) {
            (_, None) | (Engineer, Some(Mine)) => true,
            (Bomb, _) | (_, Some(Bomb | Mine)) => false,
            (own, Some(other)) => own != other,
        };
        if survives {
            self.board.insert(to, (tile, true));
        }
        self.turn = self.turn.opposite();
        self.past.push((self.board.clone(), self.turn));
    }

    /// Once the game is over: South's score.
    pub fn result(&self) -> Option<f64> {
        let loss = Some(if self.turn == Seat::South { 0.0 } else { 1.0 });
        if self.colour().is_some_and(|colour| !self.has(colour, Flag)) || self.moves().is_empty() {
            return loss;
        }
        (self.quiet >= 70).then_some(0.5)
    }
}
