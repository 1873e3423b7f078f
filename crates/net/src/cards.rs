//! `clubs/cards.ron`: the clubs that this device has joined, and the secrets by which they know it.

use std::time::Duration;

use ring::digest::{SHA256, digest};
use serde::{Deserialize, Serialize};
use siguo_protocol::Ticket;
use siguo_session::secret;
use siguo_storage::{
    disk,
    disk::DiskError,
    lock::Lock,
    store::{Store, Stored},
};

use super::invitation::Invitation;

const FOLDER: &str = "clubs";
const NAME: &str = "clubs/cards.ron";
/// Computers that run at once from one data folder.
const MOST_COMPUTERS: u8 = 64;

#[derive(Clone, Serialize, Deserialize)]
struct Cards {
    version: u32,
    /// The secret for a new host is made from it, so it is safe on the disk before any club has heard of it.
    key: Ticket,
    /// The latest first.
    clubs: Vec<KnownClub>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct KnownClub {
    name: String,
    invitation: String,
    secret: Ticket,
}

impl Stored for Cards {
    const VERSION: u32 = 1;
    const UNFOLDED: usize = 2;
}

impl Default for Cards {
    fn default() -> Self {
        Self { version: Self::VERSION, key: secret::ticket(), clubs: Vec::new() }
    }
}

impl KnownClub {
    fn is_at(&self, wanted: &Invitation) -> bool {
        self.invitation.parse::<Invitation>().is_ok_and(|known| known.host == wanted.host)
    }
}

/// Each with its name, the latest first.
pub fn known_clubs(store: &Store) -> Vec<(String, Invitation)> {
    let clubs = store.read::<Cards>(NAME).map(|cards| cards.clubs).unwrap_or_default();
    clubs.into_iter().filter_map(|club| Some((club.name, club.invitation.parse().ok()?))).collect()
}

/// If the file cannot be had, they last for this run only.
fn cards(store: &Store) -> Cards {
    let cards = store.read(NAME).or_else(|_| store.update(NAME, |cards: &mut Cards| cards.clone()));
    disk::make_private(&store.path(FOLDER));
    cards.unwrap_or_default()
}

/// No host can tell from its own what another's is.
fn derived(cards: &Cards, invitation: &Invitation, whose: &str) -> Ticket {
    let hash = digest(&SHA256, &[&cards.key.0[..], invitation.host.as_bytes(), whose.as_bytes()].concat());
    Ticket(hash.as_ref()[..16].try_into().expect("SHA-256 gives 32 bytes"))
}

pub fn players_secret(store: &Store, invitation: &Invitation) -> Ticket {
    let cards = cards(store);
    cards
        .clubs
        .iter()
        .find(|club| club.is_at(invitation))
        .map_or_else(|| derived(&cards, invitation, ""), |club| club.secret)
}

/// A computer of one name is the same member each time. Another that runs meanwhile finds the lock taken, and is another.
pub fn computers_secret(store: &Store, invitation: &Invitation, name: &str) -> (Ticket, Option<Lock>) {
    let cards = cards(store);
    let free = (1..=MOST_COMPUTERS).find_map(|number| {
        let secret = derived(&cards, invitation, &format!("{number} {name}"));
        let file = store.path(FOLDER).join(siguo_session::TicketHash::of(secret).0);
        Some((secret, Some(Lock::take(&file, Duration::ZERO).ok()?)))
    });
    free.unwrap_or_else(|| (secret::ticket(), None))
}

pub fn remember(store: &Store, invitation: &Invitation, name: &str, secret: Ticket) -> Result<(), DiskError> {
    let club = KnownClub {
        name: name.into(),
        invitation: Invitation { table: None, ..invitation.clone() }.to_string(),
        secret,
    };
    store.update(NAME, |cards: &mut Cards| {
        cards.clubs.retain(|other| !other.is_at(invitation));
        cards.clubs.insert(0, club);
    })
}
