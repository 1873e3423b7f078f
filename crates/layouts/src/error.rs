//! Why a file gives no layout at all.

use std::path::Path;

use siguo_language::{Describe, Language, tr};
use siguo_storage::{disk::DiskError, has_extension, store::RonError};

use super::InvalidLayout;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum LayoutFileError {
    Disk(#[from] DiskError),
    Ron(#[from] RonError),
    /// A stored file holds a layout that cannot be played.
    InvalidLayout(Box<InvalidLayout>),
    NoLayout,
    /// It was read in this encoding, which may be the wrong one.
    NoLayoutIn(&'static str),
    TooManyBad {
        limit: usize,
    },
    NoneInFolder,
    IsAReplay,
    Document,
}

impl Describe for LayoutFileError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Disk(error) => error.describe(language),
            Self::Ron(error) => error.describe(language),
            Self::InvalidLayout(invalid) => invalid.describe(language),
            Self::NoLayout => tr!(language, "layout-none"),
            Self::NoLayoutIn(encoding) => tr!(language, "layout-none-in-encoding", encoding = *encoding),
            Self::TooManyBad { limit } => tr!(language, "layout-too-many-bad", limit = limit),
            Self::NoneInFolder => tr!(language, "layout-none-in-folder"),
            Self::IsAReplay => tr!(language, "layout-is-replay"),
            Self::Document => tr!(language, "layout-document"),
        }
    }
}

impl LayoutFileError {
    /// A folder also holds other things, which are at fault only if they are named as layouts.
    pub fn is_unrelated(&self, file: &Path) -> bool {
        match self {
            Self::IsAReplay | Self::Document => true,
            Self::NoLayout | Self::NoLayoutIn(_) | Self::Ron(_) => {
                !has_extension(file, &["jql", "jqs", "ron"])
            }
            Self::Disk(DiskError::TooLarge { .. }) => !has_extension(file, &["jql", "jqs", "ron", "txt"]),
            _ => false,
        }
    }
}
