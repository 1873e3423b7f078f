//! Rooms on the network, on threads of its own, so that they never wait for a window.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use iroh::Watcher;
use serde::{Deserialize, Serialize};
use siguo_club::{Club, ClubError, Database, database};
use siguo_language::{Describe, Language, tr};
use siguo_protocol::TableId;
use siguo_session::{Clock, RoomKind, RoomRegistry, ThisMachine, limits};
use siguo_storage::{disk, disk::DiskError, lock::Lock, store::RonError};
use tokio::{
    runtime::Runtime,
    sync::watch,
    time::{sleep, timeout},
};
use tracing::Instrument;

use super::{
    admission::{Admission, Counts},
    discovery::Announcement,
    endpoint,
    endpoint::{Endpoint, Incoming},
    guest::Venue,
    identity::Identity,
    invitation::{Invitation, Relay, is_on_lan},
    relay, stream,
    web::{WebAddress, WebConfig, WebError, WebServer},
};

const TIME_FOR_RELAY: Duration = Duration::from_secs(15);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// Who can get to a server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Lan,
    /// Whoever can reach its socket, or its relay.
    Anyone(Option<Relay>),
}

impl Reach {
    fn relay(&self) -> Option<&Relay> {
        if let Self::Anyone(relay) = self { relay.as_ref() } else { None }
    }
}

pub struct ServerConfig {
    pub folder: PathBuf,
    pub kind: RoomKind,
    /// For a club that its organiser has not named.
    pub name: String,
    pub reach: Reach,
    /// Tried in turn if the relay of `reach` does not answer.
    pub spare_relays: Vec<Relay>,
    /// Port 0 is the port of the last run, or else any.
    pub listen: SocketAddr,
    /// For the invitation, in place of the machine's own.
    pub public_address: Option<SocketAddr>,
    pub web: Option<WebConfig>,
}

impl ServerConfig {
    /// On all of the machine's addresses.
    pub fn new(folder: PathBuf, kind: RoomKind, reach: Reach) -> Self {
        let spare_relays = reach.relay().map(Relay::spares).unwrap_or_default();
        let listen = (Ipv4Addr::UNSPECIFIED, 0).into();
        Self {
            folder,
            kind,
            name: "Siguo".into(),
            reach,
            spare_relays,
            listen,
            public_address: None,
            web: None,
        }
    }

    /// Those to try, in order. One that has answered before is never left, since invitations name it.
    fn relays(&self, answered: Option<&Relay>) -> Vec<Relay> {
        let all: Vec<Relay> = self.reach.relay().into_iter().chain(&self.spare_relays).cloned().collect();
        answered.filter(|relay| all.contains(relay)).map_or(all, |relay| vec![relay.clone()])
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum ServerError {
    Running,
    Disk(PathBuf, DiskError),
    Identity(PathBuf, RonError),
    Socket(SocketAddr, io::Error),
    Web(WebError),
    Club(PathBuf, ClubError),
}

impl Describe for ServerError {
    fn describe(&self, language: Language) -> String {
        let file = |path: &Path, cause: String| {
            tr!(language, "server-file", file = format!("{path:?}"), cause = cause)
        };
        match self {
            Self::Running => tr!(language, "server-running"),
            Self::Disk(path, error) => file(path, error.describe(language)),
            Self::Identity(path, error) => file(path, error.describe(language)),
            Self::Club(path, error) => file(path, error.describe(language)),
            Self::Web(error) => error.describe(language),
            Self::Socket(address, error) => {
                tr!(language, "server-socket", address = address.to_string(), cause = error.to_string())
            }
        }
    }
}

/// How it stands with a server's relay.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum RelayState {
    #[default]
    Trying,
    Reached,
    /// With the cause. It is tried again.
    Failing(String),
}

/// Dropping it stops the server, whose tables stay on disk.
pub struct Server {
    pub registry: Arc<RoomRegistry>,
    pub runtime: Runtime,
    invitation: watch::Receiver<Invitation>,
    relay_state: watch::Receiver<RelayState>,
    endpoint: Endpoint,
    web: Option<WebAddress>,
    _lock: Lock,
}

impl Server {
    pub fn start(config: &ServerConfig, clock: Arc<dyn Clock>) -> Result<Self, ServerError> {
        let path = config.folder.join("identity.ron");
        let unwritten = |error| ServerError::Disk(path.clone(), error);
        let lock = Lock::take(&path, Duration::from_millis(500)).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => ServerError::Running,
            _ => unwritten(error.into()),
        })?;
        disk::make_private(&config.folder);
        let club_file = config.folder.join(database::FILE);
        let club_error = |error| ServerError::Club(club_file.clone(), error);
        let database = (config.kind == RoomKind::Server).then(|| Database::open_or_create(&club_file));
        let database = database.transpose().map_err(club_error)?;
        let mut identity = Identity::read(&path, config.reach.relay())?;
        let relays = config.relays(identity.relay.as_ref());
        let runtime = Runtime::new().map_err(|error| ServerError::Socket(config.listen, error))?;
        let web = config.web.as_ref().map(|web| WebServer::bind(web, &identity.key, identity.web_port));
        let web = web.map(|binding| runtime.block_on(binding)).transpose().map_err(ServerError::Web)?;
        let web_address = web.as_ref().map(|web| web.address.clone());
        identity.web_port = web_address.as_ref().map_or(identity.web_port, |web| web.socket.port());
        let (endpoint, invitation) = runtime.block_on(listen(config, &mut identity, relays.first()))?;
        identity.write(&path)?;

