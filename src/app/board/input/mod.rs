//! Turns clicks, drags and keys on the board into the requests that the screen's mode allows.

mod army;
mod gestures;
mod pointing;

pub use self::{
    army::{Army, check_placement, reach},
    gestures::Cursor,
    pointing::Pointed,
};
use siguo_rules::{Cell, Move};

use super::components::{add_board_message, init_board_resource};
use crate::app::prelude::*;

/// What the player may do on the board.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum InputMode {
    #[default]
    Off,
    /// Select and move any piece, and draw on the board.
    Analyse,
    /// Mark pieces, and move those of this seat.
    Move(Option<Seat>),
    /// Point at any place.
    Point,
    /// Rearrange this seat's home.
    Swap(Seat),
    /// Put a piece of this rank in the south home.
    Place(Rank),
}

/// What the player asks for. The rules allow it, as far as the view can tell.
#[derive(Message, Clone, Copy)]
pub enum BoardRequest {
    Move(Seat, Move),
    /// For when the seat's turn comes.
    Queue(Seat, Move),
    Point(Point),
    Swap(Cell, Cell),
    Place(Cell, Rank),
    /// A piece was dragged out of a home that is being arranged.
    Discard(Cell),
    Mark(Point),
    /// An arrow, or from a point to itself a circle.
    Draw(Move),
}

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<InputMode>(app);
    add_board_message::<BoardRequest>(app);
    app.add_plugins((gestures::plugin, pointing::plugin));
}
