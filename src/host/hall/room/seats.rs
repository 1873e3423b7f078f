//! Who is at a table, where they sit and what they have deployed. All of it outlasts a restart.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{self, Level},
    files::{games::Player, plain_text, profile::NAME_LIMIT, store::Stored},
    net::{self, Denial, Entry, Goal, Member, MemberId, Roster, TableId, Ticket, limits},
    rules::{BySeat, Layout, Rank, Seat, Setup, Terms, Viewer},
};

#[derive(Serialize, Deserialize)]
pub struct Seats {
    version: u32,
    pub id: TableId,
    pub terms: Terms,
    pub listed: bool,
    pub locked: bool,
    /// In the order in which they came. The first leads the table.
    pub people: Vec<Person>,
    arrivals: u32,
    computers: BySeat<Option<(Level, Layout)>>,
    banned: Vec<Ticket>,
    /// The game that runs, or that was played last.
    pub deal: Option<Deal>,
}

impl Stored for Seats {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub struct Person {
    pub id: MemberId,
    pub ticket: Ticket,
    pub name: String,
    title: Rank,
    pub seat: Option<Seat>,
    pub layout: Layout,
    pub ready: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Deal {
    pub id: u64,
    pub date: i64,
    pub setup: Setup,
    pub players: BySeat<Option<Player>>,
    pub tickets: BySeat<Option<Ticket>>,
    pub seeds: BySeat<u64>,
}

impl Deal {
    pub fn seat_of(&self, ticket: Ticket) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.tickets[seat] == Some(ticket))
    }
}

fn fresh_layout() -> Layout {
    ai::deploy(&mut fastrand::Rng::with_seed(net::secret_number()))
}

impl Seats {
    pub fn new(id: TableId, terms: Terms, listed: bool) -> Self {
        Self {
            version: Self::VERSION,
            id,
            terms,
            listed,
            locked: false,
            people: Vec::new(),
            arrivals: 0,
            computers: BySeat::default(),
            banned: Vec::new(),
            deal: None,
        }
    }

    pub fn game_id(&self) -> Option<u64> {
        self.deal.as_ref().map(|deal| deal.id)
    }

    /// For seats that were read from a file.
    pub fn is_sound(&self) -> bool {
        self.deal.as_ref().is_none_or(|Deal { setup: Setup { rules, first, layouts }, .. }| {
            let is_dealt =
                layouts.iter().all(|(seat, layout)| layout.is_some() == rules.seats().contains(seat));
            rules.is_playable() && rules.seats().contains(*first) && is_dealt
        })
    }

