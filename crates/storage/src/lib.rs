//! Reading and writing files safely: limits, locks, atomic saves, and our own data folder.

pub mod checksum;
pub mod disk;
pub mod id;
pub mod lock;
pub mod store;
pub mod text;
pub mod walk;

mod format;
mod kind;
mod name;
mod report;
mod salvage;

pub use id::is_listed;
pub use kind::{FileKind, is_game_ron};
pub use name::{acts_on_text, has_extension, plain_text, safe_file_name};
pub use report::DamageReport;
pub use salvage::salvage;
pub use walk::{Listed, list_all, shown_name};