        let (relay_sender, relay_state) = watch::channel(RelayState::default());
        let search =
            RelaySearch { endpoint: endpoint.clone(), invitation: invitation.clone(), state: relay_sender };
        runtime.spawn(search.run(relays, identity, path));
        let registry =
            RoomRegistry::open(Arc::new(ThisMachine(config.folder.join("tables"))), config.kind, clock);
        registry.keep_ticking();
        let venue = match database {
            Some(database) => {
                let link = web_address.as_ref().map(|web| page_link(web, &endpoint, None));
                let club =
                    Club::new(database, registry.clone(), config.name.clone(), link).map_err(club_error)?;
                club.keep_ticking();
                Venue::Club(club)
            }
            None => Venue::Tables(registry.clone()),
        };
        let guests = Counts::default();
        web.map(|web| runtime.spawn(web.serve(venue.clone(), guests.clone())));
        runtime.spawn(accept(endpoint.clone(), venue, guests, config.reach == Reach::Lan));
        let invitation = invitation.subscribe();
        Ok(Self { registry, runtime, invitation, relay_state, endpoint, web: web_address, _lock: lock })
    }

    /// For a browser, to one table or to the list of them. `None` if the server has no page.
    pub fn link(&self, table: Option<TableId>) -> Option<String> {
        Some(page_link(self.web.as_ref()?, &self.endpoint, table))
    }

    /// With the machine's present addresses.
    pub fn invitation(&self) -> Invitation {
        self.invitation.borrow().clone()
    }

    /// Calls `changed` now, and whenever the invitation changes.
    pub fn watch(&self, mut changed: impl FnMut(Invitation) + Send + 'static) {
        let mut watcher = self.invitation.clone();
        changed(watcher.borrow_and_update().clone());
        self.runtime.spawn(async move {
            while watcher.changed().await.is_ok() {
                let invitation = watcher.borrow_and_update().clone();
                changed(invitation);
            }
        });
    }

    /// Shows one table, or the list of them, on the LAN for as long as the server runs.
    pub fn announce(&self, name: String, table: Option<TableId>) {
        let mut announcement = None;
        self.watch(move |invitation| {
            // The two have one name, so the old one has to be withdrawn first.
            drop(announcement.take());
            announcement = Announcement::new(&Invitation { table, ..invitation }, &name);
        });
    }

    pub fn relay_state(&self) -> RelayState {
        if relay::is_reached(&self.endpoint) {
            RelayState::Reached
        } else {
            self.relay_state.borrow().clone()
        }
    }

    /// If not, the invitation's addresses lead only to this machine.
    pub fn has_lan_address(&self) -> bool {
        self.invitation.borrow().addresses.iter().any(|address| !address.ip().is_loopback())
    }
}

fn page_link(web: &WebAddress, endpoint: &Endpoint, table: Option<TableId>) -> String {
    let socket = endpoint::bound(endpoint, (Ipv4Addr::UNSPECIFIED, 0).into());
    web.link(endpoint::addresses(endpoint, socket, is_on_lan)[0].ip(), table)
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(async { timeout(TIME_TO_CLOSE, self.endpoint.close()).await });
        self.registry.flush();
    }
}

