//! Opens a client at a network table: someone else's, or the player's own.

use std::{sync::Arc, time::Duration};

use siguo_protocol::{Goal, TableId, Ticket};
use siguo_rules::TableOptions;
use siguo_session::{Client, ClientConfig, Membership, RoomKind, Transport};
use siguo_storage::{disk::DiskError, store::Store};

use super::{
    cards,
    dialer::Dialer,
    invitation::Invitation,
    rejoin::{Place, RejoinRecord},
    server::{Reach, Server, ServerConfig, ServerError},
    web::WebConfig,
};

const TIME_FOR_FAREWELLS: Duration = Duration::from_millis(500);

/// Where a client's table is.
pub enum Remote {
    Joined(Invitation),
    Hosted(Arc<Server>),
}

impl Remote {
    /// To one of the host's tables.
    pub fn invitation(&self, table: TableId) -> Invitation {
        match self {
            Self::Joined(invitation) => invitation.to(table),
            Self::Hosted(server) => server.invitation().to(table),
        }
    }

    /// To the list of tables, or the hall, of another's host.
    pub fn entrance(&self) -> Option<Invitation> {
        if let Self::Joined(invitation) = self {
            Some(Invitation { table: None, ..invitation.clone() })
        } else {
            None
        }
    }

    /// `None` at another's table.
    pub fn server(&self) -> Option<&Server> {
        if let Self::Hosted(server) = self { Some(server) } else { None }
    }
}

/// Back to the place that an earlier run had there, if it had one.
pub fn join(config: ClientConfig, invitation: Invitation) -> (Client, Remote) {
    let secret = cards::players_secret(&config.store, &invitation);
    join_as(config, secret, invitation.table.map(Goal::Table), invitation)
}

pub(super) fn join_as(
    config: ClientConfig,
    secret: Ticket,
    goal: Option<Goal>,
    invitation: Invitation,
) -> (Client, Remote) {
    let record = RejoinRecord::to(&config.store, &invitation);
    let record =
        record.unwrap_or_else(|| RejoinRecord::new(&config.store, Place::Elsewhere(invitation.to_string())));
    dial(config, record, secret, goal, invitation)
}

pub fn host(
    config: ClientConfig,
    options: TableOptions,
    reach: Reach,
    announced: bool,
) -> Result<(Client, Remote), ServerError> {
    let record = RejoinRecord::new(&config.store, Place::Here { reach, announced });
    open(config, record, Some(Goal::Open { options, listed: false }))
}

pub fn rejoin(config: ClientConfig, record: RejoinRecord) -> Result<(Client, Remote), ServerError> {
    open(config, record, None)
}

fn dial(
    config: ClientConfig,
    record: RejoinRecord,
    secret: Ticket,
    goal: Option<Goal>,
    invitation: Invitation,
) -> (Client, Remote) {
    let (membership, remote) =
        (Membership { club_secret: Some(secret), ..record.membership() }, Remote::Joined(invitation.clone()));
    let wallet = config.is_person.then(|| (config.store.clone(), invitation.clone()));
    let is_known = membership.table.is_some();
    let connect = |inbox| Guest { record, wallet, _dialer: Dialer::start(invitation, is_known, inbox) };
    (Client::start(config, membership, goal, connect), remote)
}

fn open(
    config: ClientConfig,
    record: RejoinRecord,
    goal: Option<Goal>,
) -> Result<(Client, Remote), ServerError> {
    let Place::Here { reach, announced } = record.place().clone() else {
        let invitation = record.invitation().expect("only records that lead somewhere are offered");
        let secret = cards::players_secret(&config.store, &invitation);
        return Ok(dial(config, record, secret, goal, invitation));
    };
    let server_config = ServerConfig {
        web: Some(WebConfig::for_lan()),
        ..ServerConfig::new(record.server_folder(), RoomKind::Hosted, reach)
    };
    let server = Arc::new(Server::start(&server_config, config.clock.clone())?);
    let wake = config.wake.clone();
    server.watch(move |_| wake());
    let membership = record.membership();
    // An announcement has the table's key, so a table for friends far away has none: strangers may share its Wi-Fi.
    let announce_as = (announced && server_config.reach == Reach::Lan).then(|| config.name.clone());
    let client = Client::start(config, membership, goal, |inbox| {
        inbox.connect_to(server.registry.clone());
        Host { record, server: server.clone(), announce_as }
    });
    Ok((client, Remote::Hosted(server)))
}

struct Guest {
    record: RejoinRecord,
    /// Where a person's clubs are remembered, and the way to this one.
    wallet: Option<(Store, Invitation)>,
    _dialer: Dialer,
}

impl Transport for Guest {
    fn remember(&mut self, membership: &Membership) -> Result<(), DiskError> {
        self.record.save(membership)
    }

    fn remember_club(&mut self, name: &str, secret: Ticket) -> Result<(), DiskError> {
        self.wallet
            .as_ref()
            .map_or(Ok(()), |(store, invitation)| cards::remember(store, invitation, name, secret))
    }
}

struct Host {
    record: RejoinRecord,
    server: Arc<Server>,
    /// Until the table is open and announced.
    announce_as: Option<String>,
}

impl Transport for Host {
    fn remember(&mut self, membership: &Membership) -> Result<(), DiskError> {
        if let Some(name) = self.announce_as.take_if(|_| membership.table.is_some()) {
            self.server.announce(name, membership.table);
        }
        self.record.save(membership)
    }
}

impl Drop for Host {
    /// A table that its host has left closes.
    fn drop(&mut self) {
        if self.record.membership().table.is_none() {
            self.server.registry.close();
            std::thread::sleep(TIME_FOR_FAREWELLS);
            let _ = std::fs::remove_dir_all(self.record.server_folder());
        }
    }
}
