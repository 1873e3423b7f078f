//! Files: those that players bring, and our own.

pub mod qq;

mod error;
mod kind;
mod replay;

pub use error::ReadError;
pub use kind::FileKind;
pub use replay::{REPLAY_LIMIT_MIB, parse_replay, read_replay};

pub mod disk;
pub mod store;
pub mod text;
