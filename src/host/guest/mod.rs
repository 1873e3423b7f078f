//! A player's side of network play. Whoever hosts a table is a guest at it too, and is told no more.

mod computer;
mod line;
mod mirror;
mod visit;

use std::{
    cell::Cell,
    sync::{Arc, Mutex, MutexGuard},
    thread::JoinHandle,
    time::Duration,
};

pub use computer::play_one_game;
pub use mirror::{GameMirror, Mirror, Notice, Status};
use tokio::sync::{mpsc::unbounded_channel, oneshot};
pub use visit::Visit;

use self::{
    line::{Line, Shared},
    visit::Place,
};
use super::{
    Clock,
    hall::{Hall, HallKind, Reach, Server, ServerFault, ServerPlan},
};
use crate::{
    files::store::Store,
    language::{Describe, Language},
    net::{self, Denial, Goal, Invitation, Order, ToHost, discovery::Announcement, endpoint},
    rules::{Layout, Rank, Terms},
    tr,
};

const TIME_TO_LEAVE: Duration = Duration::from_secs(3);
const TIME_FOR_FAREWELLS: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Visitor {
    pub name: String,
    pub title: Rank,
    pub layout: Layout,
    /// Only a person's games count in the career.
    pub is_person: bool,
}

/// All that any visit needs.
pub struct Kit {
    pub visitor: Visitor,
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    /// Called, from another thread, whenever the mirror has changed.
    pub wake: Box<dyn Fn() + Send + Sync>,
}

/// Why a visit is over.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Unreachable,
    /// The host's.
    Version(u16),
    Garbled,
    Socket(String),
    Told(Denial),
}

impl Describe for Trouble {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Unreachable => tr!(language, "trouble-unreachable"),
            &Self::Version(theirs) => {
                let key = if theirs > net::VERSION { "trouble-host-newer" } else { "trouble-host-older" };
                tr!(language, key, theirs = theirs, ours = net::VERSION)
            }
            Self::Garbled => tr!(language, "trouble-garbled"),
            Self::Socket(cause) => tr!(language, "trouble-socket", cause = cause),
            Self::Told(denial) => denial.describe(language),
        }
    }
}

#[derive(Clone)]
enum Route {
    Remote(Invitation),
    Own(Arc<Server>),
    /// A hall in this process, without a socket.
    Direct(Arc<Hall>),
}

/// It runs on a thread of its own. Dropping it is like losing the connection: the place is kept.
pub struct Guest {
    shared: Arc<Shared>,
    route: Route,
    /// The sender carries how long the connection may still take to end by itself.
    running: Cell<Option<(oneshot::Sender<Duration>, JoinHandle<()>)>>,
}

impl Guest {
    /// Back to the place that an earlier run had there, if it had one.
    pub fn join(kit: Kit, invitation: Invitation, needs_seat: bool) -> Self {
        let visit = Visit::to(&kit.store, &invitation);
        let visit = visit.unwrap_or_else(|| Visit::new(&kit.store, Place::Elsewhere(invitation.to_string())));
        let wish = if needs_seat {
            Some(Goal::FreeSeat(invitation.table))
        } else {
            invitation.table.map(Goal::Table)
        };
        Self::start(kit, visit, wish, Route::Remote(invitation))
    }

    pub fn host(kit: Kit, terms: Terms, reach: Reach, announced: bool) -> Result<Self, ServerFault> {
        let visit = Visit::new(&kit.store, Place::Here { reach, announced });
        Self::open(kit, visit, Some(Goal::Open { terms, listed: false }))
    }

    pub fn resume(kit: Kit, visit: Visit) -> Result<Self, ServerFault> {
        Self::open(kit, visit, None)
    }

    pub fn direct(kit: Kit, hall: Arc<Hall>, goal: Goal) -> Self {
        let visit = Visit::new(&kit.store, Place::Elsewhere(String::new()));
        Self::start(kit, visit, Some(goal), Route::Direct(hall))
    }

    fn open(kit: Kit, visit: Visit, wish: Option<Goal>) -> Result<Self, ServerFault> {
        let Place::Here { reach, .. } = &visit.file.place else {
            let invitation = visit.invitation().expect("only visits that lead somewhere are offered");
            return Ok(Self::start(kit, visit, wish, Route::Remote(invitation)));
        };
        let plan = ServerPlan {
            folder: visit.hall_folder(),
            kind: HallKind::OneTable,
            reach: reach.clone(),
            listen: ServerPlan::EVERYWHERE,
            public_address: None,
        };
        let server = Server::start(&plan, kit.clock.clone())?;
        Ok(Self::start(kit, visit, wish, Route::Own(Arc::new(server))))
    }

