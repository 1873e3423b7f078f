//! Why a file gives no layout at all.

use super::Bad;
use crate::{
    files::{disk::DiskFault, store::RonFault},
    language::{Describe, Language},
    tr,
};

#[derive(Debug)]
pub enum LayoutFileError {
    Disk(DiskFault),
    Ron(RonFault),
    /// A file on the shelf holds a layout that cannot be played.
    Bad(Box<Bad>),
    NoLayout,
    TooManyBad {
        limit: usize,
    },
    NoneInFolder,
    IsAReplay,
    Lianzhong,
}

impl From<DiskFault> for LayoutFileError {
    fn from(fault: DiskFault) -> Self {
        Self::Disk(fault)
    }
}

impl From<RonFault> for LayoutFileError {
    fn from(fault: RonFault) -> Self {
        Self::Ron(fault)
    }
}

impl Describe for LayoutFileError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Disk(fault) => fault.describe(language),
            Self::Ron(fault) => fault.describe(language),
            Self::Bad(bad) => bad.describe(language),
            Self::NoLayout => tr!(language, "layout-none"),
            Self::TooManyBad { limit } => tr!(language, "layout-too-many-bad", limit = limit),
            Self::NoneInFolder => tr!(language, "layout-none-in-folder"),
            Self::IsAReplay => tr!(language, "layout-is-replay"),
            Self::Lianzhong => tr!(language, "layout-lianzhong"),
        }
    }
}
