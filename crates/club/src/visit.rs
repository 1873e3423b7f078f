//! One connection to a club. It says who the guest is, and passes what is meant for a table on to that.

use std::{net::IpAddr, sync::Arc};

use siguo_language::Language;
use siguo_protocol::{
    Denial, Entrance, Goal, Request, ServerMessage, Ticket,
    club::{ClubMessage, Deed, GameKind, PersonId},
};
use siguo_rules::{Millis, Rank};
use siguo_session::{Connection, Link, Room, TicketHash, limits::Rate, secret};

use crate::{
    Club,
    club::State,
    database::Member,
    error::{ClubError, Result},
    hall::Guest,
    names,
};

/// Of names and codes tried from one address. It lets a whole club join from one Wi-Fi in an evening.
const NEWCOMERS: Rate = Rate { burst: 40, each: Millis::from_seconds(120) };

pub struct Visit {
    club: Arc<Club>,
    connection: Connection,
    origin: Option<IpAddr>,
    caller: Option<Caller>,
}

/// The member whose connection it is.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    pub id: PersonId,
    pub secret: Ticket,
    pub language: Language,
    /// They are shown replays as web pages.
    pub is_browser: bool,
}

impl Visit {
    /// `origin` is `None` for a guest who comes through a relay.
    pub fn new(club: Arc<Club>, link: Link, origin: Option<IpAddr>) -> Self {
        Self { connection: Connection::new(club.registry.clone(), link), club, origin, caller: None }
    }

    /// A member may stay as long as they like, and so may anyone at a table.
    pub fn may_stay(&self) -> bool {
        self.caller.is_some() || self.connection.is_at_table()
    }

    pub fn answer(&self, message: ServerMessage) {
        self.connection.answer(message);
    }

    /// An error is a reason to end the connection.
    pub fn receive(&mut self, request: Request) -> std::result::Result<(), Denial> {
        let answer = match request {
            Request::Club { ref deed, ref text } => {
                self.connection.charge(&request)?;
                self.check_standing()?;
                self.club_deed(deed.clone(), text)
            }
            Request::Enter(entrance) if !self.connection.is_at_table() => match self.vouch(entrance) {
                Ok(entrance) => {
                    self.connection.receive(Request::Enter(entrance))?;
                    self.connection.update_table(Room::start_recording);
                    return Ok(());
                }
                Err(error) => self.connection.charge(&Request::List).map(|()| Err(error))?,
            },
            // The club keeps the titles.
            Request::Title { .. } => return self.connection.charge(&request),
            Request::Say { .. } | Request::Phrase { .. }
                if self.check_standing()?.is_some_and(|member| member.is_muted) =>
            {
                self.connection.charge(&request)?;
                Err(Denial::Muted.into())
            }
            Request::Ready { .. } => {
                return self.check_standing().and_then(|_| self.connection.receive(request));
            }
            _ => return self.connection.receive(request),
        };
        self.answer(answer.unwrap_or_else(|error| ServerMessage::Denied { reason: error.into_denial() }));
        Ok(())
    }

    /// An error if the member has been banned or removed meanwhile, or given another secret.
    fn check_standing(&self) -> std::result::Result<Option<Member>, Denial> {
        let Some(caller) = self.caller else { return Ok(None) };
        let member = self.club.lock().guest(caller.id)?.member.clone();
        match member.ticket == Some(TicketHash::of(caller.secret)) {
            _ if member.is_banned => Err(Denial::Banned),
            true => Ok(Some(member)),
            false => Err(Denial::NoLongerMember),
        }
    }

    fn club_deed(&mut self, deed: Deed, text: &str) -> Result<ServerMessage> {
        if deed == Deed::Invite {
            let (table, rules) =
                self.connection.update_table(|room| room.place()).ok_or(Denial::NotAllowed)?;
            self.club.lock().call_to_table(
                self.caller.ok_or(Denial::NotMember)?.id,
                text,
                table,
                GameKind::of(&rules),
            )?;
            return Ok(ServerMessage::Club(ClubMessage::Done));
        }
        let Deed::Hello { secret, language, computer } = deed else {
            return self.club.lock().act(self.caller.ok_or(Denial::NotMember)?, deed, text);
        };
        let club = self.club.clone();
        let mut state = club.lock();
        Ok(ServerMessage::Club(match self.recognise(&mut state, secret, text, computer) {
            Ok(Some((member, secret))) => {
                self.check_in(&mut state, member, secret, language);
                ClubMessage::Welcome { club: state.name(), secret }
            }
            Ok(None) => {
                ClubMessage::Stranger { reason: state.charter.is_closed.then_some(Denial::ClubClosed) }
            }
            Err(error) => ClubMessage::Stranger { reason: Some(error.into_denial()) },
        }))
    }

