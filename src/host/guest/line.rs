//! A guest's connection, which is made again whenever it is lost.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncWrite},
    sync::mpsc::{UnboundedReceiver, UnboundedSender},
    time::{Instant, sleep, timeout},
};

use super::{Mirror, Status, Trouble};
use crate::{
    host::hall::{self, Hall},
    net::{
        Invitation, ToHost,
        endpoint::{self, Endpoint},
        frame::{self, FrameFault},
        limits,
    },
};

const TIME_TO_DIAL: Duration = Duration::from_secs(7);
const TIME_BETWEEN_DIALS: Duration = Duration::from_millis(500);
/// For a host that has never answered.
const TIME_TO_FIND: Duration = Duration::from_secs(12);

pub struct Shared {
    pub mirror: Mutex<Mirror>,
    pub outbox: UnboundedSender<ToHost>,
    pub wake: Box<dyn Fn() + Send + Sync>,
}

impl Shared {
    pub fn mirror(&self) -> MutexGuard<'_, Mirror> {
        self.mirror.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Line {
    pub shared: Arc<Shared>,
    pub queue: UnboundedReceiver<ToHost>,
}

impl Line {
    pub async fn reach_hall(&mut self, hall: &Hall) -> Trouble {
        loop {
            let (ours, theirs) = tokio::io::duplex(1 << 16);
            let ((reader, writer), (far_reader, far_writer)) =
                (tokio::io::split(ours), tokio::io::split(theirs));
            let attending = hall::attend(hall, far_reader, far_writer, true);
            if let ((), Some(trouble)) = tokio::join!(attending, self.talk(reader, writer)) {
                return trouble;
            }
        }
    }

    pub async fn reach_host(&mut self, endpoint: &Endpoint, invitation: &Invitation) -> Trouble {
        let started = Instant::now();
        loop {
            let dial = async {
                let connection = endpoint::connect(endpoint, invitation).await?;
                connection.open_bi().await.ok().map(|streams| (connection, streams))
            };
            if let Ok(Some((connection, (writer, reader)))) = timeout(TIME_TO_DIAL, dial).await {
                let trouble = self.talk(reader, writer).await;
                connection.close(0_u32.into(), b"");
                if let Some(trouble) = trouble {
                    return trouble;
                }
            }
            if self.shared.mirror().status == Status::Connecting && started.elapsed() > TIME_TO_FIND {
                return Trouble::Unreachable;
            }
            sleep(TIME_BETWEEN_DIALS).await;
        }
    }

    /// `None` when the connection was lost.
    async fn talk(
        &mut self,
        mut reader: impl AsyncRead + Unpin,
        mut writer: impl AsyncWrite + Unpin,
    ) -> Option<Trouble> {
        let Self { shared, queue } = self;
        let as_trouble = |fault| match fault {
            FrameFault::Lost => None,
            FrameFault::Malformed => Some(Trouble::Garbled),
            FrameFault::Version(version) => Some(Trouble::Version(version)),
        };
        if let Err(fault) =
            timeout(limits::TIME_TO_GREET, frame::greet(&mut reader, &mut writer)).await.ok()?
        {
            return as_trouble(fault);
        }
        // What was meant for the last connection is out of date.
        while queue.try_recv().is_ok() {}
        let _ = shared.outbox.send(shared.mirror().opening());
        let speaking = async {
            while let Some(message) = queue.recv().await {
                // The host's last words may still be there to read.
                let _ = frame::write(&mut writer, &message).await;
            }
        };
        let listening = async {
            loop {
                let heard = frame::read(&mut reader, limits::FRAME_TO_GUEST).await.map_err(as_trouble);
                match heard.and_then(|message| shared.mirror().hear(message).map_err(Some)) {
                    Ok(answer) => answer.into_iter().for_each(|answer| drop(shared.outbox.send(answer))),
                    Err(trouble) => return trouble,
                }
                (shared.wake)();
            }
        };
        let trouble = tokio::select! {
            () = speaking => None,
            trouble = listening => trouble,
        };
        if let (None, status @ (Status::AtTable | Status::Lobby)) = (&trouble, &mut shared.mirror().status) {
            *status = Status::Reconnecting;
        }
        (shared.wake)();
        trouble
    }
}
