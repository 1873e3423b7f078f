//! Files: those that players bring, and our own.

pub mod disk;
pub mod games;
pub mod layouts;
pub mod lock;
pub mod profile;
pub mod qq;
pub mod store;
pub mod text;

mod error;
mod id;
mod kind;
mod name;
mod replay;
mod walk;

pub use error::ReadError;
pub use id::is_listed;
pub use kind::FileKind;
pub use name::{acts_on_text, has_extension, plain_text, safe_file_name};
pub use replay::{REPLAY_LIMIT_MIB, Replay, holds_replays, is_bystander, parse_replay, read_replay};
pub use walk::{Listed, list_all, shown_name};
