//! What is on the wire.

use data_encoding::HEXLOWER;
use siguo_net::frame;
use siguo_rules::{
    Action, BySeat, Entry, Millis, Mode, Move, MoveError, Rank, Refusal, Seat::*, Setup, TableOptions, Viewer,
};
use siguo_session::{
    ClientMessage, Denial, EnterRequest, Goal, Listing, Management, Member, MemberId, Request, Roster, Said,
    ServerMessage, TableId, TurnStamp, Words,
};
use siguo_table::Table;

use super::support::{Club, entry, unclocked};
use crate::support::{
    stage,
    stage::{ARMY, at},
};

/// The same mobile pieces in front, and everything behind them elsewhere.
const TWIN: &str = "师连团排旅 司○兵○炸 兵军○师营 炸○旅○兵 雷营团雷排 连排雷旗连";

/// Every byte that each of five connections is sent, from the greeting to the middle of a game.
/// Only the numbers that the registry drew at random are blanked.
fn bytes_sent(mode: Mode, wests: &str) -> Vec<Vec<u8>> {
    let club = Club::new();
    let army = |number| stage::layout(if number == 2 { wests } else { ARMY });
    let mut peers = club.table_with(TableOptions { mode, ..unclocked() }, |number, goal| EnterRequest {
        layout: army(number),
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
    let (mut blanked, mut rest) = (bytes[..7].to_vec(), &bytes[7..]);
    while let Some((length, after)) = rest.split_first_chunk() {
        let body;
        (body, rest) = after.split_at(u32::from_le_bytes(*length) as usize);
        let mut message: ServerMessage = postcard::from_bytes(body).unwrap();
        assert_eq!(frame::encode(&message)[4..], *body);
        match &mut message {
            ServerMessage::Tables(tables) => tables.iter_mut().for_each(|listing| listing.table = TableId(0)),
            ServerMessage::Entered { table, .. } => *table = TableId(0),
            ServerMessage::Begun { game, .. } => *game = 0,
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

/// A release must understand the one before it. If this fails, undo the change; do not update the sample.
#[test]
fn the_protocol_keeps_its_bytes() {
    let (options, table, you, army) = (TableOptions::default(), TableId(7), MemberId(2), stage::layout(ARMY));
    let mut game = Table::new(Setup::new(options.rules(), South, |_| army));
    let step = Move { from: at(South, 0, 4), to: at(East, 0, 0) };
    let deeds = [
        (South, Action::Move(step)),
        (West, Action::Pass),
        (North, Action::OfferDraw),
        (East, Action::AcceptDraw),
        (West, Action::RefuseDraw),
        (East, Action::Surrender),
        (West, Action::Leave),
    ];
    deeds
        .into_iter()
        .for_each(|(seat, action)| game.enter(Entry { at: Millis(90_000), seat, action }).unwrap());
    let requests = [
        Request::Sit(Some(East)),
        Request::Deploy(army),
        Request::Ready(true),
        Request::Say(Words::Text("好".into())),
        Request::Manage(Management::Options(options)),
        Request::Manage(Management::Fill(West, Some("marshal".into()))),
        Request::Manage(Management::Lock(true)),
        Request::Manage(Management::Remove(you)),
        Request::Leave,
    ];
    let acts = deeds.map(|(_, action)| Request::Act(action, TurnStamp::of(game.turn_state())));
    let goals = [Goal::Table(table), Goal::FreeSeat(None), Goal::Open { options, listed: true }];
    let entries = goals.map(|goal| ClientMessage::Enter(EnterRequest { layout: army, ..entry(1, goal) }));
    let to_host = entries
        .into_iter()
        .chain(requests.into_iter().chain(acts).map(ClientMessage::Request))
        .chain([ClientMessage::List]);
    let member = Member {
        id: you,
        name: "a".into(),
        title: Rank::Major,
        seat: Some(West),
        ready: true,
        present: false,
    };
    let computers = BySeat([None, None, Some("soldier".into()), None]);
    let to_guest = [
        ServerMessage::Tables(vec![Listing {
            table,
            leader: "a".into(),
            options,
            free_seats: 3,
            playing: false,
            locked: true,
        }]),
        ServerMessage::Entered { table, you, layout: army },
        ServerMessage::Roster(Roster {
            options,
            locked: true,
            playing: false,
            leader: you,
            members: vec![member],
            computers,
        }),
        ServerMessage::PartnersLayout(None),
        ServerMessage::Begun { game: 300, rules: options.rules(), seat: Some(North) },
        ServerMessage::Events {
            clock: Millis(90_000),
            events: game.events(Viewer::Seat(North), 0).collect(),
        },
        ServerMessage::Replay("()".into()),
        ServerMessage::Said(Said { number: 1, name: "a".into(), seat: None, words: Words::Phrase(3) }),
        ServerMessage::Refused(Refusal::Move(MoveError::OutOfReach)),
        ServerMessage::Refused(Refusal::StillHasMove),
        ServerMessage::Denied(Denial::Locked),
        ServerMessage::Farewell(Denial::Closed),
    ];
    let frames = to_host.map(|message| frame::encode(&message)).chain(to_guest.iter().map(frame::encode));
    let text: String = frames.map(|bytes| HEXLOWER.encode(&bytes) + "\n").collect();
    assert_eq!(text, include_str!("../../samples/protocol-1.txt"));
}
