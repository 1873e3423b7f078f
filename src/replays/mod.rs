//! Recorded games: our file, QQ's, the collection, playback, review and export.

pub mod export;
pub mod games;
pub mod import;
pub mod qq;
pub mod review;
pub mod rewind;
pub mod settlement;

mod collection;
mod error;
mod limits;
mod read;
mod timeline;

pub use collection::{Annotations, Collection, Imported};
pub use error::ReadError;
pub use limits::REPLAY_LIMIT_MIB;
pub use read::{Replay, holds_replays, is_unrelated, parse_replay, read_replay};
pub use timeline::{Perspective, Timeline};
