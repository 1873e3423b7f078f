//! A room's way to one client.

use std::sync::Arc;

use siguo_protocol::ServerMessage;

#[derive(Clone)]
pub struct Link {
    deliver: Arc<dyn Fn(ServerMessage) + Send + Sync>,
    /// The client is the host's own, and so shares its disk.
    pub(crate) is_hosts: bool,
}

impl Link {
    /// `deliver` must not wait: it is called while the room is locked.
    pub fn to_guest(deliver: impl Fn(ServerMessage) + Send + Sync + 'static) -> Self {
        Self { deliver: Arc::new(deliver), is_hosts: false }
    }

    pub fn to_host(deliver: impl Fn(ServerMessage) + Send + Sync + 'static) -> Self {
        Self { is_hosts: true, ..Self::to_guest(deliver) }
    }

    /// A link to the same client, on which `filter` decides what to send over this one.
    pub(crate) fn through(&self, filter: impl Fn(ServerMessage, &Self) + Send + Sync + 'static) -> Self {
        let inner = self.clone();
        Self { deliver: Arc::new(move |message| filter(message, &inner)), is_hosts: self.is_hosts }
    }

    pub(crate) fn deliver(&self, message: ServerMessage) {
        (self.deliver)(message);
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.deliver, &other.deliver)
    }
}
