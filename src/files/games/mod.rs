//! Games as we keep them.

mod game;

pub use game::{Damage, Game, Player, Unfinished};
