//! Why a file gives no game at all.

use super::{disk::DiskFault, games::GameFault, store::RonFault};
use crate::{
    language::{Describe, Language},
    rules::{Cell, LayoutFault, Seat},
    tr,
};

#[derive(Debug)]
pub enum ReadError {
    Disk(DiskFault),
    Ron(RonFault),
    Game(GameFault),
    Empty,
    NotAReplay,
    NoneInFolder,
    IsALayout,
    Lianzhong,
    HeaderCut,
    Seats,
    PieceCode { seat: Seat, cell: Cell, code: u8 },
    Layout { seat: Seat, fault: LayoutFault },
}

impl From<DiskFault> for ReadError {
    fn from(fault: DiskFault) -> Self {
        Self::Disk(fault)
    }
}

impl From<GameFault> for ReadError {
    fn from(fault: GameFault) -> Self {
        Self::Game(fault)
    }
}

impl Describe for ReadError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Disk(fault) => fault.describe(language),
            Self::Ron(fault) => fault.describe(language),
            Self::Game(fault) => fault.describe(language),
            Self::Empty => tr!(language, "file-empty"),
            Self::NotAReplay => tr!(language, "file-not-replay"),
            Self::NoneInFolder => tr!(language, "check-empty-folder"),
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
