//! A host's work for one guest, whatever carries the messages: the limits are the same for all.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use futures_util::{Stream, StreamExt};
use siguo_club::{Club, Visit};
use siguo_protocol::{Denial, Request, ServerMessage};
use siguo_session::{Connection, Link, RoomRegistry, limits};
use tokio::{
    sync::{Notify, mpsc},
    time::{Instant, sleep, timeout_at},
};

use super::frame::FrameError;

pub const TIME_TO_SAY_FAREWELL: Duration = Duration::from_secs(2);

/// What a guest comes to: a server's club, or one player's table.
#[derive(Clone)]
pub enum Venue {
    Club(Arc<Club>),
    Tables(Arc<RoomRegistry>),
}

enum Guest {
    OfClub(Visit),
    OfTables(Connection),
}

impl Guest {
    fn receive(&mut self, request: Request) -> Result<(), Denial> {
        match self {
            Self::OfClub(visit) => visit.receive(request),
            Self::OfTables(connection) => connection.receive(request),
        }
    }

    fn answer(&self, message: ServerMessage) {
        match self {
            Self::OfClub(visit) => visit.answer(message),
            Self::OfTables(connection) => connection.answer(message),
        }
    }

    fn may_stay(&self) -> bool {
        match self {
            Self::OfClub(visit) => visit.may_stay(),
            Self::OfTables(connection) => connection.is_at_table(),
        }
    }
}

/// The messages that wait to be sent to a guest.
pub struct Outbox {
    queue: mpsc::Receiver<Box<ServerMessage>>,
    has_said_farewell: bool,
}

impl Outbox {
    /// All that are there, or `None` after a farewell. Nothing is lost if this is cancelled.
    pub async fn next_batch(&mut self) -> Option<Vec<Box<ServerMessage>>> {
        let mut messages = Vec::new();
        if self.has_said_farewell || self.queue.recv_many(&mut messages, limits::BACKLOG).await == 0 {
            return None;
        }
        self.has_said_farewell =
            messages.iter().any(|message| matches!(**message, ServerMessage::Farewell { .. }));
        Some(messages)
    }
}

/// Returns when the requests end, or `write` does.
pub async fn serve_guest<Writing: Future<Output = ()>>(
    venue: Venue,
    origin: Option<IpAddr>,
    requests: impl Stream<Item = Result<Request, FrameError>>,
    write: impl FnOnce(Outbox) -> Writing,
) {
    let (sender, queue) = mpsc::channel(limits::BACKLOG);
    let overflow = Arc::new(Notify::new());
    let overflowed = overflow.clone();
    // A guest who falls too far behind is cut off, and may come back for the whole game.
    let link = Link::to_guest(move |message| {
        if sender.try_send(Box::new(message)).is_err() {
            overflow.notify_one();
        }
    });
    let mut connection = match venue {
        Venue::Club(club) => Guest::OfClub(Visit::new(club, link, origin)),
        Venue::Tables(registry) => Guest::OfTables(Connection::new(registry, link)),
    };
    let reading = async {
        if let Some(reason) = read_requests(&mut connection, requests).await {
            tracing::warn!(?reason, "guest cut off");
            connection.answer(ServerMessage::Farewell { reason });
            sleep(TIME_TO_SAY_FAREWELL).await;
        }
    };
    tokio::select! {
        biased;
        () = overflowed.notified() => tracing::warn!("guest cut off for not reading"),
        () = write(Outbox { queue, has_said_farewell: false }) => {}
        () = reading => {}
    }
}

/// Ends when the requests do, or with the reason to end them.
async fn read_requests(
    connection: &mut Guest,
    requests: impl Stream<Item = Result<Request, FrameError>>,
) -> Option<Denial> {
    let mut requests = pin!(requests);
    let arrived = Instant::now();
    let mut patience = limits::TIME_TO_GREET;
    loop {
        let read = if connection.may_stay() {
            Ok(requests.next().await)
        } else {
            timeout_at(arrived + patience, requests.next()).await
        };
        match read {
            Ok(Some(Ok(request))) => match connection.receive(request) {
                Ok(()) => patience = limits::TIME_IN_LOBBY,
                Err(denial) => return Some(denial),
            },
            Ok(None | Some(Err(FrameError::Lost))) => return None,
            Ok(Some(Err(_))) => return Some(Denial::Malformed),
            Err(_) => return Some(Denial::TooSlow),
        }
    }
}
