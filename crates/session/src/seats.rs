//! Who is at a table, where they sit and what they have deployed. All of it outlasts a restart.

use serde::{Deserialize, Serialize};
use siguo_ai::{Level, Personality, PlayStyle};
use siguo_career::{NAME_LIMIT, campaign::Stage};
use siguo_replays::games::{CallLine, Game, Player, marks};
use siguo_rules::{BySeat, Ending, Layout, Millis, Rank, Rules, Seat, Setup, TableOptions, Viewer};
use siguo_storage::{plain_text, store::Stored};

use super::{
    deal::Deal,
    denial::Denial,
    limits,
    messages::{EnterRequest, Extras, Goal, Member, MemberId, Roster, Score, TableId, Ticket},
    secret,
    setup::{Occupant, TableSetup},
};

#[derive(Serialize, Deserialize)]
pub struct Seats {
    version: u32,
    pub id: TableId,
    #[serde(alias = "terms")]
    pub options: TableOptions,
    pub listed: bool,
    pub locked: bool,
    /// In the order in which they came. The first leads the table.
    pub people: Vec<Person>,
    arrivals: u32,
    computers: BySeat<Option<SeatedComputer>>,
    #[serde(default)]
    pub calls: bool,
    #[serde(default)]
    campaign: Option<u8>,
    banned: Vec<Ticket>,
    /// The game that runs, or that was played last.
    pub deal: Option<Deal>,
    /// For the computers of the next game, if they are not to be random.
    #[serde(skip)]
    seeds: Option<BySeat<u64>>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SeatedComputer(Level, Layout, #[serde(default)] Option<PlayStyle>);

impl SeatedComputer {
    /// With a layout that nobody has seen.
    fn new(personality: Personality) -> Self {
        Self(personality.level, personality.deploy(&mut fresh_rng()), personality.style)
    }

    fn personality(self) -> Personality {
        Personality { level: self.0, style: self.2 }
    }

    fn redeploy(&mut self) {
        *self = Self::new(self.personality());
    }
}

impl Stored for Seats {
    const VERSION: u32 = 2;
}

#[derive(Serialize, Deserialize)]
pub struct Person {
    pub id: MemberId,
    pub ticket: Ticket,
    pub name: String,
    pub title: Rank,
    pub seat: Option<Seat>,
    pub layout: Layout,
    pub ready: bool,
    /// The partner to whom they have agreed to show their army.
    #[serde(default)]
    shown_to: Option<MemberId>,
    /// Their army is known to someone whom the rules no longer show it to.
    #[serde(default)]
    pub is_seen: bool,
    #[serde(default)]
    score: Score,
}

fn fresh_rng() -> fastrand::Rng {
    fastrand::Rng::with_seed(secret::number())
}

impl Seats {
    pub fn new(id: TableId, options: TableOptions, listed: bool) -> Self {
        Self {
            version: Self::VERSION,
            id,
            options,
            listed,
            locked: false,
            people: Vec::new(),
            arrivals: 0,
            computers: BySeat::default(),
            calls: false,
            campaign: None,
            banned: Vec::new(),
            deal: None,
            seeds: None,
        }
    }

    /// A local table, at which `owner` has every person's seat, or watches if there is none.
    fn local(options: TableOptions, owner: Ticket, seats: BySeat<Option<(Occupant, Layout)>>) -> Self {
        let mut table = Self::new(TableId(0), options, false);
        for (seat, &occupant) in seats.iter() {
            match occupant {
                Some((Occupant::Human, layout)) => table.add(owner, "", Some(seat), layout),
                Some((Occupant::Computer(Personality { level, style }), layout)) => {
                    table.computers[seat] = Some(SeatedComputer(level, layout, style));
                }
                None => {}
            }
        }
        if table.people.is_empty() {
            table.add(owner, "", None, siguo_layouts::deploy(&mut fresh_rng()));
        }
        table.calls = table.people.len() == 1;
        table
    }

    /// The same seed gives the same layouts and computers. The host starts from `layout`, if there is one.
    pub fn seeded(setup: TableSetup, seed: u64, layout: Option<Layout>) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let seeds = BySeat::from_fn(|_| rng.u64(..));
        let deploy = |seat| match setup.occupants[seat] {
            Occupant::Human => siguo_layouts::deploy(&mut rng.fork()),
            Occupant::Computer(personality) => personality.deploy(&mut rng.fork()),
        };
        let layouts = Setup::new(setup.rules(), setup.host(), deploy).layouts;
        let seats = BySeat::from_fn(|seat| Some((setup.occupants[seat], layouts[seat]?)));
        let mut table = Self { seeds: Some(seeds), ..Self::local(setup.options, Ticket::random(), seats) };
        (table.calls, table.campaign) = (table.calls && setup.calls, setup.campaign);
        table.deploy(table.people[0].id, layout.unwrap_or(table.people[0].layout));
        table.people[0].ready = table.people[0].seat.is_none();
        table
    }

    /// A local table at which a game from a file goes on.
    pub fn continuing(game: &Game) -> Self {
        let (setup, owner) = (game.record.setup, Ticket::random());
        let unfinished = game.unfinished.clone().unwrap_or_default();
        let player = |player: Option<Player>| match player? {
            Player::Named(_) => Some(Player::Computer(Level::default().word().into())),
            player => Some(player),
        };
        let deal = Deal {
            id: secret::number(),
            date: game.date,
            setup,
            players: BySeat(game.players.0.clone().map(player)),
            tickets: BySeat::from_fn(|seat| (game.players[seat] == Some(Player::Human)).then_some(owner)),
            seeds: unfinished.seeds,
            calls: game.calls.iter().copied().map(CallLine).collect(),
            clock: unfinished.clock,
            assisted: game.assisted,
            // Siguo 0.1.0 promised that a game with help would not count at all.
            practice: game.assisted,
            campaign: game.campaign,
            marks: BySeat(unfinished.marks.0.each_ref().map(marks::write)),
        };
        let seats = BySeat::from_fn(|seat| match deal.computer(seat) {
            Some(computer) => Some((Occupant::Computer(computer), computer.deploy(&mut fresh_rng()))),
            None => Some((Occupant::Human, setup.layouts[seat]?)),
        });
        Self { deal: Some(deal), ..Self::local(TableOptions::like(&setup.rules), owner, seats) }
    }

    /// Version 1 showed every partner's army without asking.
    pub fn migrate(&mut self) {
        if std::mem::replace(&mut self.version, Self::VERSION) == 1 {
            for index in 0..self.people.len() {
                self.people[index].shown_to = self.viewer_of(&self.people[index]);
            }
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

    pub fn person(&self, id: MemberId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    fn person_mut(&mut self, id: MemberId) -> &mut Person {
        self.people.iter_mut().find(|person| person.id == id).expect("requests come from people at the table")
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
        self.options.rules().seats().iter().filter(is_free)
    }

    fn add(&mut self, ticket: Ticket, name: &str, seat: Option<Seat>, layout: Layout) {
        self.arrivals += 1;
        let (id, name, title) = (MemberId(self.arrivals), plain_text(name, NAME_LIMIT), Rank::Engineer);
        self.people.push(Person {
            id,
            ticket,
            name,
            title,
            seat,
            layout,
            ready: false,
            shown_to: None,
            is_seen: false,
            score: Score::default(),
        });
    }

    pub fn admit(&mut self, request: &EnterRequest, is_playing: bool) -> Result<(), Denial> {
        let seat = self.free_seats().next().filter(|_| !is_playing);
        match () {
            () if self.banned.contains(&request.ticket) => return Err(Denial::Removed),
            () if self.locked => return Err(Denial::Locked),
            () if self.people.len() >= limits::MEMBERS => return Err(Denial::TableFull),
            () if seat.is_none() && matches!(request.goal, Goal::FreeSeat(_)) => return Err(Denial::NoSeat),
            () => self.add(request.ticket, &request.name, seat, request.layout),
        }
        Ok(())
    }

    /// Returns whether it is a new one.
    pub fn set_title(&mut self, ticket: Ticket, title: Rank) -> bool {
        let theirs = self.people.iter_mut().filter(|person| person.ticket == ticket);
        theirs.fold(false, |is_new, person| is_new | (std::mem::replace(&mut person.title, title) != title))
    }

    /// A computer deploys anew when the partner who may have seen its army goes.
    pub fn sit(&mut self, id: MemberId, seat: Option<Seat>) -> Result<(), Denial> {
        if seat.is_some_and(|seat| self.free_seats().all(|free| free != seat)) {
            return Err(Denial::SeatTaken);
        }
        let person = self.person_mut(id);
        person.ready = false;
        let partner = std::mem::replace(&mut person.seat, seat).and_then(|left| self.visible_partner(left));
        if let Some(computer) = partner.and_then(|partner| self.computers[partner].as_mut()) {
            computer.redeploy();
        }
        Ok(())
    }

    pub fn deploy(&mut self, id: MemberId, layout: Layout) {
        let layout = self.campaign.and_then(Stage::numbered).map_or(layout, |stage| stage.allowed(layout));
        let person = self.person_mut(id);
        person.is_seen &= person.layout == layout;
        (person.layout, person.ready) = (layout, false);
    }

    /// To be ready is to agree to the rules and the partner as they are.
    pub fn set_ready(&mut self, id: MemberId, ready: bool) {
        let viewer = self.person(id).and_then(|person| self.viewer_of(person)).filter(|_| ready);
        let person = self.person_mut(id);
        (person.ready, person.shown_to) = (ready, viewer.or(person.shown_to));
    }

    fn visible_partner(&self, seat: Seat) -> Option<Seat> {
        let rules = self.options.rules();
        rules
            .partner(seat)
            .filter(|&partner| rules.visible_in_deployment(Viewer::Seat(seat)).contains(partner))
    }

    /// The other person whom the rules let see this one's army.
    fn viewer_of(&self, person: &Person) -> Option<MemberId> {
        let partner = self.seated(self.visible_partner(person.seat?)?)?;
        (partner.ticket != person.ticket).then_some(partner.id)
    }

    /// After any change: whoever has a viewer that they did not agree to, or has lost one, is no
    /// longer ready. Returns those whose armies have been seen in this way.
    pub fn withdraw_agreements(&mut self) -> Vec<Ticket> {
        let viewers: Vec<_> = self.people.iter().map(|person| self.viewer_of(person)).collect();
        let mut seen = Vec::new();
        for (person, _) in
            self.people.iter_mut().zip(viewers).filter(|(person, viewer)| person.shown_to != *viewer)
        {
            person.ready = false;
            if person.shown_to.take().is_some() {
                person.is_seen = true;
                seen.push(person.ticket);
            }
        }
        seen
    }

    pub fn partners_layout(&self, viewer: &Person) -> Option<Layout> {
        let seat = self.visible_partner(viewer.seat?)?;
        let has_agreed =
            |partner: &Person| partner.shown_to == Some(viewer.id) || partner.ticket == viewer.ticket;
        self.layout(seat).filter(|_| self.seated(seat).is_none_or(has_agreed))
    }

    fn layout(&self, seat: Seat) -> Option<Layout> {
        self.seated(seat).map(|person| person.layout).or(self.computers[seat].map(|computer| computer.1))
    }

    /// Nobody has agreed to them yet. Someone whose seat goes takes a free one, or else a computer's.
    pub fn set_options(&mut self, options: TableOptions) {
        self.options = options;
        let seats = options.rules().seats();
        for seat in Seat::ALL {
            let stays = self.computers[seat].filter(|_| seats.contains(seat));
            self.computers[seat] = stays.map(|computer| SeatedComputer::new(computer.personality()));
        }
        for index in 0..self.people.len() {
            if self.people[index].seat.is_some_and(|seat| !seats.contains(seat)) {
                let free = self.free_seats().next();
                self.people[index].seat =
                    free.or_else(|| seats.iter().find(|&seat| self.computers[seat].take().is_some()));
            }
            self.people[index].ready = false;
        }
    }

    /// Like any other option, it needs everyone's word again.
    pub fn allow_calls(&mut self, calls: bool) {
        self.calls = calls;
        self.people.iter_mut().for_each(|person| person.ready = false);
    }

    pub fn fill(&mut self, seat: Seat, personality: Option<Personality>) -> Result<(), Denial> {
        if self.seated(seat).is_some() || !self.options.rules().seats().contains(seat) {
            return Err(Denial::SeatTaken);
        }
        self.computers[seat] = personality.map(SeatedComputer::new);
        Ok(())
    }

    pub fn ban(&mut self, ticket: Ticket) {
        self.banned.insert(0, ticket);
        self.banned.truncate(limits::BANS);
    }

    /// Once every seat is taken and everyone in one is ready. The first of them to come moves first.
    /// Computers play among themselves only at a local table, when its owner is ready.
    pub fn deal(&mut self, rules: Rules, is_local: bool) -> Option<&Deal> {
        let mut players = self.people.iter().filter(|person| person.seat.is_some() || is_local);
        let first = players.clone().next()?.seat.or(rules.seats().iter().next())?;
        if rules.seats().iter().any(|seat| self.layout(seat).is_none()) || players.any(|person| !person.ready)
        {
            return None;
        }
        let player = |seat| match self.seated(seat) {
            Some(_) if is_local => Some(Player::Human),
            Some(person) => Some(Player::Named(person.name.clone())),
            None => self.computers[seat].map(|computer| Player::Computer(computer.personality().to_string())),
        };
        self.deal = Some(Deal {
            id: secret::number(),
            date: jiff::Timestamp::now().as_second(),
            setup: Setup::new(rules, first, |seat| self.layout(seat).expect("no seat is free")),
            players: BySeat::from_fn(player),
            tickets: BySeat::from_fn(|seat| self.seated(seat).map(|person| person.ticket)),
            seeds: self.seeds.take().unwrap_or_else(|| BySeat::from_fn(|_| secret::number())),
            calls: Vec::new(),
            clock: Millis::ZERO,
            assisted: false,
            practice: false,
            campaign: self.campaign,
            marks: BySeat::default(),
        });
        for person in &mut self.people {
            (person.ready, person.shown_to, person.is_seen) = (false, None, false);
        }
        // The game's end will uncover these.
        self.computers.0.iter_mut().flatten().for_each(SeatedComputer::redeploy);
        self.deal.as_ref()
    }

    /// Adds the game that has just ended to its players' scores.
    pub fn count(&mut self, ending: Ending) {
        let Some(deal) = self.deal.as_ref().filter(|_| !matches!(ending, Ending::Void { .. })) else {
            return;
        };
        for Person { ticket, score, .. } in &mut self.people {
            match deal.seats_of(*ticket).iter().next() {
                Some(_) if ending.winners().is_empty() => score.draws += 1,
                Some(seat) if ending.winners().contains(seat) => score.wins += 1,
                Some(_) => score.losses += 1,
                None => {}
            }
        }
    }

    pub fn extras(&self) -> Extras {
        Extras {
            calls: self.calls,
            campaign: self.campaign,
            assisted: self.deal.as_ref().is_some_and(|deal| deal.assisted),
            practice: self.deal.as_ref().is_some_and(|deal| deal.practice),
            scores: self.people.iter().map(|person| (person.id, person.score)).collect(),
        }
    }

    pub fn roster(&self, playing: bool, is_present: impl Fn(Ticket) -> bool) -> Roster {
        let member = |&Person { id, ticket, ref name, title, seat, ready, .. }| Member {
            id,
            name: name.clone(),
            title,
            seat,
            ready: ready && seat.is_some(),
            present: is_present(ticket),
        };
        Roster {
            options: self.options,
            locked: self.locked,
            playing,
            leader: self.leader().map(|leader| leader.id).unwrap_or_default(),
            members: self.people.iter().map(member).collect(),
            computers: BySeat::from_fn(|seat| {
                self.computers[seat].map(|computer| computer.personality().to_string())
            }),
        }
    }
}
