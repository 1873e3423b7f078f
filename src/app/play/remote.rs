//! A network table as a game's screen sees it: the same updates that a local table gives.

use std::rc::Rc;

use super::SeatCard;
use crate::{
    app::friends::{level_name, shown_name},
    host::{
        Update,
        guest::{Guest, Status},
    },
    language::{Describe, Language},
    net::Roster,
    rules::Seat,
    tr,
};

pub struct Remote {
    pub guest: Rc<Guest>,
    pub game: u64,
    /// Which telling of the game has been passed on, and how many of its events.
    passed: Option<(u32, usize)>,
    concluded: bool,
    /// As it was while this game ran.
    roster: Roster,
}

impl Remote {
    pub fn new(guest: Rc<Guest>, game: u64) -> Self {
        let roster = guest.mirror().roster.clone();
        Self { guest, game, passed: None, concluded: false, roster }
    }

    pub fn updates(&mut self) -> Vec<Update> {
        let mirror = self.guest.mirror();
        let Some(game) =
            mirror.game.as_ref().filter(|game| game.id == self.game && !game.view.events().is_empty())
        else {
            return Vec::new();
        };
        if mirror.roster.playing {
            // Whoever has left keeps their card.
            let mut gone = std::mem::replace(&mut self.roster, mirror.roster.clone()).members;
            gone.retain(|member| member.seat.is_some() && mirror.roster.member(member.id).is_none());
            self.roster.members.extend(gone);
        }
        let (events, mut updates) = (game.view.events(), vec![Update::Time(game.time)]);
        let first = match self.passed.replace((game.telling, events.len())) {
            Some((telling, passed)) if telling == game.telling => passed,
            _ => {
                updates.push(Update::Rewound);
                0
            }
        };
        updates.push(Update::Events(vec![(game.view.viewer(), events[first..].to_vec())]));
        let conclusion = game.conclusion.as_ref().filter(|_| !std::mem::replace(&mut self.concluded, true));
        updates.extend(conclusion.map(|conclusion| Update::Concluded(Box::new(conclusion.clone()))));
        updates
    }

    /// The table has gone on to another game, or has dropped this one.
    pub fn has_moved_on(&self) -> bool {
        let mirror = self.guest.mirror();
        mirror.game.as_ref().is_none_or(|game| game.id != self.game)
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.guest.mirror().status, Status::Over(_))
    }

    pub fn card(&self, seat: Seat, language: Language) -> SeatCard {
        let (name, title) = match (self.roster.seated(seat), &self.roster.computers[seat]) {
            (Some(member), _) => {
                let away = if self.roster.terms.stand_in { "net-stood-in" } else { "net-away" };
                let title =
                    if member.present { member.title.describe(language) } else { tr!(language, away) };
                (shown_name(&member.name, Some(seat), language), title)
            }
            (_, Some(word)) => (tr!(language, "card-computer"), level_name(word, language)),
            _ => (seat.describe(language), String::new()),
        };
        SeatCard { seat, name, title, to_move: false, time_left: None }
    }
}
