//! Keeps a running game's armies from whoever reads the host's disk, and binds the host to them.
//!
//! A game is encrypted with a key of its own. The disk has that key only encrypted with the ticket of each
//! guest who plays, and of a ticket it has only a hash. So after a restart any one of them can open the game,
//! and the host alone cannot.

use data_encoding::{BASE64, HEXLOWER};
use ring::{
    aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey},
    digest::{SHA256, digest},
};
use serde::{Deserialize, Serialize};
use siguo_protocol::{Commitment, Salt, Ticket};
use siguo_rules::{Seat, Setup};

use crate::secret;

type Key = [u8; 32];

fn sha256(parts: &[&[u8]]) -> [u8; 32] {
    digest(&SHA256, &parts.concat()).as_ref().try_into().expect("SHA-256 gives 32 bytes")
}

/// Of the salt's bytes, and then the seat's secret in UTF-8: its army's six rows with a line break between them.
pub fn commit(salt: Salt, setup: &Setup, seat: Seat) -> Option<Commitment> {
    Some(Commitment(sha256(&[&salt.0, setup.secret(seat)?.as_bytes()])))
}

/// Tells whose ticket it is, and cannot be used as one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TicketHash(pub String);

impl TicketHash {
    /// No ticket has it. A result is owed to it until the club has recorded the game.
    pub(crate) fn of_club() -> Self {
        Self("club".into())
    }

    pub fn of(ticket: Ticket) -> Self {
        Self(HEXLOWER.encode(&sha256(&[b"siguo member", &ticket.0])[..16]))
    }
}

fn key_of(ticket: Ticket) -> Key {
    sha256(&[b"siguo key", &ticket.0])
}

fn cipher(key: &Key) -> LessSafeKey {
    LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, key).expect("the key has the cipher's length"))
}

/// A random nonce and then the ciphertext, in base 64.
fn encrypt(key: &Key, plain: &[u8]) -> String {
    let nonce: [u8; NONCE_LEN] = secret::bytes();
    let mut bytes = plain.to_vec();
    cipher(key)
        .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut bytes)
        .expect("a game is far below the cipher's limit");
    BASE64.encode(&[&nonce[..], &bytes].concat())
}

/// `None` if it is not this key's, or has been changed.
fn decrypt(key: &Key, text: &str) -> Option<Vec<u8>> {
    let mut bytes = BASE64.decode(text.as_bytes()).ok()?;
    let (nonce, rest) = bytes.split_first_chunk_mut()?;
    let plain = cipher(key).open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), rest).ok()?;
    Some(plain.to_vec())
}

/// One game's key. It exists only in the host's memory.
pub struct Seal {
    key: Key,
    /// The key, encrypted for each guest.
    locks: Vec<String>,
}

impl Seal {
    pub fn new(guests: impl IntoIterator<Item = Ticket>) -> Self {
        let key = secret::bytes();
        Self { key, locks: guests.into_iter().map(|ticket| encrypt(&key_of(ticket), &key)).collect() }
    }

    /// Only one of the guests can open it.
    pub fn close(&self, text: &str) -> Sealed {
        Sealed { key: None, locks: self.locks.clone(), text: encrypt(&self.key, text.as_bytes()) }
    }

    /// With the key beside it: the program can open it, and an editor still shows nothing.
    pub fn cover(&self, text: &str) -> Sealed {
        Sealed { key: Some(BASE64.encode(&self.key)), ..self.close(text) }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sealed {
    key: Option<String>,
    locks: Vec<String>,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    NeedsGuest,
    Damaged,
}

impl Sealed {
    pub fn open(&self, ticket: Option<Ticket>) -> Result<(Seal, Vec<u8>), Unopened> {
        let key = match &self.key {
            Some(key) => BASE64.decode(key.as_bytes()).unwrap_or_default(),
            None => {
                let own = key_of(ticket.ok_or(Unopened::NeedsGuest)?);
                self.locks.iter().find_map(|lock| decrypt(&own, lock)).ok_or(Unopened::NeedsGuest)?
            }
        };
        let key = key.try_into().map_err(|_| Unopened::Damaged)?;
        let text = decrypt(&key, &self.text).ok_or(Unopened::Damaged)?;
        Ok((Seal { key, locks: self.locks.clone() }, text))
    }
}
