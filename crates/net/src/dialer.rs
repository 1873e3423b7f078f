//! A guest's connection to a host, which is made again whenever it is lost.

use std::{thread::JoinHandle, time::Duration};

use siguo_session::{ConnectionError, Inbox, Input, Obstacle};
use tokio::{
    sync::oneshot,
    time::{Instant, sleep, timeout},
};

use super::{endpoint, endpoint::Endpoint, invitation::Invitation, relay, stream};

const TIME_TO_DIAL: Duration = Duration::from_secs(7);
const TIME_BETWEEN_DIALS: Duration = Duration::from_millis(500);
/// For a host that has never answered.
const TIME_TO_FIND: Duration = Duration::from_secs(12);
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

/// It dials on a thread of its own, until it is dropped.
pub struct Dialer(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Dialer {
    /// A host that `is_known` from an earlier run is waited for as long as it takes.
    pub fn start(invitation: Invitation, is_known: bool, inbox: Inbox) -> Self {
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            let run = async {
                let endpoint = endpoint::for_guest(&invitation).await?;
                tokio::select! {
                    error = dial(&endpoint, &invitation, is_known, &inbox) => inbox.send(Input::Failed(error)),
                    _ = stopped => {}
                }
                let _ = timeout(TIME_TO_CLOSE, endpoint.close()).await;
                Ok(())
            };
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if let Err(error) = runtime.and_then(|runtime| runtime.block_on(run)) {
                inbox.send(Input::Failed(ConnectionError::Socket(error.to_string())));
            }
        });
        Self(Some((stop, thread)))
    }
}

impl Drop for Dialer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn dial(
    endpoint: &Endpoint,
    invitation: &Invitation,
    mut is_known: bool,
    inbox: &Inbox,
) -> ConnectionError {
    let started = Instant::now();
    // A relay is probed once in each outage, since that delays the next dial.
    let mut relay_cause = None;
    loop {
        let opening = async {
            let connection = endpoint::connect(endpoint, invitation).await?;
            connection.open_bi().await.ok().map(|streams| (connection, streams))
        };
        let obstacle = if let Ok(Some((connection, (writer, reader)))) = timeout(TIME_TO_DIAL, opening).await
        {
            let outcome = stream::use_stream(inbox, reader, writer).await;
            connection.close(0_u32.into(), b"");
            relay_cause = None;
            match outcome {
                Ok(has_answered) => is_known |= has_answered,
                Err(error) => return error,
            }
            if is_offline(endpoint, invitation) { Obstacle::Offline } else { Obstacle::NoAnswer }
        } else {
            diagnose(endpoint, invitation, &mut relay_cause).await
        };
        if !is_known && started.elapsed() >= TIME_TO_FIND {
            return ConnectionError::Unreachable(obstacle);
        }
        inbox.send(Input::Lost(obstacle));
        sleep(TIME_BETWEEN_DIALS).await;
    }
}

fn is_offline(endpoint: &Endpoint, invitation: &Invitation) -> bool {
    !invitation.stays_on_this_machine() && endpoint::is_offline(endpoint)
}

/// Why a dial has failed.
async fn diagnose(
    endpoint: &Endpoint,
    invitation: &Invitation,
    relay_cause: &mut Option<String>,
) -> Obstacle {
    if is_offline(endpoint, invitation) {
        return Obstacle::Offline;
    }
    let Some(relay) = invitation.relay.as_ref().filter(|_| !relay::is_reached(endpoint)) else {
        return Obstacle::NoAnswer;
    };
    if relay_cause.is_none() {
        *relay_cause = relay::diagnose(relay).await;
    }
    relay_cause
        .clone()
        .map_or(Obstacle::NoAnswer, |cause| Obstacle::Relay { relay: relay.to_string(), cause })
}
