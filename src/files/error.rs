//! Why a file gives no game at all.

use std::io;

use super::REPLAY_LIMIT_MIB;
use crate::{
    language::{Describe, Language},
    rules::{Cell, LayoutFault, Seat},
    tr,
};

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    Empty,
    TooLarge,
    NotAReplay,
    IsALayout,
    Lianzhong,
    HeaderCut,
    Seats,
    PieceCode { seat: Seat, cell: Cell, code: u8 },
    Layout { seat: Seat, fault: LayoutFault },
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Describe for ReadError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Io(error) => match error.kind() {
                io::ErrorKind::NotFound => tr!(language, "file-missing"),
                io::ErrorKind::PermissionDenied => tr!(language, "file-forbidden"),
                _ => tr!(language, "file-unreadable", cause = error.to_string()),
            },
            Self::Empty => tr!(language, "file-empty"),
            Self::TooLarge => tr!(language, "file-too-large", limit = REPLAY_LIMIT_MIB),
            Self::NotAReplay => tr!(language, "file-not-replay"),
            Self::IsALayout => tr!(language, "file-is-layout"),
            Self::Lianzhong => tr!(language, "file-lianzhong"),
            Self::HeaderCut => tr!(language, "file-header-cut"),
            Self::Seats => tr!(language, "file-seats"),
            Self::PieceCode { seat, cell, code } => tr!(
                language,
                "file-piece-code",
                seat = seat.describe(language),
                row = cell.row() + 1,
                column = cell.column() + 1,
                code = *code
            ),
            Self::Layout { seat, fault } => {
                tr!(language, "file-layout", seat = seat.describe(language), cause = fault.describe(language))
            }
        }
    }
}
