//! One connection, from its greeting to its end.

use std::time::Duration;

use tokio::{
    io::{AsyncRead, AsyncWrite, AsyncWriteExt},
    sync::mpsc::Receiver,
    time::{Instant, sleep, timeout, timeout_at},
};

use super::{Hall, Link, SharedRoom, lock};
use crate::net::{
    Denial, ToGuest, ToHost,
    frame::{self, FrameFault},
    limits::{self, Allowance},
};

const TIME_TO_SAY_FAREWELL: Duration = Duration::from_secs(2);

/// `is_owner` is for the player in whose program the hall runs.
pub async fn attend(
    hall: &Hall,
    mut reader: impl AsyncRead + Unpin,
    mut writer: impl AsyncWrite + Unpin,
    is_owner: bool,
) {
    match timeout(limits::TIME_TO_GREET, frame::greet(&mut reader, &mut writer)).await {
        Ok(Ok(())) => {}
        fault => return tracing::info!(?fault, "no greeting"),
    }
    let (link, queue) = Link::new();
    let mut visit = Visit { hall, link: link.clone(), room: None, is_owner };
    let listening = async {
        if let Some(denial) = visit.listen(&mut reader).await {
            tracing::warn!(?denial, "guest cut off");
            visit.link.send(ToGuest::Farewell(denial));
            sleep(TIME_TO_SAY_FAREWELL).await;
        }
    };
    tokio::select! {
        biased;
        () = link.overflowed() => tracing::warn!("guest cut off for not reading"),
        () = speak(queue, &mut writer) => {}
        () = listening => {}
    }
}

async fn speak(mut queue: Receiver<ToGuest>, writer: &mut (impl AsyncWrite + Unpin)) {
    let mut messages = Vec::new();
    while queue.recv_many(&mut messages, limits::BACKLOG).await > 0 {
        let is_last = messages.iter().any(|message| matches!(message, ToGuest::Farewell(_)));
        let bytes: Vec<u8> = messages.drain(..).flat_map(|message| frame::encode(&message)).collect();
        if writer.write_all(&bytes).await.is_err() || is_last {
            return drop(writer.shutdown().await);
        }
    }
}

struct Visit<'a> {
    hall: &'a Hall,
    link: Link,
    room: Option<SharedRoom>,
    is_owner: bool,
}

impl Visit<'_> {
    /// Ends when the connection does, or with the reason to end it.
    async fn listen(&mut self, reader: &mut (impl AsyncRead + Unpin)) -> Option<Denial> {
        let (arrived, mut allowance, mut has_spoken) = (Instant::now(), Allowance::default(), false);
        loop {
            let reading = frame::read(reader, limits::FRAME_TO_HOST);
            let patience = if has_spoken { limits::TIME_IN_LOBBY } else { limits::TIME_TO_GREET };
            let read = if self.room.is_some() {
                Ok(reading.await)
            } else {
                timeout_at(arrived + patience, reading).await
            };
            let message = match read {
                Ok(Ok(message)) => message,
                Ok(Err(FrameFault::Lost)) => return None,
                Ok(Err(_)) => return Some(Denial::Malformed),
                Err(_) => return Some(Denial::TooSlow),
            };
            has_spoken = true;
            if let Err(denial) = self.hear(message, &mut allowance) {
                return Some(denial);
            }
        }
    }

    fn hear(&mut self, message: ToHost, allowance: &mut Allowance) -> Result<(), Denial> {
        let now = self.hall.clock.now();
        // These look at every table.
        let cost = if matches!(message, ToHost::Order(_)) { 1 } else { 10 };
        if !(0..cost).all(|_| allowance.spend(limits::MESSAGE_RATE, now)) {
            return Err(Denial::TooFast);
        }
        match (message, &self.room) {
            (ToHost::List, _) => self.link.send(ToGuest::Tables(self.hall.listings())),
            (ToHost::Enter(entry), None) => match self.hall.enter(&entry, &self.link, self.is_owner) {
                Ok(room) => self.room = Some(room),
                Err(denial) => self.link.send(ToGuest::Denied(denial)),
            },
            // Turns come no faster than the other players allow.
            (ToHost::Order(order), Some(room)) => {
                if lock(room).obey(&self.link, order, now) {
                    allowance.refund(limits::MESSAGE_RATE);
                }
            }
            _ => return Err(Denial::Malformed),
        }
        Ok(())
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        if let Some(room) = &self.room {
            lock(room).lose(&self.link, self.hall.clock.now());
        }
    }
}
