//! Decides whom the page is served to.

use std::net::IpAddr;

use axum::http::{
    HeaderMap,
    header::{HOST, ORIGIN},
};
use url::{Host, Url};

use crate::invitation::is_on_lan;

pub struct Guard {
    /// What browsers know the server as.
    pub url: Option<Url>,
    /// The server has a certificate of its own.
    pub is_secure: bool,
}

/// A request that has passed the guard.
#[derive(Clone)]
pub struct Visitor {
    /// The browser's own, even behind a proxy.
    pub address: IpAddr,
    /// Where the page may open its WebSocket.
    pub socket_origin: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Unwelcome {
    /// Plain HTTP from beyond the LAN.
    Outside,
    /// A name that is not the server's, which is how a foreign page would reach it through its own DNS.
    WrongHost,
    /// Another site's page is asking.
    WrongOrigin,
}

impl Guard {
    /// Whether the connection carries many browsers.
    pub fn is_proxy(&self, peer: IpAddr) -> bool {
        self.url.is_some() && !self.is_secure && is_on_lan(peer)
    }

    pub fn admit(&self, peer: IpAddr, headers: &HeaderMap) -> Result<Visitor, Unwelcome> {
        if !self.is_secure && !is_on_lan(peer) {
            return Err(Unwelcome::Outside);
        }
        let text = |name: &str| headers.get_all(name).iter().next_back()?.to_str().ok();
        let scheme = if self.is_secure { "https" } else { "http" };
        let asked = text(HOST.as_str()).and_then(|host| Url::parse(&format!("{scheme}://{host}")).ok());
        let asked = asked.ok_or(Unwelcome::WrongHost)?;
        let is_named = self.url.as_ref().is_some_and(|url| url.host() == asked.host());
        if !is_named && matches!(asked.host(), Some(Host::Domain(name)) if name != "localhost") {
            return Err(Unwelcome::WrongHost);
        }
        // A proxy adds the address that it saw to whatever the browser has claimed.
        let forwarded = text("x-forwarded-for").filter(|_| self.is_proxy(peer));
        let forwarded = forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse::<IpAddr>().ok());
        let own = self.url.as_ref().filter(|_| is_named || forwarded.is_some()).unwrap_or(&asked);
        let origin = own.origin().ascii_serialization();
        // Programs other than browsers send none.
        if headers.get(ORIGIN).is_some_and(|theirs| *theirs != *origin) {
            return Err(Unwelcome::WrongOrigin);
        }
        Ok(Visitor {
            address: forwarded.unwrap_or(peer).to_canonical(),
            socket_origin: origin.replacen("http", "ws", 1),
        })
    }
}
