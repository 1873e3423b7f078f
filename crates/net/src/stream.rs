//! The two ends of one connection, from the greeting on, over any stream.

use std::{sync::Arc, time::Duration};

use siguo_protocol::{Denial, ServerMessage, VERSION};
use siguo_session::{Connection, ConnectionError, Inbox, Input, Link, RoomRegistry, limits};
use tokio::{
    io::{AsyncBufRead, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader},
    sync::{Notify, mpsc, oneshot},
    time::{Instant, sleep, timeout, timeout_at},
};

use super::{frame, frame::FrameError};

const TIME_TO_SAY_FAREWELL: Duration = Duration::from_secs(2);

/// The host's end.
pub async fn serve_stream(
    registry: Arc<RoomRegistry>,
    reader: impl AsyncRead + Unpin,
    mut writer: impl AsyncWrite + Unpin,
) {
    let mut reader = BufReader::with_capacity(limits::LINE_TO_HOST, reader);
    match timeout(limits::TIME_TO_GREET, frame::greet(&mut reader, &mut writer)).await {
        Ok(Ok(())) => {}
        error => return tracing::info!(?error, "no greeting"),
    }
    let ((outbox, queue), overflow) = (mpsc::channel(limits::BACKLOG), Arc::new(Notify::new()));
    let overflowed = overflow.clone();
    // A guest who falls too far behind is cut off, and may come back for the whole game.
    let link = Link::to_guest(move |message| {
        if outbox.try_send(Box::new(message)).is_err() {
            overflow.notify_one();
        }
    });
    let mut connection = Connection::new(registry, link);
    let reading = async {
        if let Some(reason) = read_requests(&mut connection, &mut reader).await {
            tracing::warn!(?reason, "guest cut off");
            connection.answer(ServerMessage::Farewell { reason });
            sleep(TIME_TO_SAY_FAREWELL).await;
        }
    };
    tokio::select! {
        biased;
        () = overflowed.notified() => tracing::warn!("guest cut off for not reading"),
        () = write_messages(queue, &mut writer) => {}
        () = reading => {}
    }
}

async fn write_messages(
    mut queue: mpsc::Receiver<Box<ServerMessage>>,
    writer: &mut (impl AsyncWrite + Unpin),
) {
    let mut messages = Vec::new();
    while queue.recv_many(&mut messages, limits::BACKLOG).await > 0 {
        let is_last = messages.iter().any(|message| matches!(**message, ServerMessage::Farewell { .. }));
        let bytes: Vec<u8> = messages.drain(..).flat_map(|message| frame::encode(&message)).collect();
        if writer.write_all(&bytes).await.is_err() || is_last {
            return drop(writer.shutdown().await);
        }
    }
}

/// Ends when the stream does, or with the reason to end it.
async fn read_requests(
    connection: &mut Connection,
    reader: &mut (impl AsyncBufRead + Unpin),
) -> Option<Denial> {
    let (arrived, mut patience) = (Instant::now(), limits::TIME_TO_GREET);
    loop {
        let reading = frame::read(reader, limits::LINE_TO_HOST);
        let read = if connection.is_at_table() {
            Ok(reading.await)
        } else {
            timeout_at(arrived + patience, reading).await
        };
        match read {
            Ok(Ok(message)) => match connection.receive(message) {
                Ok(()) => patience = limits::TIME_IN_LOBBY,
                Err(denial) => return Some(denial),
            },
            Ok(Err(FrameError::Lost)) => return None,
            Ok(Err(_)) => return Some(Denial::Malformed),
            Err(_) => return Some(Denial::TooSlow),
        }
    }
}

/// A guest's end. Returns whether the host answered, or why there is no use in trying again.
pub async fn use_stream(
    inbox: &Inbox,
    reader: impl AsyncRead + Unpin,
    mut writer: impl AsyncWrite + Unpin,
) -> Result<bool, ConnectionError> {
    let mut reader = BufReader::new(reader);
    let as_outcome = |error, has_answered| match error {
        FrameError::Lost => Ok(has_answered),
        FrameError::Malformed => Err(ConnectionError::Garbled),
        FrameError::UnknownRules => Err(ConnectionError::UnknownRules),
        FrameError::Version(theirs) => Err(ConnectionError::Version { theirs, ours: VERSION }),
    };
    let greeting = timeout(limits::TIME_TO_GREET, frame::greet(&mut reader, &mut writer));
    if let Err(error) = greeting.await.unwrap_or(Err(FrameError::Lost)) {
        return as_outcome(error, false);
    }
    let (outbox, mut queue) = mpsc::unbounded_channel();
    inbox.send(Input::Connected(Box::new(move |request| drop(outbox.send(request)))));
    let writing = async {
        while let Some(message) = queue.recv().await {
            // The host's last words may still be there to read.
            let _ = frame::write(&mut writer, &message).await;
        }
        FrameError::Lost
    };
    let reading = async {
        loop {
            match frame::read(&mut reader, limits::LINE_TO_CLIENT).await {
                Ok(message) => inbox.send(Input::Message(message)),
                Err(error) => return error,
            }
            // One at a time, so that no host can fill the memory.
            let (pending, done) = oneshot::channel::<()>();
            inbox.after_earlier(move || drop(pending));
            let _ = done.await;
        }
    };
    let error = tokio::select! {
        error = writing => error,
        error = reading => error,
    };
    as_outcome(error, true)
}
