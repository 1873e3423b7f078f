//! What happened in a game, in words.

use siguo_rules::{Defeat, Ending, Event, Seat};

use super::{Describe, Language};
use crate::tr;

/// How seats are named.
pub type SeatNames<'a> = &'a dyn Fn(Seat) -> String;

fn defeated(seat: String, cause: Defeat, language: Language) -> String {
    tr!(language, "event-defeated", seat = seat, cause = cause.describe(language))
}

impl Describe for Ending {
    fn describe(&self, language: Language) -> String {
        language.cause(*self, &|seat| seat.describe(language))
    }
}

impl Language {
    /// Why a game ended.
    pub fn cause(self, ending: Ending, name: SeatNames) -> String {
        match ending {
            Ending::Won { last, cause, .. } => defeated(name(last), cause, self),
            Ending::AgreedDraw => tr!(self, "ending-agreed"),
            Ending::QuietDraw => tr!(self, "ending-quiet"),
            Ending::Deadlock => tr!(self, "ending-deadlock"),
            Ending::Void { leaver: Some(seat) } => tr!(self, "ending-escape", seat = name(seat)),
            Ending::Void { leaver: None } => tr!(self, "ending-abandoned"),
        }
    }

    /// Who won, for someone with no side.
    pub fn verdict(self, ending: Ending, name: SeatNames) -> String {
        let winners: Vec<String> = ending.winners().iter().map(name).collect();
        match (ending, winners.as_slice()) {
            (_, [one]) => tr!(self, "verdict-one", seat = one),
            (_, [one, other]) => tr!(self, "verdict-two", seat = one, partner = other),
            (Ending::Void { .. }, _) => tr!(self, "verdict-void"),
            _ => tr!(self, "verdict-draw"),
        }
    }

    /// An event's line in a list of moves, if it has one.
    pub fn remark(self, event: &Event, name: SeatNames) -> Option<String> {
        let by = |key, seat: Seat| tr!(self, key, seat = name(seat));
        Some(match *event {
            Event::FlagShown { seat, .. } => by("event-flag", seat),
            Event::TimedOut { seat } => by("event-timeout", seat),
            Event::Blocked { seat } => by("event-blocked", seat),
            Event::Defeated { seat, cause } => defeated(name(seat), cause, self),
            Event::DrawOffered { seat } => by("event-offer", seat),
            Event::DrawAccepted { seat } => by("event-accept", seat),
            Event::DrawRefused { seat } => by("event-refuse", seat),
            Event::DrawLapsed => tr!(self, "event-lapse"),
            Event::ColourTaken { seat, colour } => {
                tr!(self, "event-colour", seat = name(seat), colour = colour.describe(self))
            }
            Event::Moved { .. }
            | Event::Flipped { .. }
            | Event::Uncovered(_)
            | Event::Revealed(_)
            | Event::Settled(_)
            | Event::Ended(_) => return None,
        })
    }
}
