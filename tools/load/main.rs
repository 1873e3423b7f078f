//! Measures a club: tables of two members and two `officer`s, and as many members again in the hall.
//! A member takes a second over a move.
//! `scripts/load` runs it.

mod peer;

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use clap::Parser;
use peer::{Peer, Way};
use siguo_language::Language;
use siguo_net::{Invitation, endpoint};
use siguo_protocol::{
    Entrance, Goal, Request, ServerMessage, TableId, Ticket,
    club::{ClubMessage, Deed, GameKind, PageName},
    encode,
};
use siguo_rules::{Action, Layout, Seat, TableOptions};
use siguo_session::secret;
use tokio::{
    sync::oneshot,
    time::{Instant, sleep},
};

const PACE: Duration = Duration::from_secs(1);
/// Clients share sockets, since 1,000 endpoints would measure this program and not the server.
const TABLES_A_SOCKET: usize = 25;
const BETWEEN_ARRIVALS: Duration = Duration::from_millis(40);

#[derive(Parser)]
struct Arguments {
    invitation: String,
    /// That of the server's page. Each table's second client comes by its WebSocket
    link: url::Url,
    tables: usize,
    /// How long to measure for, once all are seated
    seconds: u64,
}

/// For each move, the time from sending it to hearing it back.
type Waits = Arc<Mutex<Vec<Duration>>>;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let Arguments { invitation, link, tables, seconds } = Arguments::parse();
    let invitation: Invitation = invitation.parse().expect("an invitation");
    assert!(
        invitation.relay.is_none() && invitation.addresses.iter().all(|at| at.ip().is_loopback()),
        "only loopback is loaded"
    );
    assert_eq!(link.host_str(), Some("127.0.0.1"), "only loopback is loaded");
    let (waits, mut clients, mut sockets) = (Waits::default(), Vec::new(), Vec::new());
    let traffic = Arc::new(AtomicUsize::new(0));
    for number in 0..tables {
        if number % TABLES_A_SOCKET == 0 {
            sockets.push(endpoint::for_guest(&invitation).await.expect("a socket"));
        }
        let seed = 2 * number as u64;
        let seat = |way, role, seed| tokio::spawn(play(way, role, seed, waits.clone()));
        let quic = Way::Quic(sockets[number / TABLES_A_SOCKET].clone(), invitation.clone());
        let (opened, table) = oneshot::channel();
        clients.push(seat(quic, Role::Host(opened), seed));
        clients.push(seat(Way::Web(link.clone()), Role::Guest(table), seed + 1));
        let quic = Way::Quic(sockets[number / TABLES_A_SOCKET].clone(), invitation.clone());
        for (way, place) in [(quic, 0), (Way::Web(link.clone()), 1)] {
            clients.push(tokio::spawn(wait_in_hall(way, format!("idle {}", seed + place), traffic.clone())));
        }
        sleep(BETWEEN_ARRIVALS).await;
    }
    sleep(5 * PACE).await;
    waits.lock().unwrap().clear();
    traffic.store(0, Relaxed);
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
    println!(
        "  each member in the hall was sent {} bytes a second",
        traffic.load(Relaxed) / (2 * tables * seconds as usize)
    );
    time_pages(Way::Web(link)).await.expect("the pages come");
    // Closing thousands of connections one by one would measure nothing.
    std::process::exit(0);
}

async fn join(way: Way, name: String) -> Option<(Peer, Ticket)> {
    let (mut peer, secret) = (Peer::connect(way).await?, secret::ticket());
    peer.send(&Request::Club {
        deed: Deed::Hello { secret, language: Language::En, computer: true },
        text: name,
    })
    .await?;
    matches!(peer.next().await?, ServerMessage::Club(ClubMessage::Welcome { .. })).then_some((peer, secret))
}

/// Looks at the hall as often as the club asks. Returns only if the connection is lost.
async fn wait_in_hall(way: Way, name: String, traffic: Arc<AtomicUsize>) -> Option<()> {
    let (mut peer, _) = join(way, name).await?;
    loop {
        peer.send(&Request::club(Deed::Hall)).await?;
        let ServerMessage::Club(ClubMessage::Hall(hall)) = peer.next().await? else { return None };
        traffic.fetch_add(encode(&hall).len(), Relaxed);
        sleep(Duration::from_millis(hall.wait)).await;
    }
}

async fn time_pages(way: Way) -> Option<()> {
    let (mut peer, _) = join(way, "reader".into()).await?;
    for page in [PageName::Ladder { kind: GameKind::FourDark }, PageName::Member { person: 1, before: None }]
    {
        let mut slowest = Duration::ZERO;
        for _ in 0..8 {
            let asked = Instant::now();
            peer.send(&Request::club(Deed::Open { page })).await?;
            matches!(peer.next().await?, ServerMessage::Club(ClubMessage::Page(_))).then_some(())?;
            slowest = slowest.max(asked.elapsed());
        }
        println!("  {page:?} came in {slowest:.1?}, at worst of 8");
    }
    Some(())
}

enum Role {
    /// Opens a table, seats the computers and says which table it is.
    Host(oneshot::Sender<TableId>),
    Guest(oneshot::Receiver<TableId>),
}

/// Random legal moves, and another game when one ends. Returns only if the connection is lost.
async fn play(way: Way, role: Role, seed: u64, waits: Waits) -> Option<()> {
    let (goal, mut opened) = match role {
        Role::Host(opened) => (Goal::Open { options: TableOptions::default(), listed: true }, Some(opened)),
        Role::Guest(table) => (Goal::Table(table.await.ok()?), None),
    };
    let (mut peer, ticket) = join(way, format!("player {seed}")).await?;
    let mut rng = fastrand::Rng::with_seed(seed);
    let army = Some(Layout::random(&mut rng));
    let entrance = Entrance { goal, ticket, name: seed.to_string(), title: None, army, attempt: None };
    peer.send(&Request::Enter(entrance)).await?;
    let mut game = None;
    let mut sent = None::<Instant>;
    loop {
        let request = match peer.next().await? {
            ServerMessage::Entered { table, .. } if let Some(opened) = opened.take() => {
                for seat in [Seat::North, Seat::East] {
                    peer.send(&Request::Fill { seat, computer: Some("officer".into()) }).await?;
                }
                opened.send(table).ok().map(|()| Request::ready(true))?
            }
            ServerMessage::Entered { .. } => Request::ready(true),
            ServerMessage::Game(start) => {
                game = Some(start.game);
                continue;
            }
            ServerMessage::Result(_) => {
                peer.send(&Request::Kept { game: game? }).await?;
                Request::ready(true)
            }
            ServerMessage::Events { .. } => {
                waits.lock().unwrap().extend(sent.take().map(|sent| sent.elapsed()));
                continue;
            }
            ServerMessage::Turn { turn, moves, .. } => {
                let step = rng.choice(moves)?;
                sleep(PACE).await;
                sent = Some(Instant::now());
                Request::act(Action::Move(step), turn)
            }
            ServerMessage::Refused { .. } | ServerMessage::Denied { .. } | ServerMessage::Farewell { .. } => {
                return None;
            }
            _ => continue,
        };
        peer.send(&request).await?;
    }
}
