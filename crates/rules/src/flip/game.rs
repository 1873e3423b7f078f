//! A flip game's position with as much of its past as the rule against repetition needs.

use super::{Illegal, Options, Position};
use crate::{Event, Move, MoveError, MoveList, Point, PointSet, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub position: Position,
    /// The keys of the positions since the last flip or fight, which no earlier one can be like.
    seen: Vec<u64>,
}

impl Game {
    pub fn new(options: Options) -> Self {
        Self { position: Position::new(options), seen: Vec::new() }
    }

    pub fn follow(&mut self, event: &Event) {
        let mover = match *event {
            Event::Flipped { seat, at, tile } => {
                self.position.turn_up(seat, at, tile);
                self.seen.clear();
                seat
            }
            Event::Moved { seat, step, outcome } if !step.is_flip() => {
                self.position.play(step);
                self.seen.retain(|_| outcome.is_none());
                seat
            }
            Event::TimedOut { seat } => seat,
            _ => return,
        };
        self.seen.extend(self.position.colour_of(mover.opposite()).map(|colour| self.position.key(colour)));
    }

    /// Every flip, and every move but one that brings a position about for the third time. That is legal only
    /// where nothing else is.
    pub fn legal_moves(&self, seat: Seat) -> MoveList {
        let mut moves: MoveList = self.position.face_down().iter().map(Move::flip).collect();
        let Some(colour) = self.position.colour_of(seat) else { return moves };
        let is_fresh = |&step: &Move| {
            let mut next = self.position;
            next.play(step);
            self.seen.iter().filter(|&&key| key == next.key(colour.other())).count() < 2
        };
        moves.extend(self.position.steps(colour).filter(is_fresh));
        if moves.is_empty() { self.position.steps(colour).collect() } else { moves }
    }

    pub fn check(&self, seat: Seat, step: Move) -> Result<(), MoveError> {
        self.position.check(seat, step)?;
        self.legal_moves(seat).contains(&step).then_some(()).ok_or(MoveError::Flip(Illegal::Repetition))
    }

    pub fn targets(&self, seat: Seat, from: Point) -> Result<PointSet, MoveError> {
        self.position.own_piece(seat, from)?;
        Ok(self.legal_moves(seat).into_iter().filter(|step| step.from == from).map(|step| step.to).collect())
    }
}
