//! Layouts: making them, judging them, reading those that players bring, and keeping them.

pub mod advice;
pub mod home;
pub mod library;
pub mod placement;

pub mod qq;

mod binary;
mod error;
mod gather;
mod generate;
mod id;
mod invalid;
mod reader;
mod ron_file;
mod saved_draft;
mod saved_layout;
mod store;
mod typed;

pub use binary::to_jql;
pub use error::LayoutFileError;
pub use gather::{Gathered, gather, gather_text};
pub use generate::{Form, Style, deploy, fill, fill_in_forms, has_form};
pub use id::LayoutId;
pub use invalid::InvalidLayout;
pub use reader::{LIMIT_MIB, parse, read};
pub use ron_file::{is_layout_ron, to_ron};
pub use saved_draft::SavedDraft;
pub use saved_layout::{Found, LabScore, NAME_LIMIT, NOTES_LIMIT, SavedLayout};
pub use store::{Item, LayoutStore};
pub use typed::read_rows;
