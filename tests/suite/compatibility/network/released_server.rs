//! `siguo join` at a released server, which plays back the recorded game whatever moves it is sent.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    first_line, join,
    messages::*,
    peer::{Socket, Stream},
    recorded_connections, start,
};
use crate::support::namespace::isolated;

const SOUTHS_CAMPS: [u8; 5] = [6, 8, 12, 16, 18];

/// Ignores any others, such as an answer to an offer.
fn await_order<T>(stream: &mut Stream, wanted: impl Fn(Order) -> Option<T>) -> T {
    loop {
        if let (ToServer::Order(order), _) = stream.receive()
            && let Some(found) = wanted(order)
        {
            return found;
        }
    }
}

fn souths_points(events: &[Event]) -> BTreeSet<u8> {
    let mut points: BTreeSet<u8> = (0..30).filter(|point| !SOUTHS_CAMPS.contains(point)).collect();
    for event in events {
        let Event::Moved(seat, (from, to), outcome) = event else { continue };
        points.remove(from);
        if *outcome != Some(Outcome::AttackerFell) {
            points.remove(to);
        }
        if *seat == SOUTH && matches!(outcome, None | Some(Outcome::AttackerWon)) {
            points.insert(*to);
        }
    }
    points
}

/// Sends one connection's messages, and waits wherever south has to speak. Returns how often it moved.
fn play_back(stream: &mut Stream, messages: &[ToClient]) -> usize {
    let (mut told, mut is_ready, mut moves) = (Vec::new(), false, 0);
    for message in messages {
        match message {
            ToClient::Roster(roster) if roster.members[0].ready && !is_ready => {
                is_ready = await_order(stream, |order| (order == Order::Ready(true)).then_some(true));
            }
            ToClient::Farewell(_) => await_order(stream, |order| (order == Order::Leave).then_some(())),
            _ => {}
        }
        stream.send(message);
        let ToClient::Events { events, .. } = message else { continue };
        told.extend_from_slice(events);
        let progress = latest_progress(&told).unwrap();
        if progress.turn == SOUTH && progress.ending.is_none() {
            let ((from, to), turn) = await_order(stream, |order| match order {
                Order::Act(Action::Move(step), turn) => Some((step, turn)),
                _ => None,
            });
            assert_eq!(turn, (progress.moves, progress.turn_started));
            let own = souths_points(&told);
            assert!(own.contains(&from) && !own.contains(&to), "{from} to {to}");
            moves += 1;
        }
    }
    moves
}

fn accept(server: &Socket) -> (Stream, Goal, Ticket) {
    let mut stream = server.accept();
    match stream.receive().0 {
        ToServer::Enter { goal, ticket, .. } => (stream, goal, ticket),
        other => panic!("the client began with {other:?}"),
    }
}

#[test]
#[ignore = "needs a network namespace"]
fn the_client_plays_a_whole_game_and_rejoins_after_a_kill_and_after_a_lost_connection() {
    isolated(|| {
        let (server, home, connections) =
            (Socket::of_server(), TempDir::new().unwrap(), recorded_connections());
        let ToClient::Entered { table, .. } = connections[0][0] else {
            panic!("the recording starts otherwise")
        };
        let rejoined = |ticket| {
            let (stream, goal, shown) = accept(&server);
            assert_eq!((goal, shown), (Goal::Table(table), ticket));
            stream
        };

        let client = join(home.path());
        let (mut stream, goal, ticket) = accept(&server);
        assert_eq!(goal, Goal::FreeSeat(None));
        assert!(play_back(&mut stream, &connections[0]) > 0);
        drop(client);

        let mut client = join(home.path());
        let mut stream = rejoined(ticket);
        assert!(play_back(&mut stream, &connections[1]) > 0);
        stream.close();

        let mut stream = rejoined(ticket);
        assert!(play_back(&mut stream, &connections[2]) > 0);
        assert_eq!(first_line(&mut client), "south+north");
        assert!(client.0.wait().unwrap().success());

        let replays = home.path().join("replays");
        let mut check = start(home.path(), &["replay", "check", "--json", replays.to_str().unwrap()]);
        let report: Value = serde_json::from_str(&first_line(&mut check)).unwrap();
        assert_eq!(
            json!([report["ok"], report["moves"], report["result"]]),
            json!([true, 54, "south+north"])
        );
    });
}
