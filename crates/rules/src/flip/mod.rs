//! The flip game, 翻棋: both armies lie shuffled and face down, and a turn is a move or a flip.
//!
//! Nobody knows more than anyone else, so one public [`Game`] serves the referee, every view and the computer.
//! It follows the table's events, and [`movement`](crate::movement) asks it what is legal.

mod game;
mod position;
mod shuffle;

pub use game::Game;
pub use position::Position;
use serde::{Deserialize, Serialize};
pub use shuffle::Shuffle;

use crate::{Event, GameStateMut, Move, Point, Rank, Seat};

/// Holds the pieces that belong to neither player yet. Only south and north play, so the seat is free for that.
pub const NOBODY: Seat = Seat::West;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    Red,
    Yellow,
}

crate::enum_words!(Colour: Red = "red", Yellow = "yellow");

impl Colour {
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn other(self) -> Self {
        Self::ALL[1 - self.index()]
    }

    /// The seat whose pieces have this colour in the other games.
    pub const fn paint(self) -> Seat {
        [Seat::South, Seat::North][self.index()]
    }
}

/// What a piece shows when it is face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub colour: Colour,
    pub rank: Rank,
}

/// The rules in which programs differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Otherwise a colour goes to whoever flips it just after another of it was flipped.
    pub first_flip_decides: bool,
    /// Once a side's engineers are gone, its lowest soldier may attack a mine, and falls with it.
    pub lowest_clears_mines: bool,
    pub flag_taker: FlagTaker,
}

impl Options {
    pub const USUAL: Self =
        Self { first_flip_decides: false, lowest_clears_mines: false, flag_taker: FlagTaker::Any };

    pub fn is_usual(&self) -> bool {
        *self == Self::USUAL
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FlagTaker {
    #[default]
    Any,
    Engineer,
    /// Of the side's living soldiers, face up or down.
    Lowest,
}

crate::enum_words!(FlagTaker: Any = "any", Engineer = "engineer", Lowest = "lowest");

/// Why a move is illegal that the other games would allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Illegal {
    NotFaceDown,
    NoColour,
    FaceDown,
    Stronger,
    Mine,
    FlagGuarded,
    FlagTaker,
    Repetition,
}

crate::enum_words!(Illegal: NotFaceDown = "not_face_down", NoColour = "no_colour", FaceDown = "face_down",
    Stronger = "stronger", Mine = "mine", FlagGuarded = "flag_guarded", FlagTaker = "flag_taker",
    Repetition = "repetition");

/// Makes a legal flip. The referee knows the tile.
pub fn turn_up(game: &mut impl GameStateMut, seat: Seat, at: Point, tile: Tile) {
    let colour = |game: &_| crate::GameState::flip(game).and_then(|flip| flip.position.colour_of(seat));
    let had_colour = colour(&*game).is_some();
    let turn_state = game.turn_state_mut();
    turn_state.moves += 1;
    turn_state.quiet_moves = 0;
    game.report(Event::Moved { seat, step: Move::flip(at), outcome: None });
    game.report(Event::Flipped { seat, at, tile });
    if let Some(colour) = colour(&*game).filter(|_| !had_colour) {
        game.report(Event::ColourTaken { seat, colour });
    }
}
