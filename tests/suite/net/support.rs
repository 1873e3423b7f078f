//! Rooms on an injected clock, and their guests: peers that speak the protocol over a pipe, and real clients.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use siguo_career::Career;
use siguo_net::frame;
use siguo_protocol::{
    Denial, Entrance, Goal, MemberId, Request, Roster, ServerMessage, TableId, Ticket, TurnStamp, decode,
};
use siguo_rules::{
    Action, BySeat, GameState, Layout, Millis, Rank, Seat, TableOptions, View, Viewer, movement,
};
use siguo_session::{
    Client, ClientConfig, Membership, Notice, RoomKind, RoomRegistry, ThisMachine, limits, secret,
};
use siguo_storage::store::Store;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream},
    runtime::Runtime,
};

use crate::support::{TestClock, eventually};

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn unclocked() -> TableOptions {
    TableOptions { move_seconds: None, ..TableOptions::default() }
}

pub fn layout(seed: u8) -> Layout {
    Layout::random(&mut fastrand::Rng::with_seed(seed.into()))
}

pub fn entry(number: u8, goal: Goal) -> Entrance {
    let (ticket, name) = (Ticket([number; 16]), format!("guest {number}"));
    Entrance { goal, ticket, name, title: Some(Rank::Major), army: Some(layout(number)), attempt: None }
}

/// A person called `name`, whose data folder is `store`.
pub fn config(name: &str, store: &Store, clock: Arc<TestClock>) -> ClientConfig {
    ClientConfig {
        language: siguo_language::Language::En,
        name: name.into(),
        title: Rank::Engineer,
        layout: None,
        is_person: true,
        store: store.clone(),
        archive: Arc::new(Career::new(store.clone())),
        clock,
        wake: Arc::new(|| ()),
    }
}

/// At a network table in this process.
pub fn in_process(config: ClientConfig, registry: Arc<RoomRegistry>, goal: Goal) -> Client {
    Client::start(config, Membership::new(secret::ticket()), Some(goal), |inbox| inbox.connect_to(registry))
}

/// Its rooms tick only when time is let pass or a client syncs.
pub struct Club {
    pub registry: Arc<RoomRegistry>,
    pub clock: Arc<TestClock>,
    pub folder: TempDir,
}

impl Club {
    pub fn new() -> Self {
        Self::of(TempDir::new().unwrap(), RoomKind::Server)
    }

    pub fn of(folder: TempDir, kind: RoomKind) -> Self {
        let clock = Arc::new(TestClock::default());
        Self {
            registry: RoomRegistry::open(Arc::new(ThisMachine(folder.path().into())), kind, clock.clone()),
            clock,
            folder,
        }
    }

    /// A new registry, which has only what this one has written.
    pub fn restarted(&self) -> Self {
        self.registry.flush();
        let folder = TempDir::new().unwrap();
        for file in self.folder.path().read_dir().unwrap().flatten() {
            std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        Self::of(folder, RoomKind::Server)
    }

    pub fn let_pass(&self, seconds: u64) {
        self.clock.advance(Millis::from_seconds(seconds));
        self.registry.tick();
    }

    /// A real client, once it has been answered.
    pub fn client(&self, name: &str, store: &Store, goal: Goal) -> Client {
        let client = in_process(config(name, store, self.clock.clone()), self.registry.clone(), goal);
        client.sync();
        client
    }

    /// A connection on which nothing has been said.
    pub fn pipe(&self) -> Peer {
        let ((stream, far), registry) = (tokio::io::duplex(4096), self.registry.clone());
        RUNTIME.spawn(async move {
            let (reader, writer) = tokio::io::split(far);
            siguo_net::serve_stream(siguo_net::Venue::Tables(registry), None, reader, writer).await;
        });
        let (table, me) = (TableId(0), MemberId(0));
        Peer {
            stream: BufReader::new(stream),
            table,
            me,
            roster: Roster::default(),
            armies: BySeat::default(),
            is_seen: false,
            view: None,
            bytes: Vec::new(),
        }
    }

    pub fn greeted(&self) -> Peer {
        let mut peer = self.pipe();
        peer.write(b"siguo\x02\x00");
        assert_eq!(peer.read(7).unwrap(), b"siguo\x02\x00");
        peer
    }

    pub fn try_entry(&self, entry: Entrance) -> Result<Peer, Denial> {
        let mut peer = self.greeted();
        peer.send(&Request::Enter(entry));
        match peer.next().unwrap() {
            ServerMessage::Denied { reason } => Err(reason),
            _ => {
                peer.sync();
                Ok(peer)
            }
        }
    }

    pub fn enter(&self, number: u8, goal: Goal) -> Peer {
        self.try_entry(entry(number, goal)).unwrap()
    }

    /// Guests numbered from 1, in the order of the seats.
    pub fn table(&self, options: TableOptions) -> Vec<Peer> {
        self.table_with(options, entry)
    }

    pub fn table_with(&self, options: TableOptions, entry: impl Fn(u8, Goal) -> Entrance) -> Vec<Peer> {
        let mut peers = vec![self.try_entry(entry(1, Goal::Open { options, listed: true })).unwrap()];
        for number in 2..=options.rules().seats().len() as u8 {
            peers.push(self.try_entry(entry(number, Goal::Table(peers[0].table))).unwrap());
        }
        self.sync(&mut peers);
        peers
    }

    pub fn begin(&self, mut peers: Vec<Peer>) -> Vec<Peer> {
        peers.iter_mut().for_each(|peer| drop(peer.request(Request::ready(true))));
        self.sync(&mut peers);
        peers
    }

    /// Time passes too, or the tests' questions would count as a flood.
    pub fn sync(&self, peers: &mut [Peer]) {
        self.clock.advance(Millis::from_seconds(3));
        peers.iter_mut().for_each(|peer| drop(peer.sync()));
    }

    /// The seat to move makes its first legal move.
    pub fn play(&self, peers: &mut [Peer], moves: usize) {
        for _ in 0..moves {
            let mover = peers
                .iter_mut()
                .find(|peer| peer.view().viewer() == Viewer::Seat(peer.view().turn_state().turn));
            let mover = mover.unwrap();
            mover.act(mover.any_move());
            self.sync(peers);
        }
    }
}

pub struct Peer {
    stream: BufReader<DuplexStream>,
    pub table: TableId,
    pub me: MemberId,
    pub roster: Roster,
    pub armies: BySeat<Option<Layout>>,
    pub is_seen: bool,
    pub view: Option<View>,
    /// Everything that it was sent.
    pub bytes: Vec<u8>,
}

impl Peer {
    pub fn write(&mut self, bytes: &[u8]) {
        let _ = RUNTIME.block_on(self.stream.write_all(bytes));
    }

