//! What is on the wire.

use std::collections::BTreeSet;

use siguo_net::frame;
use siguo_protocol::{DealId, Entrance, Goal, Request, ServerMessage, TableId, decode};
use siguo_rules::{Action, Mode, Move, Seat::*, TableOptions};

use super::support::{Club, entry, unclocked};
use crate::support::{
    stage,
    stage::{ARMY, at},
};

/// The same mobile pieces in front, and everything behind them elsewhere.
const TWIN: &str = "师连团排旅 司○兵○炸 兵军○师营 炸○旅○兵 雷营团雷排 连排雷旗连";

/// Every byte that each of five connections is sent, from the greeting to the middle of a game.
/// Only what the host drew at random or read from the calendar is blanked.
fn bytes_sent(mode: Mode, wests: &str) -> Vec<Vec<u8>> {
    let club = Club::new();
    let army = |number| stage::layout(if number == 2 { wests } else { ARMY });
    let mut peers = club.table_with(TableOptions { mode, ..unclocked() }, |number, goal| Entrance {
        army: Some(army(number)),
        ..entry(number, goal)
    });
    peers.push(club.enter(5, Goal::Table(peers[0].table)));
    peers = club.begin(peers);
    for (index, seat) in [South, West, North, East].into_iter().enumerate() {
        peers[index].act(Action::Move(Move { from: at(seat, 0, 0), to: at(seat, 1, 1) }));
        club.sync(&mut peers);
    }
    peers[0].act(Action::Move(Move { from: at(South, 0, 4), to: at(West, 5, 1) }));
    peers[0].act(Action::Move(Move { from: at(South, 0, 4), to: at(East, 0, 0) }));
    club.sync(&mut peers);
    assert_eq!(peers[4].view().moves().len(), 5);
    peers.into_iter().map(|peer| blanked(&peer.bytes)).collect()
}

fn blanked(bytes: &[u8]) -> Vec<u8> {
    let mut blanked = bytes[..7].to_vec();
    for line in bytes[7..].split_inclusive(|&byte| byte == b'\n') {
        let mut message: ServerMessage = decode(line).unwrap();
        assert_eq!(frame::encode(&message), line);
        match &mut message {
            ServerMessage::Tables { tables } => {
                tables.iter_mut().for_each(|listing| listing.table = TableId(0))
            }
            ServerMessage::Entered { table, .. } => *table = TableId(0),
            ServerMessage::Line(line) => line.number = 0,
            ServerMessage::Game(start) => {
                (start.game, start.date, start.commitments) = (DealId(0), 0, Default::default())
            }
            _ => {}
        }
        blanked.extend(frame::encode(&message));
    }
    blanked
}

#[test]
fn a_connection_is_sent_the_same_bytes_whatever_it_may_not_know() {
    let differs = |mode| {
        bytes_sent(mode, ARMY)
            .into_iter()
            .zip(bytes_sent(mode, TWIN))
            .map(|(a, b)| a != b)
            .collect::<Vec<_>>()
    };
    assert_eq!(differs(Mode::Dark), [false, true, false, false, false]);
    assert_eq!(differs(Mode::Partners), [false, true, false, true, false]);
    assert_eq!(differs(Mode::Open), [true; 5]);
}

#[test]
fn the_same_army_gets_another_commitment_each_time_so_that_none_can_be_guessed() {
    let commitments = |_| {
        let club = Club::new();
        let mut peers = club.table_with(unclocked(), |number, goal| Entrance {
            army: Some(stage::layout(ARMY)),
            ..entry(number, goal)
        });
        peers[1..].iter_mut().for_each(|peer| drop(peer.request(Request::ready(true))));
        let start =
            |told| if let ServerMessage::Game(start) = told { Some(start.commitments.0) } else { None };
        peers[0].request(Request::ready(true)).into_iter().find_map(start).unwrap()
    };
    let all: BTreeSet<[u8; 32]> =
        (0..2).flat_map(commitments).flatten().map(|commitment| commitment.0).collect();
    assert_eq!(all.len(), 8);
}
