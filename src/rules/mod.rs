//! The game itself, with no engine behind it. Each rule is a function over [`Field`] or [`Game`],
//! which both the referee's entities and the search [`Position`] implement.

pub mod combat;
pub mod defeat;
pub mod draw;
pub mod movement;
pub mod turn;

mod action;
mod board;
mod draft;
mod event;
mod game;
mod layout;
mod mark;
mod notation;
mod piece;
mod plausible;
mod point;
mod point_set;
mod position;
mod progress;
mod rank;
mod route;
mod rule_set;
mod seat;
mod shadows;
mod terms;
mod time;
mod view;

pub use action::{Action, Entry, Record, Refusal, Ruling, Setup};
pub use board::{Board, BoardKind, Edge, Track};
pub use combat::Outcome;
pub use defeat::{Defeat, Ending};
pub use draft::Draft;
pub use event::{Event, Viewer};
pub use game::{Field, Game, Occupancy};
pub use layout::{Layout, LayoutFault};
pub use mark::{Mark, Marks};
pub use movement::{Move, MoveFault, MoveList};
pub use notation::{CAMP_SIGN, UnknownWord};
pub use piece::PieceId;
pub use point::{Cell, Point, PointKind};
pub use point_set::PointSet;
pub use position::Position;
pub use progress::{Flow, Progress, Status};
pub use rank::Rank;
pub use route::route;
pub use rule_set::{BlockedRule, Direction, Mode, RuleSet, Rules, Seating, SurrenderLock};
pub use seat::{BySeat, Seat, SeatSet};
pub use terms::Terms;
pub use time::Millis;
pub use view::{Fate, Played, SeenPiece, View};
