//! Rooms on an injected clock, and their guests: peers that speak the protocol over a pipe, and real clients.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use siguo_net::frame;
use siguo_rules::{Action, GameState, Layout, Millis, Rank, Seat, TableOptions, View, Viewer, movement};
use siguo_session::{
    Client, ClientConfig, ClientMessage, Denial, EnterRequest, Goal, Management, MemberId, Protocol, Request,
    RoomKind, RoomRegistry, Roster, ServerMessage, TableId, Ticket, TurnStamp, limits,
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

pub fn entry(number: u8, goal: Goal) -> EnterRequest {
    let (ticket, name) = (Ticket([number; 16]), format!("guest {number}"));
    EnterRequest { goal, ticket, name, title: Rank::Major, layout: layout(number), settled: None }
}

/// A person called `name`, whose data folder is `store`.
pub fn config(name: &str, store: &Store, clock: Arc<TestClock>) -> ClientConfig {
    let (name, store, wake) = (name.into(), store.clone(), Box::new(|| ()));
    ClientConfig { name, title: Rank::Engineer, layout: None, is_person: true, store, clock, wake }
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
        Self { registry: RoomRegistry::open(folder.path().into(), kind, clock.clone()), clock, folder }
    }

    /// As after a kill: a new registry has only what this one had written.
    pub fn restarted(&self) -> Self {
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
        let client = Client::in_process(config(name, store, self.clock.clone()), self.registry.clone(), goal);
        client.sync();
        client
    }

    /// A connection on which nothing has been said.
    pub fn pipe(&self) -> Peer {
        let ((stream, far), registry) = (tokio::io::duplex(4096), self.registry.clone());
        RUNTIME.spawn(async move {
            let (reader, writer) = tokio::io::split(far);
            siguo_net::serve_stream(registry, Protocol::V1, reader, writer).await;
        });
        let (table, me) = (TableId(0), MemberId(0));
        Peer {
            stream: BufReader::new(stream),
            table,
            me,
            roster: Roster::default(),
            partners_layout: None,
            view: None,
            bytes: Vec::new(),
        }
    }

    pub fn greeted(&self) -> Peer {
        let mut peer = self.pipe();
        peer.write(b"siguo\x01\x00");
        assert_eq!(peer.read(7).unwrap(), b"siguo\x01\x00");
        peer
    }

    pub fn try_entry(&self, entry: EnterRequest) -> Result<Peer, Denial> {
        let mut peer = self.greeted();
        peer.send(&ClientMessage::Enter(entry));
        match peer.next().unwrap() {
            ServerMessage::Denied(denial) => Err(denial),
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

    pub fn table_with(&self, options: TableOptions, entry: impl Fn(u8, Goal) -> EnterRequest) -> Vec<Peer> {
        let mut peers = vec![self.try_entry(entry(1, Goal::Open { options, listed: true })).unwrap()];
        for number in 2..=options.rules().seats().len() as u8 {
            peers.push(self.try_entry(entry(number, Goal::Table(peers[0].table))).unwrap());
        }
        self.sync(&mut peers);
        peers
    }

    pub fn begin(&self, mut peers: Vec<Peer>) -> Vec<Peer> {
        peers.iter_mut().for_each(|peer| drop(peer.request(Request::Ready(true))));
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
    pub partners_layout: Option<Layout>,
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

    pub fn send(&mut self, message: &ClientMessage) {
        self.write(&frame::encode(message));
    }

    pub fn next(&mut self) -> Option<ServerMessage> {
        let length = u32::from_le_bytes(self.read(4)?.try_into().unwrap()) as usize;
        assert!(length <= limits::FRAME_TO_CLIENT);
        let message = postcard::from_bytes(&self.read(length)?).unwrap();
        match &message {
            &ServerMessage::Entered { table, you, .. } => (self.table, self.me) = (table, you),
            ServerMessage::Roster(roster) => self.roster = roster.clone(),
            &ServerMessage::PartnersLayout(layout) => self.partners_layout = layout,
            &ServerMessage::Begun { rules, seat, .. } => {
                self.view = Some(View::new(rules, seat.map_or(Viewer::Spectator, Viewer::Seat)))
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
        self.send(&ClientMessage::List);
        std::iter::from_fn(|| self.next().filter(|message| !matches!(message, ServerMessage::Tables(_))))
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
            self.send(&ClientMessage::Request(Request::Manage(Management::Fill(seat, Some(level.into())))));
        }
        self.sync();
    }

    pub fn request(&mut self, request: Request) -> Vec<ServerMessage> {
        self.send(&ClientMessage::Request(request));
        self.sync()
    }

    pub fn act(&mut self, action: Action) -> Vec<ServerMessage> {
        self.request(Request::Act(action, TurnStamp::of(self.view().turn_state())))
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
        self.roster.member(self.me).unwrap().seat
    }

    pub fn any_move(&self) -> Action {
        Action::Move(movement::legal_moves(self.view(), self.seat().unwrap())[0])
    }
}

pub fn denied(denial: Denial) -> Vec<ServerMessage> {
    vec![ServerMessage::Denied(denial)]
}
