//! One host and its guests. Every message goes through JSON, and waits on its wire until it is passed on.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use siguo_protocol::{Goal, Member, Request, Roster, ServerMessage, Ticket, TurnStamp, decode, encode};
use siguo_replays::games::{Game, GameId};
use siguo_rules::{
    Action, Ending, GameState, Layout, Millis, Rank, Seat, TableOptions, View, Viewer, movement,
};
use siguo_session::{
    Archive, ClientConfig, ClientCore, ClientState, Connection, Input, Kept, Link, Membership, Notice,
    Obstacle, RoomKind, RoomRegistry, Stake, Transport,
};
use siguo_storage::{disk::DiskError, store::Store};

use crate::machine::{SimulatedClock, SimulatedMachine};

type Queue = Arc<Mutex<VecDeque<String>>>;

pub fn army(guest: usize) -> Layout {
    Layout::random(&mut fastrand::Rng::with_seed(guest as u64))
}

pub fn ticket(guest: usize) -> Ticket {
    Ticket([101 + guest as u8; 16])
}

pub fn unclocked() -> TableOptions {
    TableOptions { move_seconds: None, ..TableOptions::default() }
}

pub fn duel() -> TableOptions {
    TableOptions { duel: true, ..unclocked() }
}

/// What a guest's program keeps from one run to the next.
#[derive(Default)]
pub struct Folder {
    pub membership: Mutex<Option<Membership>>,
    pub games: Mutex<Vec<(Game, Ending)>>,
    pub forfeits: Mutex<Vec<Stake>>,
}

impl Archive for Folder {
    fn keep(&self, _: &GameId, game: &Game, ending: Ending) -> Kept {
        self.games.lock().unwrap().push((game.clone(), ending));
        Kept { is_collected: true, is_safe: true, error: None }
    }

    fn forfeit(&self, stake: &Stake) -> Result<(), DiskError> {
        self.forfeits.lock().unwrap().push(stake.clone());
        Ok(())
    }
}

struct Record(Arc<Folder>);

impl Transport for Record {
    fn remember(&mut self, membership: &Membership) -> Result<(), DiskError> {
        *self.0.membership.lock().unwrap() = Some(membership.clone());
        Ok(())
    }
}

/// A connection as the host has it. The guest may have given it up long ago.
pub struct Wire {
    pub guest: usize,
    is_heard: bool,
    connection: Connection,
    pub up: Queue,
    down: Queue,
}

pub struct Guest {
    pub core: ClientCore,
    pub folder: Arc<Folder>,
}

pub struct World {
    kind: RoomKind,
    pub clock: Arc<SimulatedClock>,
    pub machine: Arc<SimulatedMachine>,
    pub host: Option<Arc<RoomRegistry>>,
    pub guests: Vec<Guest>,
    pub wires: Vec<Wire>,
    /// For each connection that there has ever been, every line that the host has sent on it.
    pub transcripts: Vec<Arc<Mutex<Vec<String>>>>,
    /// What a dishonest host does to its messages.
    pub tamper: Box<dyn FnMut(&mut ServerMessage)>,
}

impl World {
    /// So many people sit from the south on, and soldiers in the other seats. At a hosted table the first hosts.
    pub fn new(seed: u64, kind: RoomKind, options: TableOptions, people: usize) -> Self {
        let mut world = Self::on(SimulatedMachine::new(seed), kind);
        world.add_guest("guest 0", Goal::Open { options, listed: false });
        for number in 1..people {
            world.invite(&format!("guest {number}"));
        }
        for seat in world.roster().free_seats().collect::<Vec<_>>() {
            world.ask(0, Request::Fill { seat, computer: Some("soldier".into()) });
        }
        world
    }

    /// A host without guests.
    pub fn on(machine: SimulatedMachine, kind: RoomKind) -> Self {
        let mut world = Self {
            kind,
            clock: Arc::default(),
            machine: Arc::new(machine),
            host: None,
            guests: Vec::new(),
            wires: Vec::new(),
            transcripts: Vec::new(),
            tamper: Box::new(|_| ()),
        };
        world.start_host();
        world
    }

