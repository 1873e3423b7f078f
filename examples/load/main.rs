//! Measures a server: tables of four clients, a move a second at each. `scripts/load` runs it.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use clap::Parser;
use siguo::{
    net::{
        self, Entry, Goal, Invitation, Order, Ticket, ToGuest, ToHost, TurnStamp,
        endpoint::{self, Endpoint},
        frame, limits,
    },
    rules::{Action, Field, Layout, Rank, View, Viewer, movement},
};
use tokio::time::{Instant, sleep, sleep_until};

const PACE: Duration = Duration::from_secs(1);
/// Clients share sockets, since 2,000 endpoints would measure this program and not the server.
const CLIENTS_A_SOCKET: usize = 50;
const BETWEEN_ARRIVALS: Duration = Duration::from_millis(10);

#[derive(Parser)]
struct Arguments {
    invitation: String,
    tables: usize,
    /// How long to measure for, once all are seated
    seconds: u64,
}

/// For each move, the time from sending it to hearing it back.
type Waits = Arc<Mutex<Vec<Duration>>>;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Arguments { invitation, tables, seconds } = Arguments::parse();
    let invitation: Invitation = invitation.parse().expect("an invitation");
    assert!(
        invitation.relay.is_none() && invitation.addresses.iter().all(|at| at.ip().is_loopback()),
        "only loopback is loaded"
    );
    let (waits, mut clients, mut sockets) = (Waits::default(), Vec::new(), Vec::new());
    for number in 0..4 * tables {
        if number % CLIENTS_A_SOCKET == 0 {
            sockets.push(endpoint::for_guest(&invitation).await.expect("a socket"));
        }
        clients.push(tokio::spawn(play(
            sockets[number / CLIENTS_A_SOCKET].clone(),
            invitation.clone(),
            number as u64,
            waits.clone(),
        )));
        sleep(BETWEEN_ARRIVALS).await;
    }
    sleep(5 * PACE).await;
    waits.lock().unwrap().clear();
    sleep(Duration::from_secs(seconds)).await;

    let mut waits = waits.lock().unwrap().clone();
    waits.sort_unstable();
    let at = |share: f64| waits[((waits.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0;
    println!(
        "{tables} tables, {} clients lost, {:.0} moves a second; answered in {:.1} ms (median), {:.1} ms (99%), {:.1} ms (worst)",
        clients.iter().filter(|client| client.is_finished()).count(),
        waits.len() as f64 / seconds as f64,
        at(0.5),
        at(0.99),
        at(1.0),
    );
    // Closing thousands of connections one by one would measure nothing.
    std::process::exit(0);
}

/// Random legal moves, and another game when one ends. Returns only if the connection is lost.
async fn play(socket: Endpoint, invitation: Invitation, seed: u64, waits: Waits) -> Option<()> {
    let connection = endpoint::connect(&socket, &invitation).await?;
    let ((mut writer, mut reader), mut rng) =
        (connection.open_bi().await.ok()?, fastrand::Rng::with_seed(seed));
    frame::greet(&mut reader, &mut writer).await.ok()?;
    let (ticket, name, layout) = (Ticket(net::secret()), seed.to_string(), Layout::random(&mut rng));
    let entry =
        Entry { goal: Goal::FreeSeat(None), ticket, name, title: Rank::Engineer, layout, settled: None };
    frame::write(&mut writer, &ToHost::Enter(entry)).await.ok()?;
    let (mut game, mut sent) = (None, None::<Instant>);
    loop {
        let order = match frame::read(&mut reader, limits::FRAME_TO_GUEST).await.ok()? {
            ToGuest::Entered { .. } | ToGuest::Replay(_) => Order::Ready(true),
            ToGuest::Begun { rules, seat, .. } => {
                game = Some((View::new(rules, Viewer::Seat(seat?)), seat?));
                continue;
            }
            ToGuest::Events { events, .. } => {
                let ((view, seat), heard) = (game.as_mut()?, Instant::now());
                waits.lock().unwrap().extend(sent.take().map(|sent| heard - sent));
                view.extend(events);
                if view.is_over() || view.flow().turn != *seat {
                    continue;
                }
                let step = rng.choice(movement::legal_moves(view, *seat))?;
                sleep_until(heard + PACE).await;
                sent = Some(Instant::now());
                Order::Act(Action::Move(step), TurnStamp::of(view.flow()))
            }
            ToGuest::Refused(_) | ToGuest::Denied(_) | ToGuest::Farewell(_) => return None,
            _ => continue,
        };
        frame::write(&mut writer, &ToHost::Order(order)).await.ok()?;
    }
}
