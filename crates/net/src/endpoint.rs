//! Encrypted connections, by iroh. Without a relay it is given no server to talk to.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    time::Duration,
};

use iroh::{
    NetReportConfig, RelayMode, SecretKey, Watcher,
    endpoint::{Builder, IncomingAddr, QuicTransportConfig, presets},
};
use siguo_session::limits;

use super::{
    invitation::{Invitation, MOST_ADDRESSES, Relay},
    relay,
};

pub use iroh::{
    Endpoint,
    endpoint::{Connection, Incoming, RecvStream, SendStream},
};
const ALPN: &[u8] = b"siguo";
const KEEP_ALIVE: Duration = Duration::from_secs(3);
/// A direct path that dies is given up this soon, so that the game goes on over the relay.
const PATH_SILENCE: Duration = Duration::from_secs(3);
const PATH_KEEP_ALIVE: Duration = Duration::from_secs(1);
const TIME_TO_FIND_ADDRESSES: Duration = Duration::from_secs(2);

async fn builder(relay: Option<&Relay>, address: SocketAddr, receive_window: u32) -> io::Result<Builder> {
    let mut transport = QuicTransportConfig::builder()
        .max_idle_timeout(limits::SILENCE.try_into().ok())
        .keep_alive_interval(KEEP_ALIVE)
        .max_concurrent_bidi_streams(1_u32.into())
        .max_concurrent_uni_streams(0_u32.into())
        .datagram_receive_buffer_size(None)
        .stream_receive_window(receive_window.into())
        .receive_window(receive_window.into())
        .send_window(256 << 10);
    let mut report = NetReportConfig::default();
    report.captive_portal_check = false;
    let mut builder =
        Endpoint::builder(presets::Minimal).net_report_config(report).dns_resolver(relay::resolver());
    if let Some(relay) = relay {
        transport = transport
            .default_path_max_idle_timeout(PATH_SILENCE)
            .default_path_keep_alive_interval(PATH_KEEP_ALIVE);
        builder = builder.ca_tls_config(relay::trusted_roots());
        builder = relay::choose_proxy(relay).await.into_iter().fold(builder, Builder::proxy_url);
    }
    let builder = builder.transport_config(transport.build());
    let builder = match relay {
        // IPv6 stays, since it often gives a direct path where IPv4 has none.
        Some(_) if address.ip().is_unspecified() => builder,
        _ => builder.clear_ip_transports(),
    };
    let mode = relay.map_or(RelayMode::Disabled, |relay| RelayMode::custom([relay.0.clone()]));
    builder.relay_mode(mode).bind_addr(address).map_err(io::Error::other)
}

async fn bind(builder: Builder) -> io::Result<Endpoint> {
    builder.bind().await.map_err(|error| io::Error::other(relay::root_cause(&error)))
}

pub async fn listen(key: &[u8; 32], address: SocketAddr, relay: Option<&Relay>) -> io::Result<Endpoint> {
    let builder = builder(relay, address, 4 * limits::LINE_TO_HOST as u32).await?;
    bind(builder.secret_key(SecretKey::from_bytes(key)).alpns(vec![ALPN.into()])).await
}

/// The socket that [`listen`] bound for `asked`.
pub fn bound(endpoint: &Endpoint, asked: SocketAddr) -> SocketAddr {
    endpoint.bound_sockets().into_iter().find(|socket| socket.is_ipv4() == asked.is_ipv4()).unwrap_or(asked)
}

/// Gives the endpoint a moment to find the machine's addresses.
pub async fn await_addresses(endpoint: &Endpoint) {
    let mut watcher = endpoint.watch_addr();
    let found =
        async { while watcher.get().ip_addrs().next().is_none() && watcher.updated().await.is_ok() {} };
    let _ = tokio::time::timeout(TIME_TO_FIND_ADDRESSES, found).await;
}

/// Those of the machine's present addresses that are `wanted`, for a socket that listens on all of them.
pub fn addresses(
    endpoint: &Endpoint,
    socket: SocketAddr,
    wanted: impl Fn(IpAddr) -> bool,
) -> Vec<SocketAddr> {
    let mut found: Vec<SocketAddr> = endpoint.addr().ip_addrs().copied().collect();
    found.retain(|found| {
        found.is_ipv4() == socket.is_ipv4() && found.port() == socket.port() && wanted(found.ip())
    });
    // Home networks come before those of containers and virtual machines.
    found.sort_by_key(|found| !matches!(found.ip(), IpAddr::V4(address) if address.octets()[0] == 192));
    found.truncate(MOST_ADDRESSES);
    if found.is_empty() { vec![(Ipv4Addr::LOCALHOST, socket.port()).into()] } else { found }
}

/// The machine has no address but loopback.
pub fn is_offline(endpoint: &Endpoint) -> bool {
    endpoint.addr().ip_addrs().all(|address| address.ip().is_loopback())
}

/// `None` for one that came through a relay.
pub fn origin(incoming: &Incoming) -> Option<IpAddr> {
    match incoming.remote_addr() {
        IncomingAddr::Ip(address) => Some(address.ip().to_canonical()),
        _ => None,
    }
}

/// An endpoint that reaches no further than the invitation needs.
pub async fn for_guest(invitation: &Invitation) -> io::Result<Endpoint> {
    let is_here = invitation.stays_on_this_machine();
    let ip: IpAddr = match invitation.addresses.first() {
        Some(SocketAddr::V6(_)) if is_here => std::net::Ipv6Addr::LOCALHOST.into(),
        Some(SocketAddr::V6(_)) => std::net::Ipv6Addr::UNSPECIFIED.into(),
        _ if is_here => Ipv4Addr::LOCALHOST.into(),
        _ => Ipv4Addr::UNSPECIFIED.into(),
    };
    bind(builder(invitation.relay.as_ref(), (ip, 0).into(), 256 << 10).await?).await
}

pub async fn connect(endpoint: &Endpoint, invitation: &Invitation) -> Option<Connection> {
    endpoint.connect(invitation.destination(), ALPN).await.ok()
}