    /// A game at a player's own table.
    pub fn playing(options: TableOptions, people: usize) -> Self {
        let mut world = Self::new(1, RoomKind::Hosted, options, people);
        (0..people).for_each(|guest| world.ask(guest, Request::ready(true)));
        world
    }

    fn start_guest(&self, number: usize, name: &str, folder: Arc<Folder>, goal: Option<Goal>) -> Guest {
        let config = ClientConfig {
            language: siguo_language::Language::En,
            name: name.into(),
            title: Rank::Engineer,
            layout: Some(army(number)),
            is_person: true,
            store: Store::at(""),
            archive: folder.clone(),
            clock: self.clock.clone(),
            wake: Arc::new(|| ()),
        };
        let membership = folder.membership.lock().unwrap().clone().unwrap_or(Membership::new(ticket(number)));
        Guest { core: ClientCore::new(config, membership, goal, Box::new(Record(folder.clone()))), folder }
    }

    pub fn add_guest(&mut self, name: &str, goal: Goal) -> usize {
        let number = self.guests.len();
        self.guests.push(self.start_guest(number, name, Arc::default(), Some(goal)));
        self.connect(number);
        self.settle();
        number
    }

    pub fn invite(&mut self, name: &str) -> usize {
        self.add_guest(name, Goal::Table(self.state(0).table.unwrap()))
    }

    /// Its program is killed and started again. It has yet to connect, and the host has yet to notice.
    pub fn restart_guest(&mut self, guest: usize) {
        self.deafen(guest);
        self.guests[guest] =
            self.start_guest(guest, &format!("guest {guest}"), self.guests[guest].folder.clone(), None);
    }

    fn deafen(&mut self, guest: usize) {
        self.wires.iter_mut().filter(|wire| wire.guest == guest).for_each(|wire| wire.is_heard = false);
    }

    pub fn is_connected(&self, guest: usize) -> bool {
        self.wires.iter().any(|wire| wire.guest == guest && wire.is_heard)
    }

    /// In place of any connection that the guest has, which the host goes on reading.
    pub fn connect(&mut self, guest: usize) {
        let Some(host) = self.host.clone().filter(|_| !self.guests[guest].core.has_ended()) else { return };
        self.deafen(guest);
        let (up, down) = (Queue::default(), Queue::default());
        let (sent, transcript) = (down.clone(), Arc::new(Mutex::new(Vec::new())));
        self.transcripts.push(transcript.clone());
        let deliver = move |message| {
            transcript.lock().unwrap().push(encode(&message));
            sent.lock().unwrap().push_back(encode(&message));
        };
        let is_host = self.kind == RoomKind::Hosted && guest == 0;
        let link = if is_host { Link::to_host(deliver) } else { Link::to_guest(deliver) };
        self.wires.push(Wire {
            guest,
            is_heard: true,
            connection: Connection::new(host, link),
            up: up.clone(),
            down,
        });
        let uplink = move |request: Request| up.lock().unwrap().push_back(encode(&request));
        self.guests[guest].core.handle(Input::Connected(Box::new(uplink)));
    }

    /// Both ends learn of it, and whatever was on its way is lost.
    pub fn cut(&mut self, wire: usize, obstacle: Obstacle) {
        let Wire { guest, is_heard, .. } = self.wires.remove(wire);
        if is_heard {
            self.guests[guest].core.handle(Input::Lost(obstacle));
        }
    }

    pub fn drop_guest(&mut self, guest: usize) {
        while let Some(wire) = self.wires.iter().position(|wire| wire.guest == guest) {
            self.cut(wire, Obstacle::Offline);
        }
        self.settle();
    }

    pub fn bring_back(&mut self, guest: usize) {
        self.connect(guest);
        self.settle();
    }

    /// Nothing more reaches the disk or the guests.
    pub fn kill_host(&mut self) {
        let dead = std::mem::replace(&mut self.machine, Arc::new(SimulatedMachine::new(0)));
        self.machine = Arc::new(dead.copy());
        // What the dying program still says is heard by nobody.
        let spoken = |lines: &Arc<Mutex<Vec<String>>>| Arc::new(Mutex::new(lines.lock().unwrap().clone()));
        self.transcripts = self.transcripts.iter().map(spoken).collect();
        while !self.wires.is_empty() {
            self.cut(0, Obstacle::NoAnswer);
        }
        self.host = None;
        dead.drop_jobs();
        if self.kind == RoomKind::Hosted {
            self.restart_guest(0);
        }
    }

