//! Recorded games: our file, QQ's, the collection, playback, review and export.

pub mod digest;
pub mod dossier;
pub mod export;
pub mod games;
pub mod habits;
pub mod import;
pub mod qq;
pub mod review;
pub mod rewind;
pub mod settlement;
pub mod story;
pub mod study;

mod collection;
mod error;
mod limits;
mod line;
mod read;
mod timeline;

pub use collection::{Annotations, Collection, Imported};
pub use error::ReadError;
pub use limits::REPLAY_LIMIT_MIB;
pub use line::Line;
pub use read::{Replay, holds_replays, is_unrelated, parse_replay, read_replay};
pub use timeline::{Perspective, Timeline};
