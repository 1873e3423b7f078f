//! Games as we keep them.

pub mod action_line;
pub mod marks;

mod file;
mod game;
mod id;
mod reader;
mod result;
mod summary;
mod unfinished;

pub use file::{CallLine, GameFile, to_ron};
pub use game::{Game, Player, StoredError, Unfinished, tidy_name};
pub use id::GameId;
pub use reader::{Reading, parse, read, read_all};
pub use summary::{Fingerprint, Summary};

pub use super::{
    error::GameFileError,
    limits::{ACTION_LIMIT, COMMENT_LIMIT},
};
