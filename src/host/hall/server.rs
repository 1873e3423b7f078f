//! A hall on the network, on threads of its own, so that it never waits for a window.

use std::{
    collections::HashMap,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tokio::{runtime::Runtime, time::timeout};
use tracing::Instrument;

use super::{Hall, HallKind, attend, lock};
use crate::{
    files::{
        disk::{self, DiskFault},
        lock::Lock,
        store::{self, RonFault, Stored},
    },
    host::Clock,
    language::{Describe, Language},
    net::{
        self, Invitation, Relay,
        endpoint::{self, Endpoint, Incoming},
        limits,
    },
    rules::Millis,
    tr,
};

const TICK: Millis = Millis(100);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);

/// Who can get to a hall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Lan,
    /// Whoever can reach its socket, or its relay.
    Anyone(Option<Relay>),
}

pub struct ServerPlan {
    pub folder: PathBuf,
    pub kind: HallKind,
    pub reach: Reach,
    /// Port 0 is the port of the last run, or else any.
    pub listen: SocketAddr,
    /// For the invitation, in place of the machine's own.
    pub public_address: Option<SocketAddr>,
}

impl ServerPlan {
    pub const EVERYWHERE: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);
}

#[derive(Debug)]
pub enum ServerFault {
    Running,
    Disk(PathBuf, DiskFault),
    Identity(PathBuf, RonFault),
    Socket(SocketAddr, io::Error),
}

impl Describe for ServerFault {
    fn describe(&self, language: Language) -> String {
        let file = |path: &Path, cause: String| {
            tr!(language, "server-file", file = format!("{path:?}"), cause = cause)
        };
        match self {
            Self::Running => tr!(language, "server-running"),
            Self::Disk(path, fault) => file(path, fault.describe(language)),
            Self::Identity(path, fault) => file(path, fault.describe(language)),
            Self::Socket(address, error) => {
                tr!(language, "server-socket", address = address.to_string(), cause = error.to_string())
            }
        }
    }
}

/// What keeps an invitation good across restarts.
#[derive(Serialize, Deserialize)]
struct Identity {
    version: u32,
    key: [u8; 32],
    port: u16,
}

impl Stored for Identity {
    const VERSION: u32 = 1;
    const UNFOLDED: usize = 1;
}

impl Identity {
    fn read(path: &Path) -> Result<Self, ServerFault> {
        match disk::read(path, 1) {
            Ok(bytes) => store::from_ron(&bytes).map_err(|fault| ServerFault::Identity(path.into(), fault)),
            Err(fault) if fault.is_missing() => {
                Ok(Self { version: Self::VERSION, key: net::secret(), port: 0 })
            }
            Err(fault) => Err(ServerFault::Disk(path.into(), fault)),
        }
    }
}

/// Dropping it stops the hall, whose tables stay on disk.
pub struct Server {
    pub hall: Arc<Hall>,
    pub invitation: Invitation,
    pub runtime: Runtime,
    endpoint: Endpoint,
    _lock: Lock,
}

impl Server {
    pub fn start(plan: &ServerPlan, clock: Arc<dyn Clock>) -> Result<Self, ServerFault> {
        let path = plan.folder.join("identity.ron");
        let unwritten = |fault| ServerFault::Disk(path.clone(), fault);
        let lock = Lock::take(&path, Duration::from_millis(500)).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => ServerFault::Running,
            _ => unwritten(error.into()),
        })?;
        disk::make_private(&plan.folder);
        let mut identity = Identity::read(&path)?;
        let runtime = Runtime::new().map_err(|error| ServerFault::Socket(plan.listen, error))?;
        let (endpoint, invitation) = runtime.block_on(listen(plan, &mut identity))?;
        disk::write(&path, store::to_ron(&identity).as_bytes()).map_err(unwritten)?;

        let hall = Arc::new(Hall::open(plan.folder.join("tables"), plan.kind, clock));
        runtime.spawn(accept(endpoint.clone(), hall.clone(), plan.reach == Reach::Lan));
        let ticking = hall.clone();
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(ticking.clock.sleep_for(TICK)).await;
                ticking.tick();
            }
        });
        Ok(Self { hall, invitation, runtime, endpoint, _lock: lock })
    }

    pub fn reaches_relay(&self) -> bool {
        endpoint::reaches_relay(&self.endpoint)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(async { timeout(TIME_TO_CLOSE, self.endpoint.close()).await });
    }
}