    fn start(
        Kit { visitor, store, clock, wake }: Kit,
        visit: Visit,
        wish: Option<Goal>,
        route: Route,
    ) -> Self {
        let announced_as =
            matches!(visit.file.place, Place::Here { announced: true, .. }).then(|| visitor.name.clone());
        let ((outbox, queue), (stop, stopped)) = (unbounded_channel(), oneshot::channel());
        let mirror = Mutex::new(Mirror::new(visit, wish, visitor, store, clock));
        let shared = Arc::new(Shared { mirror, outbox, wake });
        let (line, way) = (Line { shared: shared.clone(), queue }, route.clone());
        let thread = std::thread::spawn(move || run(line, &way, stopped, announced_as));
        Self { shared, route, running: Cell::new(Some((stop, thread))) }
    }

    /// The connection waits while this is held.
    pub fn mirror(&self) -> MutexGuard<'_, Mirror> {
        self.shared.mirror()
    }

    /// Nothing is kept for later: an order made without a connection is dropped, and this says so.
    pub fn order(&self, order: Order) -> bool {
        let mut mirror = self.mirror();
        let is_connected = mirror.status == Status::AtTable;
        if let (true, Order::Deploy(layout)) = (is_connected, &order) {
            mirror.layout = *layout;
        }
        is_connected && self.shared.outbox.send(ToHost::Order(order)).is_ok()
    }

    /// From a server's list of tables, which `None` asks for again.
    pub fn choose(&self, goal: Option<Goal>) {
        let mut mirror = self.mirror();
        if mirror.status == Status::Lobby && !mirror.is_entering {
            let _ = self.shared.outbox.send(goal.map_or(ToHost::List, |goal| mirror.entry(goal)));
        }
    }

    /// To this very table.
    pub fn invitation(&self) -> Option<Invitation> {
        let table = self.mirror().table()?;
        match &self.route {
            Route::Remote(invitation) => Some(invitation.to(table)),
            Route::Own(server) => Some(server.invitation.to(table)),
            Route::Direct(_) => None,
        }
    }

    /// The server of the player's own table.
    pub fn server(&self) -> Option<&Server> {
        if let Route::Own(server) = &self.route { Some(server) } else { None }
    }

    /// For good. A table of the player's own closes. The thread ends once the host has been told.
    pub fn leave(&self) -> Option<JoinHandle<()>> {
        let grace = if self.order(Order::Leave) { TIME_TO_LEAVE } else { Duration::ZERO };
        self.mirror().visit.forget();
        let (stop, thread) = self.running.take()?;
        let _ = stop.send(grace);
        Some(thread)
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn run(mut line: Line, route: &Route, stopped: oneshot::Receiver<Duration>, announced_as: Option<String>) {
    let shared = line.shared.clone();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let visiting = visit(&mut line, route, stopped, announced_as);
    let ending = runtime
        .map_or_else(|error| Some(Trouble::Socket(error.to_string())), |runtime| runtime.block_on(visiting));
    let Some(trouble) = ending else { return };
    let mut mirror = shared.mirror();
    // After any other trouble the place may still be there, for a later run or a later release.
    if matches!(trouble, Trouble::Told(Denial::Left | Denial::Removed | Denial::Closed | Denial::NoSuchTable))
    {
        mirror.visit.forget();
    }
    let folder = mirror.table().is_none().then(|| mirror.visit.hall_folder());
    mirror.status = Status::Over(trouble);
    drop(mirror);
    (shared.wake)();
    if let (Route::Own(server), Some(folder)) = (route, folder) {
        server.hall.close();
        std::thread::sleep(TIME_FOR_FAREWELLS);
        let _ = std::fs::remove_dir_all(folder);
    }
}

/// `None` when the guest was dropped.
async fn visit(
    line: &mut Line,
    route: &Route,
    stopped: oneshot::Receiver<Duration>,
    announced_as: Option<String>,
) -> Option<Trouble> {
    let (shared, mut dialler) = (line.shared.clone(), None);
    let connected = async {
        match route {
            Route::Direct(hall) => line.reach_hall(hall).await,
            Route::Own(server) => tokio::select! {
                trouble = line.reach_hall(&server.hall) => trouble,
                never = announce(&shared, server, announced_as) => never,
            },
            Route::Remote(invitation) => match endpoint::for_guest(invitation).await {
                Ok(endpoint) => line.reach_host(dialler.insert(endpoint), invitation).await,
                Err(error) => Trouble::Socket(error.to_string()),
            },
        }
    };
    let told_to_stop = async {
        tokio::time::sleep(stopped.await.ok()?).await;
        Some(Trouble::Told(Denial::Left))
    };
    let trouble = tokio::select! {
        trouble = connected => Some(trouble),
        trouble = told_to_stop => trouble,
    };
    if let Some(endpoint) = dialler {
        let _ = tokio::time::timeout(TIME_FOR_FAREWELLS, endpoint.close()).await;
    }
    trouble
}

/// From when the table is open until this is dropped.
async fn announce<Never>(shared: &Shared, server: &Server, name: Option<String>) -> Never {
    let table = loop {
        let table = shared.mirror().table();
        match table {
            Some(table) => break table,
            None => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    };
    let _announcement = name.and_then(|name| Announcement::new(&server.invitation.to(table), &name));
    std::future::pending().await
}