    pub fn start_host(&mut self) {
        self.host = Some(RoomRegistry::open(self.machine.clone(), self.kind, self.clock.clone()));
    }

    pub fn fill_disk(&self, is_full: bool) {
        self.machine.disk.lock().unwrap().is_full = is_full;
    }

    /// Returns whether there was a request.
    pub fn pass_up(&mut self, wire: usize) -> bool {
        let Some(line) = self.wires[wire].up.lock().unwrap().pop_front() else { return false };
        if self.wires[wire].connection.receive(decode(line.as_bytes()).unwrap()).is_err() {
            self.cut(wire, Obstacle::NoAnswer);
        }
        true
    }

    /// Returns whether there was a message.
    pub fn pass_down(&mut self, wire: usize) -> bool {
        let Wire { guest, is_heard, down, .. } = &self.wires[wire];
        let Some(line) = down.lock().unwrap().pop_front() else { return false };
        let core = &mut self.guests[*guest].core;
        if *is_heard && !core.has_ended() {
            let mut message = decode(line.as_bytes()).unwrap();
            (self.tamper)(&mut message);
            core.handle(Input::Message(message));
        }
        true
    }

    /// Until nothing more happens without time passing.
    pub fn settle(&mut self) {
        while (0..self.wires.len()).any(|wire| self.pass_down(wire) || self.pass_up(wire))
            || self.machine.run_job()
        {}
    }

    pub fn advance(&mut self, span: Millis) {
        self.clock.advance(span);
        self.host.iter().for_each(|host| host.tick());
        self.guests.iter_mut().for_each(|guest| guest.core.retry_if_due());
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.advance(Millis(1000));
            self.settle();
        }
    }

    pub fn ask(&mut self, guest: usize, request: Request) {
        self.guests[guest].core.handle(Input::Request(request));
        self.settle();
    }

    pub fn leave(&mut self, guest: usize) {
        self.guests[guest].core.handle(Input::Leave);
        self.settle();
    }

    pub fn act(&mut self, guest: usize, action: Action) {
        self.ask(guest, Request::act(action, TurnStamp::of(self.view(guest).turn_state())));
    }

    /// An attack if there is one.
    pub fn make_move(&mut self, guest: usize) {
        let view = self.view(guest);
        let moves = movement::legal_moves(&view, self.seat(guest));
        let step = moves.iter().find(|step| view.piece_at(step.to).is_some()).unwrap_or(&moves[0]);
        self.act(guest, Action::Move(*step));
    }

    pub fn state(&self, guest: usize) -> &ClientState {
        self.guests[guest].core.state()
    }

    pub fn seat(&self, guest: usize) -> Seat {
        self.state(guest).game.as_ref().unwrap().seats.iter().next().unwrap()
    }

    pub fn view(&self, guest: usize) -> View {
        let game = self.state(guest).game.as_ref().unwrap();
        game.view(game.seats.iter().next().map_or(Viewer::Spectator, Viewer::Seat))
    }

    pub fn moves(&self, guest: usize) -> usize {
        self.view(guest).moves().len()
    }

    /// As the first guest has it.
    pub fn roster(&self) -> &Roster {
        &self.state(0).roster
    }

    pub fn member(&self, seat: Seat) -> &Member {
        self.roster().seated(seat).unwrap()
    }

    pub fn notices(&mut self, guest: usize) -> Vec<Notice> {
        let mut notices = self.guests[guest].core.take_news().unwrap_or_default();
        notices.retain(|notice| !matches!(notice, Notice::Line(_)));
        notices
    }

    /// The last that the guest has kept.
    pub fn result(&self, guest: usize) -> Option<(Game, Ending)> {
        self.guests[guest].folder.games.lock().unwrap().last().cloned()
    }

    pub fn forfeits(&self, guest: usize) -> Vec<Stake> {
        self.guests[guest].folder.forfeits.lock().unwrap().clone()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.wires.clear();
        self.machine.drop_jobs();
    }
}
