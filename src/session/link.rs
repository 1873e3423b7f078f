//! A room's way to one client.

use std::sync::Arc;

use super::messages::ServerMessage;
use crate::storage::disk::DiskError;

pub enum Delivery {
    Message(ServerMessage),
    /// The room's journal cannot be written. Only a client in the same process is told.
    Unsaved(DiskError),
    /// To be called once all before it has been dealt with.
    Barrier(Box<dyn FnOnce() + Send>),
}

#[derive(Clone)]
pub struct Link(Arc<dyn Fn(Delivery) + Send + Sync>);

impl Link {
    /// `deliver` must not wait: it may be called while the room is locked.
    pub fn new(deliver: impl Fn(Delivery) + Send + Sync + 'static) -> Self {
        Self(Arc::new(deliver))
    }

    pub(super) fn deliver(&self, delivery: Delivery) {
        (self.0)(delivery);
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
