//! Why a file gives no game at all.

use siguo_language::{Describe, Language, tr};
use siguo_layouts::InvalidLayout;
use siguo_rules::{Cell, LayoutError, Seat};
use siguo_storage::{disk::DiskError, store::RonError};

use super::{
    limits::{ACTION_LIMIT, COMMENT_LIMIT},
    study::VARIATION_LIMIT,
};
use crate::study::DRAWING_LIMIT;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum ReadError {
    Disk(#[from] DiskError),
    Ron(#[from] RonError),
    Game(#[from] GameFileError),
    Empty,
    NotAReplay,
    NoneInFolder,
    IsALayout,
    Lianzhong,
    HeaderCut,
    Seats,
    PieceCode { seat: Seat, cell: Cell, code: u8 },
    Layout { seat: Seat, error: LayoutError },
}

impl Describe for ReadError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Disk(error) => error.describe(language),
            Self::Ron(error) => error.describe(language),
            Self::Game(error) => error.describe(language),
            Self::Empty => tr!(language, "file-empty"),
            Self::NotAReplay => tr!(language, "file-not-replay"),
            Self::NoneInFolder => tr!(language, "check-empty-folder"),
            Self::IsALayout => tr!(language, "file-is-layout"),
            Self::Lianzhong => tr!(language, "file-lianzhong"),
            Self::HeaderCut => tr!(language, "file-header-cut"),
            Self::Seats => tr!(language, "file-seats"),
            Self::PieceCode { seat, cell, code } => {
                let (seat, row, column) = (seat.describe(language), cell.row() + 1, cell.column() + 1);
                tr!(language, "file-piece-code", seat = seat, row = row, column = column, code = *code)
            }
            Self::Layout { seat, error } => {
                tr!(language, "file-layout", seat = seat.describe(language), cause = error.describe(language))
            }
        }
    }
}

/// What can be wrong in a game's file, though it is good RON.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum GameFileError {
    ClassicSeating,
    NoMoveTime,
    Shuffle,
    FirstSeat(Seat),
    NoLayout(Seat),
    NotSeated(Seat),
    Layout(Seat, Box<InvalidLayout>),
    Clock,
    Mark(Seat),
    TooManyActions,
    TooManyVariations,
    TooManyShapes,
    /// In the field of this name.
    TooManyEntries(&'static str),
    TextTooLong,
    /// These two leave the game readable up to that action, which is counted from 1.
    UnknownAction(usize),
    Time(usize),
}

impl Describe for GameFileError {
    fn describe(&self, language: Language) -> String {
        let about = |key, seat: &Seat| tr!(language, key, seat = seat.describe(language));
        match self {
            Self::ClassicSeating => tr!(language, "record-classic-seating"),
            Self::Shuffle => tr!(language, "flip-no-shuffle"),
            Self::NoMoveTime => tr!(language, "record-no-move-time"),
            Self::FirstSeat(seat) => about("record-first-seat", seat),
            Self::NoLayout(seat) => about("record-no-layout", seat),
            Self::NotSeated(seat) => about("record-not-seated", seat),
            Self::Layout(seat, invalid) => {
                tr!(
                    language,
                    "file-layout",
                    seat = seat.describe(language),
                    cause = invalid.describe(language)
                )
            }
            Self::Clock => tr!(language, "record-clock"),
            Self::Mark(seat) => about("record-mark", seat),
            Self::TooManyActions => tr!(language, "record-too-many-actions", limit = ACTION_LIMIT),
            Self::TooManyShapes => tr!(language, "drawing-full", limit = DRAWING_LIMIT),
            &Self::TooManyEntries(field) => {
                tr!(language, "record-too-many", field = field, limit = ACTION_LIMIT)
            }
            Self::TooManyVariations => tr!(language, "study-full", limit = VARIATION_LIMIT),
            Self::TextTooLong => tr!(language, "record-text-too-long", limit = COMMENT_LIMIT),
            Self::UnknownAction(number) => tr!(language, "record-unknown-action", number = number),
            Self::Time(number) => tr!(language, "record-time", number = number),
        }
    }
}