async fn listen(plan: &ServerPlan, identity: &mut Identity) -> Result<(Endpoint, Invitation), ServerFault> {
    let relay = if let Reach::Anyone(relay) = &plan.reach { relay.as_ref() } else { None };
    let port = if plan.listen.port() == 0 { identity.port } else { plan.listen.port() };
    let endpoint = match endpoint::listen(&identity.key, (plan.listen.ip(), port).into(), relay).await {
        Err(error) if port != plan.listen.port() => {
            tracing::warn!(port, %error, "the last port cannot be had, so the invitation changes");
            endpoint::listen(&identity.key, plan.listen, relay).await
        }
        bound => bound,
    };
    let endpoint = endpoint.map_err(|error| ServerFault::Socket(plan.listen, error))?;
    let socket = endpoint::bound(&endpoint, plan.listen);
    identity.port = socket.port();
    let addresses = match plan.public_address {
        Some(address) => vec![address],
        None => {
            endpoint::addresses(&endpoint, socket, |ip| plan.reach != Reach::Lan || net::is_on_lan(ip)).await
        }
    };
    tracing::info!(%socket, ?addresses, relay = relay.map(Relay::to_string), "listening");
    let invitation = Invitation { host: endpoint.id(), addresses, relay: relay.cloned(), table: None };
    Ok((endpoint, invitation))
}

/// Connections by where they come from.
type Counts = Arc<Mutex<(usize, HashMap<Option<IpAddr>, usize>)>>;

/// One connection's place within the limits.
struct Admission(Counts, Option<IpAddr>);

impl Admission {
    fn new(counts: &Counts, origin: Option<IpAddr>) -> Option<Self> {
        let (all, by_origin) = &mut *lock(counts);
        let from_there = by_origin.get(&origin).copied().unwrap_or(0);
        let is_limited = origin.is_some_and(|origin| !origin.is_loopback());
        (*all < limits::CONNECTIONS && (!is_limited || from_there < limits::CONNECTIONS_AN_ADDRESS)).then(
            || {
                *all += 1;
                by_origin.insert(origin, from_there + 1);
                Self(counts.clone(), origin)
            },
        )
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let (all, by_origin) = &mut *lock(&self.0);
        *all -= 1;
        if let Some(count) = by_origin.remove(&self.1).filter(|&count| count > 1) {
            by_origin.insert(self.1, count - 1);
        }
    }
}

async fn accept(endpoint: Endpoint, hall: Arc<Hall>, only_lan: bool) {
    let counts = Counts::default();
    while let Some(incoming) = endpoint.accept().await {
        let origin = endpoint::origin(&incoming);
        if only_lan && !origin.is_some_and(net::is_on_lan) {
            incoming.ignore();
        } else if let Some(admission) = Admission::new(&counts, origin) {
            let (hall, span) =
                (hall.clone(), tracing::info_span!("guest", from = origin.map(tracing::field::display)));
            tokio::spawn(async move { (receive(incoming, &hall).instrument(span).await, admission) });
        } else {
            tracing::debug!(?origin, "too many connections");
            incoming.refuse();
        }
    }
}

async fn receive(incoming: Incoming, hall: &Hall) {
    let opening = async {
        let connection = incoming.await.ok()?;
        connection.accept_bi().await.ok().map(|streams| (connection, streams))
    };
    if let Ok(Some((connection, (mut writer, reader)))) = timeout(limits::TIME_TO_GREET, opening).await {
        attend(hall, reader, &mut writer, false).await;
        // Closing at once would lose the last words.
        let _ = writer.finish();
        let _ = timeout(TIME_TO_CLOSE, connection.closed()).await;
    }
}
