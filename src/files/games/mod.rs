//! Games as we keep them.

pub mod action_line;
pub mod marks;

mod error;
mod file;
mod game;
mod id;
mod reader;
mod result;
mod summary;
mod unfinished;

pub use error::GameFault;
pub use file::to_ron;
pub use game::{Damage, Game, Player, Unfinished};
pub use id::GameId;
pub use reader::{ACTION_LIMIT, COMMENT_LIMIT, Reading, is_ron, parse, read, read_all};
pub use summary::{Fingerprint, Summary};
