//! A room's way to one client.

use std::sync::Arc;

use siguo_storage::disk::DiskError;

use super::messages::{Protocol, ServerMessage};

pub enum Delivery {
    Message(ServerMessage),
    /// The room's journal cannot be written. Only a client in the same process is told.
    Unsaved(DiskError),
    /// To be called once all before it has been dealt with.
    Barrier(Box<dyn FnOnce() + Send>),
}

#[derive(Clone)]
pub struct Link {
    deliver: Arc<dyn Fn(Delivery) + Send + Sync>,
    pub(super) protocol: Protocol,
}

impl Link {
    /// `deliver` must not wait: it may be called while the room is locked.
    pub fn new(protocol: Protocol, deliver: impl Fn(Delivery) + Send + Sync + 'static) -> Self {
        Self { deliver: Arc::new(deliver), protocol }
    }

    /// A client is sent only what it can read.
    pub(super) fn deliver(&self, delivery: Delivery) {
        if !matches!(&delivery, Delivery::Message(message) if message.protocol() > self.protocol) {
            (self.deliver)(delivery);
        }
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.deliver, &other.deliver)
    }
}
