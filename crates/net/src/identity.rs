//! What keeps a server's invitation good across restarts.

use std::path::Path;

use serde::{Deserialize, Serialize};
use siguo_session::secret;
use siguo_storage::{disk, store, store::Stored};

use super::{invitation::Relay, server::ServerError};

#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    version: u32,
    pub key: [u8; 32],
    pub port: u16,
    /// The relay that has answered, which guests' invitations therefore name.
    #[serde(default)]
    pub relay: Option<Relay>,
    /// That of the page for phones, or 0.
    #[serde(default)]
    pub web_port: u16,
}

impl Stored for Identity {
    const VERSION: u32 = 2;
    const UNFOLDED: usize = 1;
}

impl Identity {
    /// `asked` is the relay that the server is started with.
    pub fn read(path: &Path, asked: Option<&Relay>) -> Result<Self, ServerError> {
        let mut identity = match disk::read(path, 1) {
            Ok(bytes) => {
                store::recover(path, &bytes).map_err(|error| ServerError::Identity(path.into(), error))?
            }
            Err(error) if error.is_missing() => {
                Self { version: Self::VERSION, key: secret::bytes(), port: 0, relay: None, web_port: 0 }
            }
            Err(error) => return Err(ServerError::Disk(path.into(), error)),
        };
        // Version 1 did not say, and guests most likely hold the one that was asked for.
        if std::mem::replace(&mut identity.version, Self::VERSION) == 1 {
            identity.relay = asked.cloned();
        }
        Ok(identity)
    }

    pub fn write(&self, path: &Path) -> Result<(), ServerError> {
        disk::write(path, store::to_ron(self).as_bytes())
            .map_err(|error| ServerError::Disk(path.into(), error))
    }
}
