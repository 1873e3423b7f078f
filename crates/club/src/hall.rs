//! Who is in the club now and what they are doing, and what one of them is shown of it.

use std::collections::{BTreeMap, HashMap, VecDeque};

use siguo_language::{Language, tr};
use siguo_protocol::{
    Content, Denial, Line, Listing, TableId, club as protocol,
    club::{Deed, Doing, Note, Person, PersonId},
};
use siguo_rules::Millis;
use siguo_session::{TableReport, TicketHash, limits, limits::TokenBucket};
use siguo_storage::plain_text;

use crate::{ClubError, club::State, database::Member, pages::action};

/// A look at the hall has at most so many, however large the club.
const PEOPLE_SHOWN: usize = 40;
const TABLES_SHOWN: usize = 24;
const LINES_SHOWN: usize = 30;
const INVITATIONS_SHOWN: usize = 3;
const INVITATION_LASTS: Millis = Millis::from_seconds(120);
/// Between two looks at the hall, and how much longer for each person in it.
const WAIT: [u64; 2] = [1000, 3];

#[derive(Default)]
pub struct Hall {
    pub guests: BTreeMap<PersonId, Guest>,
    /// Each is sent to a table that wants them once. Whoever leaves it again has a note that leads back.
    sent: HashMap<PersonId, TableId>,
    chat: VecDeque<Line>,
    /// Those that most need a player first.
    tables: Vec<Listing>,
    /// Those who are free first.
    people: Vec<Person>,
}

/// A member who is here, on one device or more.
pub struct Guest {
    pub member: Member,
    pub devices: usize,
    pub go: Option<TableId>,
    /// A table at which they are wanted: their game runs there, or a seat is kept for them.
    pub due: Option<TableId>,
    /// The latest first.
    pub invitations: Vec<Invitation>,
    pub chat_limit: TokenBucket,
}

#[derive(Clone)]
pub struct Invitation {
    pub from: PersonId,
    /// What accepting does.
    pub deed: Deed,
    /// The key of its text, and the kind of game or the tournament that it names.
    pub key: &'static str,
    pub subject: [String; 2],
    pub since: Millis,
}

impl Guest {
    pub fn new(member: Member) -> Self {
        Self {
            member,
            devices: 0,
            go: None,
            due: None,
            invitations: Vec::new(),
            chat_limit: TokenBucket::default(),
        }
    }
}

impl State {
    pub fn guest(&mut self, id: PersonId) -> Result<&mut Guest, Denial> {
        self.hall.guests.get_mut(&id).ok_or(Denial::NotHere)
    }

    pub fn survey(&mut self, reports: Vec<TableReport>) {
        let mut doings: HashMap<&TicketHash, (Doing, TableId)> = HashMap::new();
        let mut due: HashMap<&TicketHash, TableId> =
            self.fixtures.kept.iter().map(|(ticket, table)| (ticket, *table)).collect();
        for (report, visitor) in
            reports.iter().flat_map(|report| report.visitors.iter().map(move |visitor| (report, visitor)))
        {
            let doing = match (visitor.seat, report.is_playing) {
                (None, _) => Doing::Watching,
                (Some(_), false) => Doing::Seated,
                (Some(_), true) => Doing::Playing,
            };
            doings.extend(
                (visitor.is_present || doing == Doing::Playing)
                    .then_some((&visitor.ticket, (doing, report.id))),
            );
            due.extend((doing == Doing::Playing).then_some((&visitor.ticket, report.id)));
        }
        let now = self.now();
        let seekers = Vec::from_iter(self.queue.iter().flat_map(|party| party.people.iter().copied()));
        self.hall.people.clear();
        for guest in self.hall.guests.values_mut() {
            let Member { id, ref name, is_computer: computer, ticket: Some(ref ticket), .. } = guest.member
            else {
                continue;
            };
            let (at, wanted) = (doings.get(ticket).copied(), due.get(ticket).copied());
            match (wanted, at.map(|(_, table)| table)) {
                (Some(table), Some(at)) if at == table => _ = self.hall.sent.insert(id, table),
                (Some(table), Some(other)) if self.hall.sent.get(&id) != Some(&table) => {
                    self.registry.update(other, |room| room.send_away(ticket, Denial::Summoned));
                }
                (None, _) => _ = self.hall.sent.remove(&id),
                _ => {}
            }
            guest.due = wanted;
            guest.invitations.retain(|invitation| now - invitation.since < INVITATION_LASTS);
            let doing = at
                .map_or(if seekers.contains(&id) { Doing::Seeking } else { Doing::Idle }, |(doing, _)| doing);
            self.hall.people.push(Person {
                id,
                name: name.clone(),
                title: guest.member.title(),
                computer,
                doing,
            });
        }
        self.hall.people.sort_by_key(|person| (person.doing, person.title));
        self.hall.tables = reports.into_iter().filter_map(|report| report.listing).collect();
        self.hall
            .tables
            .sort_by_key(|table| (table.locked, table.playing, table.free_seats == 0, table.free_seats));
    }

