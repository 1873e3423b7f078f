//! What can be wrong in a game's file, though it is good RON.

use super::{ACTION_LIMIT, COMMENT_LIMIT};
use crate::{
    files::layouts::Bad,
    language::{Describe, Language},
    rules::Seat,
    tr,
};

#[derive(Debug)]
pub enum GameFault {
    ClassicSeating,
    NoMoveTime,
    FirstSeat(Seat),
    NoLayout(Seat),
    NotSeated(Seat),
    Layout(Seat, Box<Bad>),
    Clock,
    Mark(Seat),
    TooManyActions,
    TextTooLong,
    /// These two leave the game readable up to that action, which is counted from 1.
    UnknownAction(usize),
    Time(usize),
}

impl Describe for GameFault {
    fn describe(&self, language: Language) -> String {
        let about = |key, seat: &Seat| tr!(language, key, seat = seat.describe(language));
        match self {
            Self::ClassicSeating => tr!(language, "record-classic-seating"),
            Self::NoMoveTime => tr!(language, "record-no-move-time"),
            Self::FirstSeat(seat) => about("record-first-seat", seat),
            Self::NoLayout(seat) => about("record-no-layout", seat),
            Self::NotSeated(seat) => about("record-not-seated", seat),
            Self::Layout(seat, bad) => {
                tr!(language, "file-layout", seat = seat.describe(language), cause = bad.describe(language))
            }
            Self::Clock => tr!(language, "record-clock"),
            Self::Mark(seat) => about("record-mark", seat),
            Self::TooManyActions => tr!(language, "record-too-many-actions", limit = ACTION_LIMIT),
            Self::TextTooLong => tr!(language, "record-text-too-long", limit = COMMENT_LIMIT),
            Self::UnknownAction(number) => tr!(language, "record-unknown-action", number = number),
            Self::Time(number) => tr!(language, "record-time", number = number),
        }
    }
}
