//! Who is at a table, and who may come.

use siguo_protocol::{Denial, MemberId, Score, Ticket};
use siguo_rules::{Layout, Millis, Rank, Seat};
use siguo_storage::plain_text;

use crate::{limits, limits::TokenBucket, link::Link, seal::TicketHash};

/// One client: a player, several players at one screen, or a spectator.
pub struct Member {
    pub id: MemberId,
    pub ticket: TicketHash,
    pub name: String,
    pub title: Rank,
    pub score: Score,
    /// The army that they take to a seat. No file has it, so after a restart they bring it again.
    pub army: Option<Layout>,
    /// The partner to whom they have agreed to show their army.
    pub shown_to: Option<MemberId>,
    /// Armies of theirs that a possible opponent has seen.
    pub seen_armies: Vec<Layout>,
    /// Their army was one of those when the host stopped.
    pub was_seen: bool,
    pub presence: Presence,
    /// They have asked a computer to play for them.
    pub has_handed_over: bool,
    /// Until when their request for a pause stands.
    pub wants_pause: Option<Millis>,
    pub chat_limit: TokenBucket,
    /// The seats whose players show them their hands in this game.
    pub sees: Vec<Seat>,
}

pub enum Presence {
    Here {
        link: Link,
        ticket: Ticket,
        attempt: Option<u64>,
    },
    Away {
        since: Millis,
        stand_in_at: Millis,
        /// They left a game that they were still in.
        was_standing: bool,
    },
}

impl Member {
    /// They count as away until they enter.
    pub fn new(id: MemberId, ticket: TicketHash) -> Self {
        Self {
            id,
            ticket,
            name: String::new(),
            title: Rank::Engineer,
            score: Score::default(),
            army: None,
            shown_to: None,
            seen_armies: Vec::new(),
            was_seen: false,
            presence: Presence::Away { since: Millis::ZERO, stand_in_at: Millis::ZERO, was_standing: false },
            has_handed_over: false,
            wants_pause: None,
            chat_limit: TokenBucket::default(),
            sees: Vec::new(),
        }
    }

    pub fn link(&self) -> Option<&Link> {
        if let Presence::Here { link, .. } = &self.presence { Some(link) } else { None }
    }

    pub fn is_present(&self) -> bool {
        self.link().is_some()
    }

    pub fn has_been_away(&self, span: Millis, now: Millis) -> bool {
        matches!(self.presence, Presence::Away { since, .. } if now - since >= span)
    }

    pub fn is_stood_in_for(&self, now: Millis) -> bool {
        self.has_handed_over
            || matches!(self.presence, Presence::Away { stand_in_at, .. } if stand_in_at <= now)
    }
}

#[derive(Default)]
pub struct Members {
    /// In the order in which they came. The first leads the table.
    pub all: Vec<Member>,
    /// How many have ever come.
    pub arrivals: u32,
    pub locked: bool,
    /// The latest first.
    pub banned: Vec<TicketHash>,
}

impl Members {
    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.all.iter().find(|member| member.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> &mut Member {
        self.all.iter_mut().find(|member| member.id == id).expect("the id is that of a member")
    }

    pub fn holder(&self, ticket: &TicketHash) -> Option<&Member> {
        self.all.iter().find(|member| member.ticket == *ticket)
    }

    /// A link that has been replaced belongs to nobody.
    pub fn at(&self, link: &Link) -> Option<&Member> {
        self.all.iter().find(|member| member.link().is_some_and(|theirs| theirs.is(link)))
    }

    pub fn leader(&self) -> Option<&Member> {
        self.all.first()
    }

    pub fn present(&self) -> impl Iterator<Item = &Member> {
        self.all.iter().filter(|member| member.is_present())
    }

    pub fn check_newcomer(&self, ticket: &TicketHash) -> Result<(), Denial> {
        if self.banned.contains(ticket) {
            Err(Denial::Removed)
        } else if self.locked {
            Err(Denial::Locked)
        } else if self.all.len() >= limits::MEMBERS {
            Err(Denial::TableFull)
        } else {
            Ok(())
        }
    }

    pub fn add(&mut self, ticket: TicketHash) -> MemberId {
        self.arrivals += 1;
        let id = MemberId(self.arrivals);
        self.all.push(Member::new(id, ticket));
        id
    }

    /// A name that another member has gets a number.
    pub fn rename(&mut self, id: MemberId, wanted: &str) {
        let wanted = plain_text(wanted, limits::NAME);
        let letters = |name: &str| name.to_lowercase().split_whitespace().collect::<String>();
        let is_free = |name: &String| {
            name.is_empty()
                || self.all.iter().all(|other| other.id == id || letters(&other.name) != letters(name))
        };
        let numbered = (2..).map(|number| format!("{} {number}", plain_text(&wanted, limits::NAME - 3)));
        let name = [wanted.clone()].into_iter().chain(numbered).find(is_free).expect("the numbers never end");
        self.get_mut(id).name = name;
    }

    pub fn ban(&mut self, ticket: TicketHash) {
        self.banned.insert(0, ticket);
        self.banned.truncate(limits::BANS);
    }
}
