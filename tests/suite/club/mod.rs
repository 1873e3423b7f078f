//! A club in this process, with a clock that the test moves.

mod commands;
mod ladder;
mod members;
mod tables;
mod tournaments;

use std::{
    net::IpAddr,
    sync::{Arc, mpsc},
};

use siguo_club::{Club, Database, Visit};
use siguo_language::Language;
use siguo_protocol::{
    Denial, Entrance, Goal, Request, ServerMessage, Ticket,
    club::{ClubMessage, Deed, Hall, Order, PersonId},
};
use siguo_rules::{Action, Millis};
use siguo_session::{Link, RoomKind, RoomRegistry, ThisMachine, secret};
use tempfile::TempDir;

use crate::support::TestClock;

struct World {
    club: Arc<Club>,
    clock: Arc<TestClock>,
    /// A second connection, as the command line has.
    database: Database,
    folder: Arc<TempDir>,
}

struct Device {
    visit: Visit,
    inbox: mpsc::Receiver<ServerMessage>,
    registry: Arc<RoomRegistry>,
    clock: Arc<TestClock>,
    secret: Ticket,
    id: PersonId,
    heard: Vec<ServerMessage>,
}

impl World {
    fn new() -> Self {
        Self::at(Arc::new(TempDir::new().unwrap()))
    }

    fn at(folder: Arc<TempDir>) -> Self {
        let clock = Arc::new(TestClock::default());
        let open = || Database::open_or_create(&folder.path().join("club.sqlite")).unwrap();
        let registry = RoomRegistry::open(
            Arc::new(ThisMachine(folder.path().join("tables"))),
            RoomKind::Server,
            clock.clone(),
        );
        Self {
            club: Club::new(open(), registry, "棋社".into(), None).unwrap(),
            clock,
            database: open(),
            folder,
        }
    }

    /// What a server would start from if this one were killed now. This one can go on.
    fn killed(&self) -> Self {
        self.club.registry.flush();
        let copy = TempDir::new().unwrap();
        self.database.back_up(&copy.path().join("club.sqlite")).unwrap();
        std::fs::create_dir(copy.path().join("tables")).unwrap();
        for file in std::fs::read_dir(self.folder.path().join("tables")).into_iter().flatten().flatten() {
            std::fs::copy(file.path(), copy.path().join("tables").join(file.file_name())).unwrap();
        }
        Self::at(Arc::new(copy))
    }

    fn let_pass(&self, seconds: u16) {
        self.clock.advance(Millis::from_seconds(seconds.into()));
        for _ in 0..3 {
            self.club.registry.tick();
            self.club.registry.flush();
            self.club.tick();
        }
    }

    fn device(&self, secret: Ticket, origin: Option<IpAddr>) -> Device {
        let (sender, inbox) = mpsc::channel();
        let visit =
            Visit::new(self.club.clone(), Link::to_guest(move |message| drop(sender.send(message))), origin);
        Device {
            visit,
            inbox,
            registry: self.club.registry.clone(),
            clock: self.clock.clone(),
            secret,
            id: 0,
            heard: Vec::new(),
        }
    }

    fn join(&self, name: &str) -> Device {
        self.greet(secret::ticket(), name).unwrap()
    }

    fn greet(&self, secret: Ticket, text: &str) -> Result<Device, Option<Denial>> {
        let mut device = self.device(secret, None);
        match device.ask(Deed::Hello { secret, language: Language::En, computer: false }, text) {
            Ok(ClubMessage::Welcome { secret, .. }) => {
                let id = self.database.holder(&siguo_session::TicketHash::of(secret)).unwrap().unwrap().id;
                Ok(Device { secret, id, ..device })
            }
            Ok(ClubMessage::Stranger { reason }) => Err(reason),
            other => panic!("{other:?}"),
        }
    }

    fn order(&self, order: Order, text: &str) -> Option<String> {
        let made = self.database.carry_out(order, text).unwrap();
        self.let_pass(0);
        made
    }
}

impl Device {
    /// The answers, or why the connection ends.
    fn send(&mut self, request: Request) -> Result<Vec<ServerMessage>, Denial> {
        self.listen();
        self.clock.advance(Millis(500));
        self.visit.receive(request)?;
        Ok(self.listen())
    }

    fn listen(&mut self) -> Vec<ServerMessage> {
        self.registry.flush();
        let news = Vec::from_iter(self.inbox.try_iter());
        self.heard.extend(news.clone());
        news
    }

    fn refusal(&mut self, request: Request) -> Option<Denial> {
        let denial =
            |message| if let ServerMessage::Denied { reason } = message { Some(reason) } else { None };
        self.send(request).map_or_else(Some, |answers| answers.into_iter().find_map(denial))
    }

    fn ask(&mut self, deed: Deed, text: &str) -> Result<ClubMessage, Denial> {
        match self.send(Request::Club { deed, text: text.into() })?.pop() {
            Some(ServerMessage::Club(message)) => Ok(message),
            Some(ServerMessage::Denied { reason }) => Err(reason),
            other => panic!("{other:?}"),
        }
    }

    fn hall(&mut self) -> Hall {
        let Ok(ClubMessage::Hall(hall)) = self.ask(Deed::Hall, "") else { panic!("no hall") };
        *hall
    }

    fn enter(&mut self, goal: Goal) -> Option<Denial> {
        let title = Some(siguo_rules::Rank::Commander);
        self.refusal(Request::Enter(Entrance {
            goal,
            ticket: self.secret,
            name: "claimed".into(),
            title,
            army: None,
            attempt: None,
        }))
    }

    /// Goes where the hall sends it.
    fn sit_down(&mut self) {
        let table = self.hall().go.expect("a table waits");
        assert_eq!([self.enter(Goal::Table(table)), self.refusal(Request::ready(true))], [None; 2]);
    }

    fn surrender(&mut self) {
        self.send(Request::Act { seat: None, action: Action::Surrender, turn: None }).unwrap();
    }

    fn all_heard(&mut self) -> String {
        self.listen();
        self.heard.iter().map(siguo_protocol::encode).collect()
    }
}
