//! What happened in a game, in words.

use super::{Describe, Language};
use crate::{
    rules::{Defeat, Ending, Event, Seat},
    tr,
};

/// How seats are named.
pub type SeatNames<'a> = &'a dyn Fn(Seat) -> String;

fn defeated(seat: String, cause: Defeat, language: Language) -> String {
    tr!(language, "event-defeated", seat = seat, cause = cause.describe(language))
}

impl Describe for Ending {
    fn describe(&self, language: Language) -> String {
        self.cause(language, &|seat| seat.describe(language))
    }
}

impl Ending {
    /// Why the game ended.
    pub fn cause(self, language: Language, name: SeatNames) -> String {
        match self {
            Self::Won { last, cause, .. } => defeated(name(last), cause, language),
            Self::AgreedDraw => tr!(language, "ending-agreed"),
            Self::QuietDraw => tr!(language, "ending-quiet"),
            Self::Void { leaver: Some(seat) } => tr!(language, "ending-escape", seat = name(seat)),
            Self::Void { leaver: None } => tr!(language, "ending-abandoned"),
        }
    }

    /// Who won, for someone with no side.
    pub fn verdict(self, language: Language) -> String {
        let winners: Vec<String> = self.winners().iter().map(|seat| seat.describe(language)).collect();
        match (self, winners.as_slice()) {
            (_, [one]) => tr!(language, "verdict-one", seat = one),
            (_, [one, other]) => tr!(language, "verdict-two", seat = one, partner = other),
            (Self::Void { .. }, _) => tr!(language, "verdict-void"),
            _ => tr!(language, "verdict-draw"),
        }
    }
}

impl Event {
    /// Whether a move list gives it a line beside the moves.
    pub fn is_remark(&self) -> bool {
        !matches!(self, Self::Moved { .. } | Self::Revealed(_) | Self::Settled(_) | Self::Ended(_))
    }

    pub fn remark(&self, language: Language, name: SeatNames) -> Option<String> {
        let by = |key, seat: Seat| tr!(language, key, seat = name(seat));
        Some(match *self {
            Self::FlagShown { seat, .. } => by("event-flag", seat),
            Self::TimedOut { seat } => by("event-timeout", seat),
            Self::Blocked { seat } => by("event-blocked", seat),
            Self::Defeated { seat, cause } => defeated(name(seat), cause, language),
            Self::DrawOffered { seat } => by("event-offer", seat),
            Self::DrawAccepted { seat } => by("event-accept", seat),
            Self::DrawRefused { seat } => by("event-refuse", seat),
            Self::DrawLapsed => tr!(language, "event-lapse"),
            Self::Moved { .. } | Self::Revealed(_) | Self::Settled(_) | Self::Ended(_) => return None,
        })
    }
}
