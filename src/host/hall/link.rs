//! A table's way to one connection. Sending never waits.

use std::sync::Arc;

use tokio::sync::{
    Notify,
    mpsc::{Receiver, Sender, channel},
};

use crate::net::{ToGuest, limits};

#[derive(Clone)]
pub struct Link {
    outbox: Sender<ToGuest>,
    overflow: Arc<Notify>,
}

impl Link {
    pub fn new() -> (Self, Receiver<ToGuest>) {
        let (outbox, queue) = channel(limits::BACKLOG);
        (Self { outbox, overflow: Arc::default() }, queue)
    }

    /// A guest who falls too far behind is cut off, and may come back for the whole game.
    pub fn send(&self, message: ToGuest) {
        if self.outbox.try_send(message).is_err() {
            self.overflow.notify_one();
        }
    }

    pub async fn overflowed(&self) {
        self.overflow.notified().await;
    }

    pub fn is(&self, other: &Self) -> bool {
        self.outbox.same_channel(&other.outbox)
    }
}