    pub fn look_at_hall(
        &mut self,
        me: PersonId,
        search: &str,
        language: Language,
    ) -> Result<protocol::Hall, Denial> {
        let guest = self.guest(me)?;
        let (asked, due) = (guest.go.take(), guest.due);
        let go = asked.or_else(|| due.filter(|&table| self.hall.sent.insert(me, table) != Some(table)));
        let (Hall { guests, chat, tables, people, .. }, search) = (&self.hall, search.trim().to_lowercase());
        let is_sought = |name: &str| search.is_empty() || name.to_lowercase().contains(&search);
        let has_sought = |table: &&Listing| {
            is_sought(&table.leader) || table.seats.values().any(|sitter| is_sought(&sitter.name))
        };
        let mut notes = Vec::from_iter(guests[&me].due.map(|table| Note {
            text: tr!(language, "note-due"),
            actions: vec![action(language, "note-go", Deed::Go { table }).lit()],
        }));
        notes.extend(self.queue_note(me, language));
        notes.extend(guests[&me].invitations.iter().filter_map(|invitation| {
            let name = guests.get(&invitation.from)?.member.shown_name(language);
            let subject = invitation.subject[usize::from(language == Language::Zh)].as_str();
            let decline = action(language, "note-decline", Deed::Decline { person: invitation.from });
            Some(Note {
                text: tr!(language, invitation.key, name = name, subject = subject),
                actions: vec![decline.into(), action(language, "note-accept", invitation.deed.clone()).lit()],
            })
        }));
        Ok(protocol::Hall {
            name: self.name(),
            notice: self.charter.notice.clone(),
            you: me,
            people_count: people.len(),
            table_count: tables.len(),
            people: people
                .iter()
                .filter(|person| is_sought(&person.name))
                .take(PEOPLE_SHOWN)
                .cloned()
                .collect(),
            tables: tables.iter().filter(has_sought).take(TABLES_SHOWN).cloned().collect(),
            chat: chat.iter().cloned().collect(),
            wait: WAIT[0] + if notes.is_empty() { WAIT[1] * people.len() as u64 } else { 0 },
            notes,
            go,
        })
    }

    /// Talk and invitations count alike.
    fn spend_on_talk(&mut self, me: PersonId) -> Result<(), Denial> {
        let (now, guest) = (self.now(), self.guest(me)?);
        (!guest.member.is_muted).then_some(()).ok_or(Denial::Muted)?;
        guest.chat_limit.spend(limits::CHAT_RATE, now).then_some(()).ok_or(Denial::ChatTooFast)
    }

    pub fn say(&mut self, me: PersonId, text: &str) -> Result<(), Denial> {
        self.spend_on_talk(me)?;
        (text.chars().count() <= limits::CHAT).then_some(()).ok_or(Denial::ChatTooLong)?;
        let (name, text) = (self.guest(me)?.member.name.clone(), plain_text(text, limits::CHAT));
        let chat = &mut self.hall.chat;
        let number = chat.back().map_or(1, |last| last.number + 1);
        chat.extend((!text.is_empty()).then_some(Line {
            number,
            name,
            seat: None,
            content: Content::Text { text },
        }));
        chat.drain(..chat.len().saturating_sub(LINES_SHOWN));
        Ok(())
    }

    /// What someone has said goes with their name, whoever has removed it.
    pub fn drop_former_members_lines(&mut self) -> Result<(), ClubError> {
        for line in self.hall.chat.clone() {
            if self.database.named(&line.name)?.is_none() {
                self.hall.chat.retain(|other| other.name != line.name);
            }
        }
        Ok(())
    }

    pub fn invite(&mut self, person: PersonId, invitation: Invitation) -> Result<(), Denial> {
        (person != invitation.from).then_some(()).ok_or(Denial::NeedsPartner)?;
        self.guest(person)?;
        self.spend_on_talk(invitation.from)?;
        let invitations = &mut self.guest(person)?.invitations;
        invitations.retain(|other| other.from != invitation.from);
        invitations.insert(0, invitation);
        invitations.truncate(INVITATIONS_SHOWN);
        Ok(())
    }

    /// Whether the deed accepts an invitation, which is then gone.
    pub fn accepts(&mut self, me: PersonId, deed: &Deed) -> bool {
        self.guest(me).is_ok_and(|guest| {
            guest.invitations.extract_if(.., |invitation| invitation.deed == *deed).count() > 0
        })
    }
}
