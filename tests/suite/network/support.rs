//! A hall on an injected clock, and guests who speak its protocol over a pipe.

use std::{
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use siguo::{
    host::hall::{self, Hall, HallKind},
    net::{
        Denial, Entry, Goal, MemberId, Order, Roster, TableId, Ticket, ToGuest, ToHost, TurnStamp, frame,
        limits,
    },
    rules::{Action, Field, Layout, Millis, Rank, Seat, Terms, View, Viewer, movement},
};
use tempfile::TempDir;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream},
    runtime::Runtime,
};

use crate::support::TestClock;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn unclocked() -> Terms {
    Terms { move_seconds: None, ..Terms::default() }
}

pub fn layout(seed: u8) -> Layout {
    Layout::random(&mut fastrand::Rng::with_seed(seed.into()))
}

pub fn entry(number: u8, goal: Goal) -> Entry {
    let (ticket, name) = (Ticket([number; 16]), format!("guest {number}"));
    Entry { goal, ticket, name, title: Rank::Major, layout: layout(number), settled: None }
}

pub struct Club {
    pub hall: Arc<Hall>,
    pub clock: Arc<TestClock>,
    pub folder: TempDir,
}

impl Club {
    pub fn new() -> Self {
        Self::of(TempDir::new().unwrap(), HallKind::Server)
    }

    pub fn of(folder: TempDir, kind: HallKind) -> Self {
        let clock = Arc::new(TestClock::default());
        Self { hall: Arc::new(Hall::open(folder.path().into(), kind, clock.clone())), clock, folder }
    }

    /// As after a kill: a new hall has only what this one had written.
    pub fn restarted(&self) -> Self {
        let folder = TempDir::new().unwrap();
        for file in self.folder.path().read_dir().unwrap().flatten() {
            std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        Self::of(folder, HallKind::Server)
    }

    pub fn let_pass(&self, seconds: u64) {
        self.clock.advance(Millis::from_seconds(seconds));
        self.hall.tick();
    }

    /// A connection on which nothing has been said.
    pub fn pipe(&self) -> Client {
        let ((stream, far), hall) = (tokio::io::duplex(4096), self.hall.clone());
        RUNTIME.spawn(async move {
            let (reader, writer) = tokio::io::split(far);
            hall::attend(&hall, reader, writer, false).await;
        });
        let (table, me) = (TableId(0), MemberId(0));
        Client {
            stream,
            table,
            me,
            roster: Roster::default(),
            partners_layout: None,
            view: None,
            bytes: Vec::new(),
        }
    }

    pub fn greeted(&self) -> Client {
        let mut client = self.pipe();
        client.write(b"siguo\x01\x00");
        assert_eq!(client.read(7).unwrap(), b"siguo\x01\x00");
        client
    }

    pub fn try_entry(&self, entry: Entry) -> Result<Client, Denial> {
        let mut client = self.greeted();
        client.send(&ToHost::Enter(entry));
        match client.next().unwrap() {
            ToGuest::Denied(denial) => Err(denial),
            _ => {
                client.sync();
                Ok(client)
            }
        }
    }

    pub fn enter(&self, number: u8, goal: Goal) -> Client {
        self.try_entry(entry(number, goal)).unwrap()
    }

    /// Guests numbered from 1, in the order of the seats.
    pub fn table(&self, terms: Terms) -> Vec<Client> {
        self.table_with(terms, entry)
    }

    pub fn table_with(&self, terms: Terms, entry: impl Fn(u8, Goal) -> Entry) -> Vec<Client> {
        let mut clients = vec![self.try_entry(entry(1, Goal::Open { terms, listed: true })).unwrap()];
        for number in 2..=terms.rules().seats().len() as u8 {
            clients.push(self.try_entry(entry(number, Goal::Table(clients[0].table))).unwrap());
        }
        self.sync(&mut clients);
        clients
    }

    pub fn begin(&self, mut clients: Vec<Client>) -> Vec<Client> {
        clients.iter_mut().for_each(|client| drop(client.order(Order::Ready(true))));
        self.sync(&mut clients);
        clients
    }

    /// Time passes too, or the tests' questions would count as a flood.
    pub fn sync(&self, clients: &mut [Client]) {
        self.clock.advance(Millis::from_seconds(3));
        clients.iter_mut().for_each(|client| drop(client.sync()));
    }

    /// The seat to move makes its first legal move.
    pub fn play(&self, clients: &mut [Client], moves: usize) {
        for _ in 0..moves {
            let mover = clients
                .iter_mut()
                .find(|client| client.view().viewer() == Viewer::Seat(client.view().flow().turn));
            let mover = mover.unwrap();
            mover.act(mover.any_move());
            self.sync(clients);
        }
    }
}

pub struct Client {
    stream: DuplexStream,
    pub table: TableId,
    pub me: MemberId,
    pub roster: Roster,
    pub partners_layout: Option<Layout>,
    pub view: Option<View>,
    /// Everything that it was sent.
    pub bytes: Vec<u8>,
}

impl Client {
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

    pub fn send(&mut self, message: &ToHost) {
        self.write(&frame::encode(message));
    }

    pub fn next(&mut self) -> Option<ToGuest> {
        let length = u32::from_le_bytes(self.read(4)?.try_into().unwrap()) as usize;
        assert!(length <= limits::FRAME_TO_GUEST);
        let message = postcard::from_bytes(&self.read(length)?).unwrap();
        match &message {
            &ToGuest::Entered { table, you, .. } => (self.table, self.me) = (table, you),
            ToGuest::Roster(roster) => self.roster = roster.clone(),
            &ToGuest::PartnersLayout(layout) => self.partners_layout = layout,
            &ToGuest::Begun { rules, seat, .. } => {
                self.view = Some(View::new(rules, seat.map_or(Viewer::Spectator, Viewer::Seat)))
            }
            ToGuest::Events { events, .. } => self.view.as_mut().unwrap().extend(events.iter().copied()),
            _ => {}
        }
        Some(message)
    }

    /// All that the host had to say up to now: it answers in order, and always to this question.
    pub fn sync(&mut self) -> Vec<ToGuest> {
        self.send(&ToHost::List);
        std::iter::from_fn(|| self.next().filter(|message| !matches!(message, ToGuest::Tables(_)))).collect()
    }

    pub fn await_moves(&mut self, club: &Club, moves: usize, step: u64) {
        let started = Instant::now();
        while self.view().moves().len() < moves {
            assert!(started.elapsed() < PATIENCE);
            club.let_pass(step);
            self.sync();
        }
    }

    pub fn order(&mut self, order: Order) -> Vec<ToGuest> {
        self.send(&ToHost::Order(order));
        self.sync()
    }

    pub fn act(&mut self, action: Action) -> Vec<ToGuest> {
        self.order(Order::Act(action, TurnStamp::of(self.view().flow())))
    }

    pub fn last_words(&mut self) -> Option<ToGuest> {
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

pub fn denied(denial: Denial) -> Vec<ToGuest> {
    vec![ToGuest::Denied(denial)]
}