    /// `None` once the host has hung up.
    pub fn read(&mut self, count: usize) -> Option<Vec<u8>> {
        let mut bytes = vec![0; count];
        RUNTIME
            .block_on(async { tokio::time::timeout(PATIENCE, self.stream.read_exact(&mut bytes)).await })
            .unwrap()
            .ok()?;
        self.bytes.extend(&bytes);
        Some(bytes)
    }

    pub fn send(&mut self, message: &Request) {
        self.write(&frame::encode(message));
    }

    pub fn next(&mut self) -> Option<ServerMessage> {
        let mut line = Vec::new();
        let reading =
            async { tokio::time::timeout(PATIENCE, self.stream.read_until(b'\n', &mut line)).await };
        RUNTIME.block_on(reading).unwrap().ok().filter(|&length| length > 0)?;
        assert!(line.len() <= limits::LINE_TO_CLIENT);
        self.bytes.extend(&line);
        let message = decode(&line).unwrap();
        match &message {
            &ServerMessage::Entered { table, you, .. } => (self.table, self.me) = (table, you),
            ServerMessage::Roster(roster) => self.roster = roster.clone(),
            &ServerMessage::Armies { armies, seen } => (self.armies, self.is_seen) = (armies, seen),
            ServerMessage::Game(start) => {
                self.view = Some(View::new(
                    start.rules,
                    start.seats.iter().next().map_or(Viewer::Spectator, Viewer::Seat),
                ));
            }
            ServerMessage::Events { events, .. } => {
                self.view.as_mut().unwrap().extend(events.iter().copied())
            }
            _ => {}
        }
        Some(message)
    }

    /// All that the host had to say up to now: it answers in order, and always to this question.
    pub fn sync(&mut self) -> Vec<ServerMessage> {
        self.send(&Request::List);
        std::iter::from_fn(|| self.next().filter(|message| !matches!(message, ServerMessage::Tables { .. })))
            .collect()
    }

    /// Computers may still be thinking when their time has come.
    pub fn await_moves(&mut self, club: &Club, moves: usize) {
        eventually(|| {
            club.let_pass(0);
            while self.view().moves().len() < moves && self.has_news() {
                self.next().unwrap();
            }
            self.view().moves().len() >= moves
        });
    }

    fn has_news(&mut self) -> bool {
        RUNTIME
            .block_on(async { tokio::time::timeout(Duration::from_millis(1), self.stream.fill_buf()).await })
            .is_ok()
    }

    pub fn fill(&mut self, seats: impl IntoIterator<Item = Seat>, level: &str) {
        for seat in seats {
            self.send(&Request::Fill { seat, computer: Some(level.into()) });
        }
        self.sync();
    }

    pub fn request(&mut self, request: Request) -> Vec<ServerMessage> {
        self.send(&request);
        self.sync()
    }

    pub fn act(&mut self, action: Action) -> Vec<ServerMessage> {
        self.request(Request::act(action, TurnStamp::of(self.view().turn_state())))
    }

    pub fn last_words(&mut self) -> Option<ServerMessage> {
        std::iter::from_fn(|| self.next()).last()
    }

    /// Reads until the roster is so.
    pub fn await_roster(&mut self, is_so: impl Fn(&Roster) -> bool) {
        while !is_so(&self.roster) {
            self.next().unwrap();
        }
    }

    pub fn view(&self) -> &View {
        self.view.as_ref().unwrap()
    }

    pub fn seat(&self) -> Option<Seat> {
        self.roster.member(self.me).unwrap().seat()
    }

    pub fn partners_layout(&self) -> Option<Layout> {
        self.armies[self.seat()?.opposite()]
    }

    pub fn any_move(&self) -> Action {
        Action::Move(movement::legal_moves(self.view(), self.seat().unwrap())[0])
    }
}

pub fn denied(denial: Denial) -> Vec<ServerMessage> {
    vec![ServerMessage::Denied { reason: denial }]
}

/// Without the lines of the chat.
pub fn notices(client: &Client) -> Vec<Notice> {
    client.take_notices().into_iter().filter(|notice| !matches!(notice, Notice::Line(_))).collect()
}
