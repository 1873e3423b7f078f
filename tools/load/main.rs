//! Measures a server: tables of two clients and two `officer`s. A client takes a second over its move.
//! `scripts/load` runs it.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use clap::Parser;
use siguo_net::{Invitation, endpoint, endpoint::Endpoint, frame};
use siguo_rules::{Action, GameState, Layout, Rank, Seat, TableOptions, View, Viewer, movement};
use siguo_session::{
    ClientMessage, EnterRequest, Goal, Management, Request, ServerMessage, TableId, Ticket, TurnStamp, limits,
};
use tokio::{
    sync::oneshot,
    time::{Instant, sleep, sleep_until},
};

const PACE: Duration = Duration::from_secs(1);
/// Clients share sockets, since 1,000 endpoints would measure this program and not the server.
const TABLES_A_SOCKET: usize = 25;
const BETWEEN_ARRIVALS: Duration = Duration::from_millis(40);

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
    for number in 0..tables {
        if number % TABLES_A_SOCKET == 0 {
            sockets.push(endpoint::for_guest(&invitation).await.expect("a socket"));
        }
        let (socket, seed) = (&sockets[number / TABLES_A_SOCKET], 2 * number as u64);
        let seat =
            |role, seed| tokio::spawn(play(socket.clone(), invitation.clone(), role, seed, waits.clone()));
        let (opened, table) = oneshot::channel();
        clients.extend([seat(Role::Host(opened), seed), seat(Role::Guest(table), seed + 1)]);
        sleep(BETWEEN_ARRIVALS).await;
    }
    sleep(5 * PACE).await;
    waits.lock().unwrap().clear();
    sleep(Duration::from_secs(seconds)).await;

    let mut waits = waits.lock().unwrap().clone();
    waits.sort_unstable();
    let at = |share: f64| waits[((waits.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0;
    println!(
        "{tables} tables, {} clients lost, {:.0} clients' moves a second; answered in {:.1} ms (median), {:.1} ms (99%), {:.1} ms (worst)",
        clients.iter().filter(|peer| peer.is_finished()).count(),
        waits.len() as f64 / seconds as f64,
        at(0.5),
        at(0.99),
        at(1.0),
    );
    // Closing thousands of connections one by one would measure nothing.
    std::process::exit(0);
}

enum Role {
    /// Opens a table, seats the computers and says which table it is.
    Host(oneshot::Sender<TableId>),
    Guest(oneshot::Receiver<TableId>),
}

/// Random legal moves, and another game when one ends. Returns only if the connection is lost.
async fn play(socket: Endpoint, invitation: Invitation, role: Role, seed: u64, waits: Waits) -> Option<()> {
    let (goal, mut opened) = match role {
        Role::Host(opened) => (Goal::Open { options: TableOptions::default(), listed: true }, Some(opened)),
        Role::Guest(table) => (Goal::Table(table.await.ok()?), None),
    };
    let connection = endpoint::connect(&socket, &invitation).await?;
    let ((mut writer, mut reader), mut rng) =
        (connection.open_bi().await.ok()?, fastrand::Rng::with_seed(seed));
    frame::greet(&mut reader, &mut writer).await.ok()?;
    let (ticket, name, layout) = (Ticket::random(), seed.to_string(), Layout::random(&mut rng));
    let entry = EnterRequest { goal, ticket, name, title: Rank::Engineer, layout, settled: None };
    frame::write(&mut writer, &ClientMessage::Enter(entry)).await.ok()?;
    let (mut game, mut sent) = (None, None::<Instant>);
    loop {
        let request = match frame::read(&mut reader, limits::FRAME_TO_CLIENT).await.ok()? {
            ServerMessage::Entered { table, .. } if let Some(opened) = opened.take() => {
                for seat in [Seat::North, Seat::East] {
                    let fill = Request::Manage(Management::Fill(seat, Some("officer".into())));
                    frame::write(&mut writer, &ClientMessage::Request(fill)).await.ok()?;
                }
                opened.send(table).ok().map(|()| Request::Ready(true))?
            }
            ServerMessage::Entered { .. } | ServerMessage::Replay(_) => Request::Ready(true),
            ServerMessage::Begun { rules, seat, .. } => {
                game = Some((View::new(rules, Viewer::Seat(seat?)), seat?));
                continue;
            }
            ServerMessage::Events { events, .. } => {
                let ((view, seat), heard) = (game.as_mut()?, Instant::now());
                waits.lock().unwrap().extend(sent.take().map(|sent| heard - sent));
                view.extend(events);
                if view.is_over() || view.turn_state().turn != *seat {
                    continue;
                }
                let step = rng.choice(movement::legal_moves(view, *seat))?;
                sleep_until(heard + PACE).await;
                sent = Some(Instant::now());
                Request::Act(Action::Move(step), TurnStamp::of(view.turn_state()))
            }
            ServerMessage::Refused(_) | ServerMessage::Denied(_) | ServerMessage::Farewell(_) => return None,
            _ => continue,
        };
        frame::write(&mut writer, &ClientMessage::Request(request)).await.ok()?;
    }
}
