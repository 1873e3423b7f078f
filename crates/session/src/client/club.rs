//! A client in a club's hall.

use std::sync::Arc;

use siguo_protocol::{
    Denial, Goal, Request,
    club::{ClubMessage, Deed, Hall, Page},
};
use siguo_rules::Millis;
use siguo_storage::plain_text;

use super::{
    core::ClientCore,
    state::{ConnectionError, Notice, Status},
};
use crate::limits;

/// Bounds on how long a club may have its members wait between two looks at the hall.
const WAITS: [u64; 2] = [500, 30_000];

#[derive(Clone, Default)]
pub struct ClubState {
    /// `None` until the club has shown it, which it does only to a member.
    pub hall: Option<Arc<Hall>>,
    pub is_stranger: bool,
    /// The one that was asked for last, until a deed has led back to the hall.
    pub page: Option<Arc<Page>>,
    search: String,
    /// The player has gone back to the hall, so a page that is still on its way is dropped.
    is_in_hall: bool,
}

impl ClientCore {
    /// Returns whether a hello was sent. `text` is a name or a code.
    pub(super) fn greet(&mut self, text: Option<String>) -> bool {
        let Some(secret) = self.membership.club_secret else { return false };
        let (language, is_computer) = (self.config.language, !self.config.is_person);
        // Whoever is on the way to a table is not held up by a form.
        let usual = (is_computer || self.goal.is_some()).then(|| self.config.name.clone());
        let text = text.or(usual).unwrap_or_default();
        self.send(Request::Club { deed: Deed::Hello { secret, language, computer: is_computer }, text });
        true
    }

    pub(super) fn ask_club(&mut self, deed: Deed, text: String) {
        let Some(club) = &mut self.state.club else { return };
        club.is_in_hall = deed == Deed::Hall;
        match deed {
            Deed::Hello { .. } => {
                self.greet(Some(text));
                return;
            }
            Deed::Hall => (club.search, club.page) = (text.clone(), None),
            // Or a fresh copy of the page that is being left could follow the answer.
            Deed::Open { .. } => club.page.iter_mut().for_each(|page| Arc::make_mut(page).again = None),
            _ => {}
        }
        self.send(Request::Club { deed, text });
    }

    pub(super) fn look_at_hall(&mut self) {
        let Some(club) = self.state.club.as_ref().filter(|_| self.membership.table.is_none()) else { return };
        let again = club
            .page
            .as_ref()
            .and_then(|page| page.again.clone())
            .filter(|deed| matches!(deed, Deed::Open { .. }));
        self.send(Request::Club { deed: Deed::Hall, text: club.search.clone() });
        again.into_iter().for_each(|deed| self.send(Request::club(deed)));
    }

    pub(super) fn hear_club(&mut self, message: ClubMessage) -> Result<(), ConnectionError> {
        let is_computer = !self.config.is_person;
        let is_on_its_way = self.membership.table.is_some() || self.entering.is_some();
        match message {
            ClubMessage::NoClub if !is_on_its_way => {
                self.state.club = None;
                self.go_to(self.goal);
            }
            ClubMessage::Stranger { reason: Some(reason @ (Denial::Banned | Denial::ClubClosed)) }
                if !is_on_its_way && (is_computer || self.goal.is_some()) =>
            {
                return Err(ConnectionError::Denied(reason));
            }
            ClubMessage::Stranger { reason } if !is_on_its_way => match (self.goal, reason) {
                (_, Some(reason)) if is_computer => return Err(ConnectionError::Denied(reason)),
                (Some(goal), _) => self.go_to(Some(goal)),
                (None, _) => {
                    self.state.club.get_or_insert_default().is_stranger = true;
                    self.state.status = Status::Lobby;
                    reason.into_iter().for_each(|reason| self.notify(Notice::Denied(reason)));
                }
            },
            ClubMessage::Welcome { club, secret } => {
                self.membership.club_secret = Some(secret);
                self.state.club.get_or_insert_default().is_stranger = false;
                if let Err(error) =
                    self.transport.remember_club(&plain_text(&club, limits::CLUB_NAME), secret)
                {
                    self.warn(&error);
                }
                if !is_on_its_way {
                    self.membership.ticket = secret;
                    self.go_to(self.goal);
                }
            }
            ClubMessage::Hall(hall) if self.membership.table.is_none() => self.show_hall(*hall),
            ClubMessage::Page(page) => {
                let club = self.state.club.get_or_insert_default();
                club.page = (!club.is_in_hall).then(|| Arc::new(page));
            }
            ClubMessage::Done => {
                self.state.club.get_or_insert_default().page = None;
                self.look_at_hall();
            }
            _ => {}
        }
        Ok(())
    }

    fn show_hall(&mut self, mut hall: Hall) {
        hall.tables.truncate(limits::TABLES);
        hall.people.truncate(limits::TABLES);
        hall.chat.truncate(limits::CHAT_KEPT);
        self.look_at = Some(self.config.clock.now() + Millis(hall.wait.clamp(WAITS[0], WAITS[1])));
        self.state.status = Status::Lobby;
        if let Some(table) = hall.go.filter(|_| self.entering.is_none()) {
            self.go_to(Some(Goal::Table(table)));
        }
        self.state.club.get_or_insert_default().hall = Some(Arc::new(hall));
    }
}
