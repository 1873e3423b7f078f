//! Tables on the LAN, by multicast DNS.

use std::{collections::BTreeMap, net::IpAddr, time::Duration};

use mdns_sd::{IfKind, IfPredicate, ServiceDaemon, ServiceEvent, ServiceInfo};
use siguo_session::limits;
use siguo_storage::plain_text;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::invitation::{Invitation, is_on_lan};

const SERVICE: &str = "_siguo._udp.local.";
const MOST_FOUND: usize = 50;

fn daemon() -> mdns_sd::Result<ServiceDaemon> {
    let daemon = ServiceDaemon::new()?;
    let is_beyond = IfPredicate::new(|interface| !interface.ip().is_ipv4() || !is_on_lan(interface.ip()));
    daemon.disable_interface(IfKind::Predicate(is_beyond))?;
    Ok(daemon)
}

/// What neighbours are given: the addresses on the LAN, and no relay.
fn for_lan(invitation: &Invitation) -> Option<Invitation> {
    let mut addresses = invitation.addresses.clone();
    addresses.retain(|address| is_on_lan(address.ip()));
    (!addresses.is_empty()).then(|| Invitation { addresses, relay: None, ..invitation.clone() })
}

/// Lasts until it is dropped.
pub(super) struct Announcement {
    daemon: ServiceDaemon,
    service: String,
}

impl Announcement {
    /// `None` where there is no LAN to tell.
    pub fn new(invitation: &Invitation, name: &str) -> Option<Self> {
        let invitation =
            for_lan(invitation).filter(|near| near.addresses.iter().any(|at| !at.ip().is_loopback()))?;
        let (instance, text) = (invitation.host.fmt_short().to_string(), invitation.to_string());
        let addresses: Vec<IpAddr> = invitation.addresses.iter().map(|address| address.ip()).collect();
        let (host, port) = (format!("siguo-{instance}.local."), invitation.addresses[0].port());
        let properties = [("invitation", text.as_str()), ("name", name)];
        let info = ServiceInfo::new(SERVICE, &instance, &host, &addresses[..], port, &properties[..]).ok()?;
        let announcement = Self { service: info.get_fullname().into(), daemon: daemon().ok()? };
        announcement.daemon.register(info).ok().map(|()| announcement)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        if let Ok(done) = self.daemon.unregister(&self.service) {
            let _ = done.recv_timeout(Duration::from_millis(200));
        }
        let _ = self.daemon.shutdown();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LanTable {
    pub name: String,
    pub invitation: Invitation,
}

/// Listens until it is dropped.
pub struct LanBrowser {
    daemon: ServiceDaemon,
    found: Vec<LanTable>,
    news: UnboundedReceiver<Vec<LanTable>>,
}

impl LanBrowser {
    pub fn new(changed: impl Fn() + Send + 'static) -> Option<Self> {
        let (sender, news) = unbounded_channel();
        let browser = Self { daemon: daemon().ok()?, found: Vec::new(), news };
        let events = browser.daemon.browse(SERVICE).ok()?;
        std::thread::spawn(move || {
            let mut found = BTreeMap::new();
            for event in events {
                match event {
                    ServiceEvent::ServiceResolved(service) if found.len() < MOST_FOUND => {
                        let text = |key| service.get_property_val_str(key).unwrap_or_default();
                        let Some(invitation) = text("invitation").parse().ok().as_ref().and_then(for_lan)
                        else {
                            continue;
                        };
                        let name = plain_text(text("name"), limits::NAME);
                        found.insert(service.fullname.clone(), LanTable { name, invitation });
                    }
                    ServiceEvent::ServiceRemoved(_, service) => drop(found.remove(&service)),
                    _ => continue,
                }
                let _ = sender.send(found.values().cloned().collect());
                changed();
            }
        });
        Some(browser)
    }

    pub fn found(&mut self) -> &[LanTable] {
        while let Ok(latest) = self.news.try_recv() {
            self.found = latest;
        }
        &self.found
    }
}

impl Drop for LanBrowser {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}
