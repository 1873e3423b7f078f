//! The page that phones play on, and the WebSocket that it speaks the protocol over.

mod files;
mod guard;
mod listener;
mod routes;
mod socket;

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::Arc,
};

use data_encoding::BASE32_NOPAD;
use ring::digest::{SHA256, digest};
use siguo_language::{Describe, Language, tr};
use siguo_protocol::TableId;
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use url::Url;

use self::{guard::Guard, routes::Site};
use super::{
    invitation::is_on_lan,
    {admission::Counts, guest::Venue},
};

/// A browser keeps a player's name and last layout for each address and port, so tables try the same port.
const USUAL_PORT: u16 = 4747;
/// Of a link's secret.
const SECRET_BYTES: usize = 10;

#[derive(Clone)]
pub struct WebConfig {
    /// Port 0 is the port of the last run, or else the usual one, or else any.
    pub listen: SocketAddr,
    /// What browsers know the server as. Without a `certificate` it is the address of a proxy.
    pub url: Option<Url>,
    pub certificate: Option<Certificate>,
}

/// Two PEM files.
#[derive(Clone)]
pub struct Certificate {
    pub chain: PathBuf,
    pub key: PathBuf,
}

impl WebConfig {
    /// Plain HTTP, on all of the machine's addresses.
    pub fn for_lan() -> Self {
        Self { listen: (Ipv4Addr::UNSPECIFIED, 0).into(), url: None, certificate: None }
    }
}

#[derive(Debug)]
pub enum WebError {
    /// Plain HTTP was asked for on a public address.
    Public(IpAddr),
    Socket(SocketAddr, io::Error),
    Certificate(PathBuf, String),
}

impl Describe for WebError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Public(address) => tr!(language, "web-public", address = address.to_string()),
            Self::Socket(address, error) if error.kind() == io::ErrorKind::AddrInUse => {
                tr!(language, "web-port-taken", port = address.port().to_string())
            }
            Self::Socket(address, error) => {
                tr!(language, "server-socket", address = address.to_string(), cause = error.to_string())
            }
            Self::Certificate(path, cause) => {
                tr!(language, "web-certificate", file = format!("{path:?}"), cause = cause)
            }
        }
    }
}

/// Where the page is.
#[derive(Clone)]
pub struct WebAddress {
    pub socket: SocketAddr,
    url: Option<Url>,
    is_secure: bool,
    secret: String,
}

impl WebAddress {
    /// `own` is the machine's address on its LAN.
    pub fn link(&self, own: IpAddr, table: Option<TableId>) -> String {
        let root = self.url.as_ref().map(Url::to_string).unwrap_or_else(|| {
            let ip = if self.socket.ip().is_unspecified() { own } else { self.socket.ip() };
            let scheme = if self.is_secure { "https" } else { "http" };
            format!("{scheme}://{}", SocketAddr::new(ip, self.socket.port()))
        });
        let table = table.map(|table| format!("#{:016x}", table.0)).unwrap_or_default();
        format!("{}/{}/{table}", root.trim_end_matches('/'), self.secret)
    }
}

/// A port that is bound, and not yet answered on.
pub struct WebServer {
    pub address: WebAddress,
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
}

impl WebServer {
    /// The link's secret follows from the host's `key`, so it outlasts a restart as the invitation does.
    pub async fn bind(config: &WebConfig, key: &[u8; 32], last_port: u16) -> Result<Self, WebError> {
        let ip = config.listen.ip();
        if config.certificate.is_none() && !ip.is_unspecified() && !is_on_lan(ip) {
            return Err(WebError::Public(ip));
        }
        let tls = config.certificate.as_ref().map(listener::tls).transpose()?;
        let ports = match (config.listen.port(), last_port) {
            (0, 0) => vec![USUAL_PORT, 0],
            (0, last) => vec![last, 0],
            (asked, _) => vec![asked],
        };
        let addresses = Vec::from_iter(ports.into_iter().map(|port| SocketAddr::new(ip, port)));
        let unbound = |error| WebError::Socket(config.listen, error);
        let listener = TcpListener::bind(addresses.as_slice()).await.map_err(unbound)?;
        let hash = digest(&SHA256, &[b"siguo link".as_slice(), key].concat());
        let address = WebAddress {
            socket: listener.local_addr().map_err(unbound)?,
            url: config.url.clone(),
            is_secure: tls.is_some(),
            secret: BASE32_NOPAD.encode(&hash.as_ref()[..SECRET_BYTES]).to_ascii_lowercase(),
        };
        tracing::info!(socket = %address.socket, tls = address.is_secure, "serving the page");
        Ok(Self { address, listener, tls })
    }

    /// Its WebSockets are counted among the other `guests`.
    pub async fn serve(self, venue: Venue, guests: Counts) {
        let WebAddress { url, is_secure, secret, .. } = self.address;
        let site = Arc::new(Site { guard: Guard { url, is_secure }, secret, venue, guests });
        listener::accept(self.listener, self.tls, site).await;
    }
}
