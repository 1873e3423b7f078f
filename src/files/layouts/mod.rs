//! Layouts: those that players bring, and those that they keep here.

mod bad;
mod card;
mod error;
mod gather;
mod own;
mod reader;
mod saved_draft;
mod shelf;
mod shelf_id;
mod typed;

pub use bad::Bad;
pub(super) use bad::Cause;
pub use card::{Card, NAME_LIMIT, NOTES_LIMIT, to_ron};
pub use error::LayoutFileError;
pub use gather::{Gathered, gather, gather_text};
pub use reader::{Found, LIMIT_MIB, parse, read};
pub use saved_draft::SavedDraft;
pub use shelf::{Item, Shelf};
pub use shelf_id::ShelfId;
pub(super) use typed::read_rows;

pub use super::qq::layout::to_jql;
