//! What a member can ask of the club.

use siguo_language::{Describe, Language};
use siguo_protocol::{
    Denial, ServerMessage, TableId,
    club::{ClubMessage, Deed, GameKind, Order, PageName, PersonId},
};
use siguo_replays::export;
use siguo_rules::Millis;
use siguo_session::secret;

use crate::{
    club::State, error::Result, fixtures::Sitter, hall::Invitation, names, pages::Reader, visit::Caller,
};

const CODE_LASTS: Millis = Millis::from_seconds(300);

impl State {
    pub fn act(&mut self, caller: Caller, deed: Deed, text: &str) -> Result<ServerMessage> {
        let Caller { id: me, language, .. } = caller;
        let is_accepted = self.accepts(me, &deed);
        match deed {
            Deed::Hall => {
                return Ok(ServerMessage::Club(ClubMessage::Hall(Box::new(
                    self.look_at_hall(me, text, language)?,
                ))));
            }
            Deed::Open { page } => return self.page(caller, page, text),
            Deed::Order { order } => return self.order(caller, order, text),
            Deed::Replay { game } => return self.replay(caller, game),
            Deed::Standings { tournament } => {
                let text = self.database.tournament(tournament)?.to_csv(&self.database, language)?;
                return Ok(ServerMessage::File { name: format!("standings-{tournament}.csv"), text });
            }
            Deed::LinkDevice => {
                let code = names::new_code(5);
                self.codes.insert(
                    me,
                    (names::read_code(&code).expect("it is a code"), caller.secret, self.now() + CODE_LASTS),
                );
                return Ok(self.reader(caller)?.code("device", code));
            }
            Deed::Say => {
                self.say(me, text)?;
                return self.act(caller, Deed::Hall, "");
            }
            Deed::Go { table } => self.send(me, table),
            Deed::Challenge { person, kind } => self.challenge(me, person, kind, is_accepted)?,
            Deed::Decline { person } => {
                self.guest(me)?.invitations.retain(|invitation| invitation.from != person)
            }
            Deed::Seek { kind, partner: Some(_) } if kind.is_duel() => return Err(Denial::NotAllowed.into()),
            Deed::Seek { kind, partner: Some(partner) } if !is_accepted => {
                let deed = Deed::Seek { kind, partner: Some(me) };
                self.invite(
                    partner,
                    Invitation {
                        from: me,
                        deed,
                        key: "note-partner",
                        subject: both_names(kind),
                        since: self.now(),
                    },
                )?;
            }
            Deed::Seek { kind, partner } => self.seek(partner.into_iter().chain([me]).collect(), kind)?,
            Deed::StopSeeking => self.stop_seeking(me),
            Deed::TakeComputers => self.take_computers(me)?,
            Deed::Enlist { tournament, partner: Some(partner) } if !is_accepted => {
                let (name, deed) = (
                    self.database.tournament(tournament)?.name,
                    Deed::Enlist { tournament, partner: Some(me) },
                );
                self.invite(
                    partner,
                    Invitation {
                        from: me,
                        deed,
                        key: "note-enlist",
                        subject: [name.clone(), name],
                        since: self.now(),
                    },
                )?;
            }
            Deed::Enlist { tournament, partner } => {
                self.database.change_tournament(tournament, |it| {
                    it.enlist(partner.into_iter().chain([me]).collect())
                })?;
                return self.page(caller, PageName::Tournament { tournament }, "");
            }
            Deed::Withdraw { tournament, person } => {
                person.filter(|&person| person != me).map_or(Ok(()), |_| self.check_organiser(me))?;
                self.database.withdraw(tournament, person.unwrap_or(me))?;
                return self.page(caller, PageName::Tournament { tournament }, "");
            }
            Deed::Forget => self.forget(me)?,
            Deed::Hello { .. } | Deed::Invite | Deed::Unknown => return Err(Denial::UnknownRequest.into()),
        }
        Ok(ServerMessage::Club(ClubMessage::Done))
    }

    fn reader(&self, caller: Caller) -> Result<Reader<'_>> {
        Ok(Reader { club: self, me: self.database.member(caller.id)?, language: caller.language })
    }

    fn page(&self, caller: Caller, page: PageName, text: &str) -> Result<ServerMessage> {
        Ok(ServerMessage::Club(ClubMessage::Page(self.reader(caller)?.page(page, text)?)))
    }

    fn check_organiser(&self, me: PersonId) -> Result<()> {
        Ok(self.database.member(me)?.is_organiser.then_some(()).ok_or(Denial::NotOrganiser)?)
    }

    fn forget(&mut self, person: PersonId) -> Result<()> {
        self.database.forget(person)?;
        self.refresh()
    }

    /// The answer is the page that shows what has come of it.
    fn order(&mut self, caller: Caller, order: Order, text: &str) -> Result<ServerMessage> {
        self.check_organiser(caller.id)?;
        let made = self.database.carry_out(order, text)?;
        self.refresh()?;
        let page = match order {
            Order::Restore { .. } => {
                return Ok(self.reader(caller)?.code("restore", made.unwrap_or_default()));
            }
            Order::Mute { person, .. } | Order::Ban { person, .. } | Order::Appoint { person, .. } => {
                PageName::Member { person, before: None }
            }
            Order::Remove { .. } => PageName::Members,
            Order::Close { .. } | Order::QqRules { .. } | Order::Rename | Order::Announce => {
                PageName::Settings
            }
            Order::Found { .. } => PageName::Tournaments,
            Order::Start { tournament } | Order::Decide { tournament, .. } => {
                PageName::Tournament { tournament }
            }
        };
        self.page(caller, page, "")
    }

    fn replay(&self, caller: Caller, id: i64) -> Result<ServerMessage> {
        let entry = Some(self.database.game(id)?)
            .filter(|entry| entry.is_open_to(caller.id))
            .ok_or(Denial::Private)?;
        let game = self.database.replay(&entry)?;
        let (text, extension) = export::to_page_or_ron(&game, caller.is_browser.then_some(caller.language));
        Ok(ServerMessage::File { name: format!("siguo-club-{id}.{extension}"), text })
    }

    /// The duel's table opens once the other has accepted.
    fn challenge(&mut self, me: PersonId, person: PersonId, kind: GameKind, is_accepted: bool) -> Result<()> {
        kind.is_duel().then_some(()).ok_or(Denial::NotAllowed)?;
        if is_accepted {
            return self.open_fixture(
                TableId(secret::number()),
                kind,
                &[person, me].map(|id| vec![Sitter::Member(id)]),
                false,
            );
        }
        let deed = Deed::Challenge { person: me, kind };
        Ok(self.invite(
            person,
            Invitation {
                from: me,
                deed,
                key: "note-challenge",
                subject: both_names(kind),
                since: self.now(),
            },
        )?)
    }

    /// Asks the member of that name to the caller's table, even if it is private.
    pub fn call_to_table(&mut self, me: PersonId, name: &str, table: TableId, kind: GameKind) -> Result<()> {
        let person = self.database.named(name)?.ok_or(Denial::NotFound)?.id;
        let deed = Deed::Go { table };
        Ok(self.invite(
            person,
            Invitation { from: me, deed, key: "note-invited", subject: both_names(kind), since: self.now() },
        )?)
    }
}

fn both_names(kind: GameKind) -> [String; 2] {
    [Language::En, Language::Zh].map(|language| kind.describe(language))
}