async fn listen(
    config: &ServerConfig,
    identity: &mut Identity,
    relay: Option<&Relay>,
) -> Result<(Endpoint, watch::Sender<Invitation>), ServerError> {
    let port = if config.listen.port() == 0 { identity.port } else { config.listen.port() };
    let endpoint = match endpoint::listen(&identity.key, (config.listen.ip(), port).into(), relay).await {
        Err(error) if port != config.listen.port() => {
            tracing::warn!(port, %error, "the last port cannot be had, so the invitation changes");
            endpoint::listen(&identity.key, config.listen, relay).await
        }
        bound => bound,
    };
    let endpoint = endpoint.map_err(|error| ServerError::Socket(config.listen, error))?;
    let socket = endpoint::bound(&endpoint, config.listen);
    identity.port = socket.port();
    let fixed = config.public_address.or(Some(socket).filter(|socket| !socket.ip().is_unspecified()));
    if socket.ip().is_unspecified() {
        endpoint::await_addresses(&endpoint).await;
    }
    let (only_lan, own) = (config.reach == Reach::Lan, endpoint.clone());
    let addresses = move || {
        fixed.map_or_else(
            || endpoint::addresses(&own, socket, |ip| !only_lan || is_on_lan(ip)),
            |fixed| vec![fixed],
        )
    };
    let first =
        Invitation { host: endpoint.id(), addresses: addresses(), relay: relay.cloned(), table: None };
    tracing::info!(%socket, addresses = ?first.addresses, relay = relay.map(Relay::to_string), "listening");
    let invitation = watch::Sender::new(first);
    let sender = invitation.clone();
    let mut watcher = endpoint.watch_addr();
    tokio::spawn(async move {
        loop {
            let addresses = addresses();
            sender.send_if_modified(|known| {
                std::mem::replace(&mut known.addresses, addresses) != known.addresses
            });
            if watcher.updated().await.is_err() {
                break;
            }
        }
    });
    Ok((endpoint, invitation))
}

struct RelaySearch {
    endpoint: Endpoint,
    invitation: watch::Sender<Invitation>,
    state: watch::Sender<RelayState>,
}

impl RelaySearch {
    /// It stays with the first that answers, since from then on guests may hold an invitation with it.
    async fn run(self, relays: Vec<Relay>, mut identity: Identity, path: PathBuf) {
        for (tried, next) in relays.iter().cycle().zip(relays.iter().cycle().skip(1)) {
            let explain = async {
                if let Some(cause) = relay::diagnose(tried).await {
                    tracing::warn!(relay = %tried, cause, "the relay does not answer");
                    self.state.send_replace(RelayState::Failing(cause));
                }
                sleep(TIME_FOR_RELAY).await;
            };
            tokio::select! {
                () = relay::insist(&self.endpoint, tried) => {
                    self.state.send_replace(RelayState::Trying);
                    identity.relay = Some(tried.clone());
                    return identity.write(&path).unwrap_or_else(|error| tracing::error!(%error, "relay not saved"));
                }
                () = explain => {}
            }
            if next != tried {
                self.invitation.send_modify(|invitation| invitation.relay = Some(next.clone()));
                self.endpoint.remove_relay(&tried.0).await;
                self.endpoint.insert_relay(next.0.clone(), Arc::new(next.0.clone().into())).await;
            }
        }
    }
}

async fn accept(endpoint: Endpoint, venue: Venue, counts: Counts, only_lan: bool) {
    while let Some(incoming) = endpoint.accept().await {
        let origin = endpoint::origin(&incoming);
        if only_lan && !origin.is_some_and(is_on_lan) {
            incoming.ignore();
        } else if let Some(admission) = Admission::new(&counts, origin) {
            let (venue, span) =
                (venue.clone(), tracing::info_span!("guest", from = origin.map(tracing::field::display)));
            tokio::spawn(async move { (receive(incoming, venue).instrument(span).await, admission) });
        } else {
            tracing::debug!(?origin, "too many connections");
            incoming.refuse();
        }
    }
}

async fn receive(incoming: Incoming, venue: Venue) {
    let origin = endpoint::origin(&incoming);
    let opening = async {
        let connection = incoming.await.ok()?;
        connection.accept_bi().await.ok().map(|streams| (connection, streams))
    };
    if let Ok(Some((connection, (mut writer, reader)))) = timeout(limits::TIME_TO_GREET, opening).await {
        stream::serve_stream(venue, origin, reader, &mut writer).await;
        // Closing at once would lose the last words.
        let _ = writer.finish();
        let _ = timeout(TIME_TO_CLOSE, connection.closed()).await;
    }
}
