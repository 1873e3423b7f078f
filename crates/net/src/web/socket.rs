//! The protocol over a WebSocket: each message is one frame of text.

use std::{error::Error, net::IpAddr, time::Duration};

use axum::{
    extract::{
        WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use futures_util::{
    SinkExt, StreamExt, stream,
    stream::{SplitSink, SplitStream},
};
use siguo_protocol::{Denial, Request, ServerMessage, VERSION, encode};
use siguo_session::limits;
use tokio::time::{interval, sleep, timeout};
use tracing::Instrument;

use crate::{
    admission::{Admission, Counts},
    frame,
    frame::FrameError,
    guest::{Outbox, TIME_TO_SAY_FAREWELL, Venue, serve_guest},
};

/// A browser answers pings by itself, even for a page that it has put to sleep.
const KEEP_ALIVE: Duration = Duration::from_secs(3);

pub fn accept(upgrade: WebSocketUpgrade, venue: Venue, guests: &Counts, from: IpAddr) -> Response {
    let admission = Admission::new(guests, Some(from));
    let upgrade = upgrade
        .protocols([format!("siguo-{VERSION}")])
        .read_buffer_size(limits::LINE_TO_HOST)
        .max_frame_size(limits::LINE_TO_HOST)
        .max_message_size(limits::LINE_TO_HOST);
    upgrade.on_upgrade(move |mut socket: WebSocket| async move {
        if admission.is_none() {
            // A page cannot read an HTTP status here, but it can read this.
            let farewell = encode(&ServerMessage::Farewell { reason: Denial::Crowded });
            return drop(timeout(limits::TIME_TO_GREET, socket.send(farewell.into())).await);
        }
        let (writer, reader) = socket.split();
        let requests = stream::unfold(reader, |mut reader| async { Some((read(&mut reader).await, reader)) });
        serve_guest(venue, Some(from), requests, |outbox| write(outbox, writer))
            .instrument(tracing::info_span!("guest", %from))
            .await;
        drop(admission);
    })
}

async fn read(reader: &mut SplitStream<WebSocket>) -> Result<Request, FrameError> {
    loop {
        match timeout(limits::SILENCE, reader.next()).await {
            Ok(Some(Ok(Message::Text(text)))) => return frame::decode(text.as_bytes()),
            Ok(Some(Ok(Message::Ping(_) | Message::Pong(_)))) => {}
            Ok(Some(Ok(Message::Binary(_)))) => return Err(FrameError::Malformed),
            Ok(Some(Err(error))) if is_too_long(&error) => return Err(FrameError::Malformed),
            _ => return Err(FrameError::Lost),
        }
    }
}

fn is_too_long(error: &axum::Error) -> bool {
    matches!(error.source().and_then(<dyn Error>::downcast_ref), Some(tungstenite::Error::Capacity(_)))
}

async fn write(mut outbox: Outbox, mut writer: SplitSink<WebSocket, Message>) {
    let mut pings = interval(KEEP_ALIVE);
    loop {
        let frames: Vec<Message> = tokio::select! {
            messages = outbox.next_batch() => match messages {
                Some(messages) => messages.iter().map(|message| encode(message).into()).collect(),
                None => break,
            },
            _ = pings.tick() => vec![Message::Ping(Default::default())],
        };
        if writer.send_all(&mut stream::iter(frames.into_iter().map(Ok))).await.is_err() {
            return;
        }
    }
    // To hang up on requests that are unread would reset the connection, and the farewell with it.
    if writer.close().await.is_ok() {
        sleep(TIME_TO_SAY_FAREWELL).await;
    }
}