    pub fn person(&mut self, id: MemberId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    pub fn holder(&self, ticket: Ticket) -> Option<&Person> {
        self.people.iter().find(|person| person.ticket == ticket)
    }

    pub fn seated(&self, seat: Seat) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == Some(seat))
    }

    pub fn leader(&self) -> Option<&Person> {
        self.people.first()
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        let is_free = |&seat: &Seat| self.computers[seat].is_none() && self.seated(seat).is_none();
        self.terms.rules().seats().iter().filter(is_free)
    }

    pub fn admit(&mut self, entry: &Entry, is_playing: bool) -> Result<MemberId, Denial> {
        let seat = self.free_seats().next().filter(|_| !is_playing);
        match () {
            () if self.banned.contains(&entry.ticket) => return Err(Denial::Removed),
            () if self.locked => return Err(Denial::Locked),
            () if self.people.len() >= limits::MEMBERS => return Err(Denial::TableFull),
            () if seat.is_none() && matches!(entry.goal, Goal::FreeSeat(_)) => return Err(Denial::NoSeat),
            () => self.arrivals += 1,
        }
        let (id, name) = (MemberId(self.arrivals), plain_text(&entry.name, NAME_LIMIT));
        let Entry { ticket, title, layout, .. } = *entry;
        self.people.push(Person { id, ticket, name, title, seat, layout, ready: false });
        Ok(id)
    }

    /// Returns the partner whose layout the person has seen, and no longer shares a side with.
    pub fn sit(&mut self, id: MemberId, seat: Option<Seat>) -> Result<Option<MemberId>, Denial> {
        if seat.is_some_and(|seat| self.free_seats().all(|free| free != seat)) {
            return Err(Denial::SeatTaken);
        }
        let Some(person) = self.person(id) else { return Ok(None) };
        person.ready = false;
        let left = std::mem::replace(&mut person.seat, seat);
        Ok(left.and_then(|left| self.forget_partner(left)))
    }

    /// A computer deploys anew. A person is no longer ready, and is returned to be told.
    fn forget_partner(&mut self, of: Seat) -> Option<MemberId> {
        let partner = self.seen_partner(of)?;
        if let Some((_, layout)) = &mut self.computers[partner] {
            *layout = fresh_layout();
        }
        let person = self.people.iter_mut().find(|person| person.seat == Some(partner))?;
        person.ready = false;
        Some(person.id)
    }

    fn seen_partner(&self, seat: Seat) -> Option<Seat> {
        let rules = self.terms.rules();
        rules
            .partner(seat)
            .filter(|&partner| rules.visible_in_deployment(Viewer::Seat(seat)).contains(partner))
    }

    pub fn partners_layout(&self, seat: Seat) -> Option<Layout> {
        self.layout(self.seen_partner(seat)?)
    }

    fn layout(&self, seat: Seat) -> Option<Layout> {
        self.seated(seat).map(|person| person.layout).or(self.computers[seat].map(|(_, layout)| layout))
    }

    /// Nobody has agreed to the new terms yet.
    pub fn set_terms(&mut self, terms: Terms) {
        self.terms = terms;
        for seat in Seat::ALL {
            let stays = terms.rules().seats().contains(seat);
            self.computers[seat] =
                self.computers[seat].filter(|_| stays).map(|(level, _)| (level, fresh_layout()));
        }
        for index in 0..self.people.len() {
            if self.people[index].seat.is_some_and(|seat| !terms.rules().seats().contains(seat)) {
                let free = self.free_seats().next();
                self.people[index].seat = free;
            }
        }
        self.clear_ready();
    }

    pub fn clear_ready(&mut self) {
        self.people.iter_mut().for_each(|person| person.ready = false);
    }

    pub fn fill(&mut self, seat: Seat, level: Option<Level>) -> Result<(), Denial> {
        if self.seated(seat).is_some() || !self.terms.rules().seats().contains(seat) {
            return Err(Denial::SeatTaken);
        }
        self.computers[seat] = level.map(|level| (level, fresh_layout()));
        Ok(())
    }

    pub fn ban(&mut self, ticket: Ticket) {
        self.banned.insert(0, ticket);
        self.banned.truncate(limits::BANS);
    }

    /// Once every seat is taken and everyone in one is ready. The leader moves first.
    pub fn deal(&mut self) -> Option<&Deal> {
        let (rules, seated) =
            (self.terms.rules(), || self.people.iter().filter(|person| person.seat.is_some()));
        if self.free_seats().next().is_some() || seated().any(|person| !person.ready) {
            return None;
        }
        let first = seated().next()?.seat?;
        let player = |seat| {
            let computer = self.computers[seat].map(|(level, _)| Player::Computer(level.word().into()));
            self.seated(seat).map(|person| Player::Named(person.name.clone())).or(computer)
        };
        self.deal = Some(Deal {
            id: net::secret_number(),
            date: jiff::Timestamp::now().as_second(),
            setup: Setup::new(rules, first, |seat| self.layout(seat).expect("no seat is free")),
            players: BySeat::from_fn(player),
            tickets: BySeat::from_fn(|seat| self.seated(seat).map(|person| person.ticket)),
            seeds: BySeat::from_fn(|_| net::secret_number()),
        });
        self.clear_ready();
        // The game's end will uncover these.
        self.computers.0.iter_mut().flatten().for_each(|(_, layout)| *layout = fresh_layout());
        self.deal.as_ref()
    }

    pub fn roster(&self, playing: bool, is_present: impl Fn(MemberId) -> bool) -> Roster {
        let member = |&Person { id, ref name, title, seat, ready, .. }| Member {
            id,
            name: name.clone(),
            title,
            seat,
            ready,
            present: is_present(id),
        };
        Roster {
            terms: self.terms,
            locked: self.locked,
            playing,
            leader: self.leader().map(|leader| leader.id).unwrap_or_default(),
            members: self.people.iter().map(member).collect(),
            computers: BySeat::from_fn(|seat| self.computers[seat].map(|(level, _)| level.word().into())),
        }
    }
}
