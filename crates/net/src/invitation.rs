//! An invitation: one word that says where a host is, and that survives a chat program.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use data_encoding::BASE32_NOPAD;
use iroh::{EndpointAddr, EndpointId, RelayUrl};
use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};
use siguo_protocol::TableId;
use siguo_session::limits;

/// Run by iroh's makers, in Asia.
pub const USUAL_RELAY: &str = "https://aps1-1.relay.n0.iroh.link";
const SPARE_RELAYS: [&str; 3] =
    ["usw1-1.relay.n0.iroh.link", "euc1-1.relay.n0.iroh.link", "use1-1.relay.n0.iroh.link"];
pub(super) const MOST_ADDRESSES: usize = 4;
const RELAY_LIMIT: usize = 100;
const PREFIX: &str = "siguo";
const FORMAT: u8 = b'1';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The host's public key, which the connection proves.
    pub host: EndpointId,
    pub addresses: Vec<SocketAddr>,
    pub relay: Option<Relay>,
    /// `None` leads to a server's list of tables.
    pub table: Option<TableId>,
}

type Fields = (EndpointId, Vec<SocketAddr>, Option<Relay>, Option<TableId>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum InvitationError {
    Absent,
    Newer,
    Damaged,
    TooLong,
}

impl Describe for InvitationError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Absent => tr!(language, "invitation-absent"),
            Self::Newer => tr!(language, "invitation-newer"),
            Self::Damaged => tr!(language, "invitation-damaged"),
            Self::TooLong => tr!(language, "invitation-too-long", limit = limits::INVITATION_TEXT),
        }
    }
}

pub fn is_on_lan(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            // Carriers' and overlay networks' shared range, 100.64.0.0/10.
            let is_shared = address.to_bits() >> 22 == 0x191;
            address.is_private() || address.is_loopback() || address.is_link_local() || is_shared
        }
        IpAddr::V6(address) => {
            address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local()
        }
    }
}

impl Invitation {
    pub fn stays_on_lan(&self) -> bool {
        self.relay.is_none() && self.addresses.iter().all(|address| is_on_lan(address.ip()))
    }

    pub(super) fn stays_on_this_machine(&self) -> bool {
        self.relay.is_none() && self.addresses.iter().all(|address| address.ip().is_loopback())
    }

    pub fn to(&self, table: TableId) -> Self {
        Self { table: Some(table), ..self.clone() }
    }

    pub(super) fn destination(&self) -> EndpointAddr {
        let direct =
            self.addresses.iter().copied().fold(EndpointAddr::new(self.host), EndpointAddr::with_ip_addr);
        self.relay.iter().map(|relay| relay.0.clone()).fold(direct, EndpointAddr::with_relay_url)
    }

    /// What follows the prefix, with anything after it: a length, the fields and a checksum.
    fn decode(signs: &[u8]) -> Option<Self> {
        let length = usize::from(BASE32_NOPAD.decode(signs.get(..8)?).ok()?[0]);
        let bytes = BASE32_NOPAD.decode(signs.get(..BASE32_NOPAD.encode_len(length + 4))?).ok()?;
        let (body, sum) = bytes[1..].split_at(length);
        let (host, addresses, relay, table): Fields = postcard::from_bytes(body).ok()?;
        let is_sound = sum == checksum(body) && addresses.len() <= MOST_ADDRESSES;
        is_sound.then_some(Self { host, addresses, relay, table })
    }
}

/// Three bytes of FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 3] {
    let hash =
        bytes.iter().fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let [_, sum @ ..] = hash.to_le_bytes();
    sum
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fields: Fields = (self.host, self.addresses.clone(), self.relay.clone(), self.table);
        let body = postcard::to_stdvec(&fields).expect("an invitation is plain data");
        let bytes = [&[body.len() as u8][..], &body, &checksum(&body)].concat();
        write!(f, "{PREFIX}{}{}", char::from(FORMAT), BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
    }
}

/// Finds the last invitation in any text, whatever spaces, line breaks or quoting have come into it.
impl FromStr for Invitation {
    type Err = InvitationError;

    fn from_str(text: &str) -> Result<Self, InvitationError> {
        if text.chars().count() > limits::INVITATION_TEXT {
            return Err(InvitationError::TooLong);
        }
        let narrow = |sign: char| match sign {
            '！'..='～' => u8::try_from(u32::from(sign) - 0xFEE0).ok(),
            _ => u8::try_from(sign).ok(),
        };
        let signs: Vec<u8> = text
            .chars()
            .filter_map(narrow)
            .filter(u8::is_ascii_alphanumeric)
            .map(|sign| sign.to_ascii_uppercase())
            .collect();
        let mut error = InvitationError::Absent;
        for start in (0..signs.len()).rev() {
            let Some((prefix, [format, rest @ ..])) = signs[start..].split_at_checked(PREFIX.len()) else {
                continue;
            };
            match *format {
                _ if !prefix.eq_ignore_ascii_case(PREFIX.as_bytes()) => {}
                FORMAT => match Self::decode(rest) {
                    Some(invitation) => return Ok(invitation),
                    None => error = InvitationError::Damaged,
                },
                b'2'..=b'9' if rest.len() > 50 => error = error.max(InvitationError::Newer),
                _ => {}
            }
        }
        Err(error)
    }
}

/// A relay's address, short enough for an invitation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Relay(pub(super) RelayUrl);

impl Relay {
    /// The usual one's makers run others. A relay that the player has named has none.
    pub fn spares(&self) -> Vec<Self> {
        SPARE_RELAYS
            .iter()
            .filter(|_| self.to_string() == USUAL_RELAY)
            .filter_map(|url| url.parse().ok())
            .collect()
    }
}

impl FromStr for Relay {
    type Err = &'static str;

    /// A bare name means HTTPS.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let url = if text.contains("://") { text.parse() } else { format!("https://{text}").parse() };
        let fits = |url: &RelayUrl| {
            ["http", "https"].contains(&url.scheme()) && url.has_host() && url.as_str().len() <= RELAY_LIMIT
        };
        url.ok().filter(fits).map(Self).ok_or("an http or https address of at most 100 characters is needed")
    }
}

impl TryFrom<String> for Relay {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> Self {
        relay.to_string()
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}