    /// By a code, by the secret, or as a newcomer. With the secret that is theirs.
    fn recognise(
        &self,
        state: &mut State,
        secret: Ticket,
        text: &str,
        is_computer: bool,
    ) -> Result<Option<(Member, Ticket)>> {
        let known = state.database.holder(&TicketHash::of(secret))?;
        let code = names::read_code(text);
        if code.is_some() || known.is_none() && !text.trim().is_empty() {
            let now = state.now();
            let is_local = self.origin.is_some_and(|origin| origin.is_loopback());
            let is_allowed =
                is_local || state.newcomers.entry(self.origin).or_default().spend(NEWCOMERS, now);
            is_allowed.then_some(()).ok_or(Denial::TooManyNewcomers)?;
        }
        let (member, secret) = match (code, known) {
            (Some(code), _) => redeem(state, code)?,
            (None, Some(member)) => (member, secret),
            (None, None) if text.trim().is_empty() => return Ok(None),
            (None, None) => (state.database.admit(secret, text, is_computer)?, secret),
        };
        if member.is_banned { Err(Denial::Banned.into()) } else { Ok(Some((member, secret))) }
    }

    fn check_in(&mut self, state: &mut State, member: Member, secret: Ticket, language: Language) {
        let id = member.id;
        let guest = state.hall.guests.entry(id).or_insert_with(|| Guest::new(member.clone()));
        (guest.member, guest.devices) = (member, guest.devices + 1);
        let earlier =
            self.caller.replace(Caller { id, secret, language, is_browser: self.connection.is_narrated() });
        earlier.into_iter().for_each(|earlier| check_out(state, earlier.id));
    }

    /// A member enters under the club's name and title for them. A visitor has no title, nor a name like a member's.
    fn vouch(&mut self, entrance: Entrance) -> Result<Entrance> {
        let club = self.club.clone();
        let mut state = club.lock();
        let ticket = TicketHash::of(entrance.ticket);
        let Some(member) = state.database.holder(&ticket)? else {
            let is_returning = matches!(entrance.goal, Goal::Table(table) if state.registry.update(table, |room| room.knows(&ticket)) != Some(false));
            if state.charter.is_closed && !is_returning {
                return Err(Denial::ClubClosed.into());
            }
            let name =
                if state.database.named(&entrance.name)?.is_some() { String::new() } else { entrance.name };
            return Ok(Entrance { name, title: Some(Rank::Engineer), ..entrance });
        };
        if member.is_banned {
            return Err(ClubError::Denied(Denial::Banned));
        }
        state.stop_seeking(member.id);
        let vouched = Entrance { name: member.name.clone(), title: Some(member.title()), ..entrance };
        if self.caller.is_none() {
            self.check_in(&mut state, member, vouched.ticket, Language::En);
        }
        Ok(vouched)
    }
}

/// A code from the member's other device gives their secret, and one from the organiser a new one.
fn redeem(state: &mut State, code: Ticket) -> Result<(Member, Ticket)> {
    let linked = state.codes.extract_if(.., |_, (known, ..)| *known == code).next();
    let Some((_, (_, secret, _))) = linked else {
        let secret = secret::ticket();
        return Ok((state.database.redeem(code, secret)?, secret));
    };
    Ok((state.database.holder(&TicketHash::of(secret))?.ok_or(Denial::BadCode)?, secret))
}

fn check_out(state: &mut State, id: PersonId) {
    let Ok(guest) = state.guest(id) else { return };
    guest.devices -= 1;
    if guest.devices == 0 {
        state.hall.guests.remove(&id);
        state.stop_seeking(id);
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.caller.into_iter().for_each(|caller| check_out(&mut self.club.lock(), caller.id));
    }
}
