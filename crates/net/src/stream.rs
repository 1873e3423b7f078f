//! The two ends of one connection, from the greeting on, over any stream.

use std::net::IpAddr;

use futures_util::stream;
use siguo_protocol::VERSION;
use siguo_session::{ConnectionError, Inbox, Input, limits};
use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt, BufReader},
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::{
    frame,
    frame::FrameError,
    guest::{Outbox, Venue, serve_guest},
};

/// The host's end.
pub async fn serve_stream(
    venue: Venue,
    origin: Option<IpAddr>,
    reader: impl AsyncRead + Unpin,
    mut writer: impl AsyncWrite + Unpin,
) {
    let mut reader = BufReader::with_capacity(limits::LINE_TO_HOST, reader);
    match timeout(limits::TIME_TO_GREET, frame::greet(&mut reader, &mut writer)).await {
        Ok(Ok(())) => {}
        error => return tracing::info!(?error, "no greeting"),
    }
    let requests = stream::unfold(reader, |mut reader| async {
        Some((frame::read(&mut reader, limits::LINE_TO_HOST).await, reader))
    });
    serve_guest(venue, origin, requests, |outbox| write_messages(outbox, writer)).await;
}

async fn write_messages(mut outbox: Outbox, mut writer: impl AsyncWrite + Unpin) {
    while let Some(messages) = outbox.next_batch().await {
        let bytes: Vec<u8> = messages.iter().flat_map(frame::encode).collect();
        if writer.write_all(&bytes).await.is_err() {
            break;
        }
    }
    let _ = writer.shutdown().await;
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
