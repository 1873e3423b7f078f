//! What is on the wire.

use data_encoding::HEXLOWER;
use siguo::{
    net::{
        Denial, Entry, Goal, Listing, Management, Member, MemberId, Order, Roster, Said, TableId, ToGuest,
        ToHost, TurnStamp, Words, frame,
    },
    rules::{
        Action, BySeat, Entry as Deed, Millis, Mode, Move, MoveFault, Rank, Refusal, Seat::*, Setup, Terms,
        Viewer,
    },
    table::Table,
};

use super::support::{Club, entry, unclocked};
use crate::support::stage::{self, ARMY, at};

/// The same mobile pieces in front, and everything behind them elsewhere.
const TWIN: &str = "师连团排旅 司○兵○炸 兵军○师营 炸○旅○兵 雷营团雷排 连排雷旗连";

/// Every byte that each of five connections is sent, from the greeting to the middle of a game.
/// Only the numbers that the hall drew at random are blanked.
fn bytes_sent(mode: Mode, wests: &str) -> Vec<Vec<u8>> {
    let club = Club::new();
    let army = |number| stage::layout(if number == 2 { wests } else { ARMY });
    let mut clients = club.table_with(Terms { mode, ..unclocked() }, |number, goal| Entry {
        layout: army(number),
        ..entry(number, goal)
    });
    clients.push(club.enter(5, Goal::Table(clients[0].table)));
    clients = club.begin(clients);
    for (index, seat) in [South, West, North, East].into_iter().enumerate() {
        clients[index].act(Action::Move(Move { from: at(seat, 0, 0), to: at(seat, 1, 1) }));
        club.sync(&mut clients);
    }
    clients[0].act(Action::Move(Move { from: at(South, 0, 4), to: at(West, 5, 1) }));
    clients[0].act(Action::Move(Move { from: at(South, 0, 4), to: at(East, 0, 0) }));
    club.sync(&mut clients);
    assert_eq!(clients[4].view().moves().len(), 5);
    clients.into_iter().map(|client| blanked(&client.bytes)).collect()
}

fn blanked(bytes: &[u8]) -> Vec<u8> {
    let (mut blanked, mut rest) = (bytes[..7].to_vec(), &bytes[7..]);
    while let Some((length, after)) = rest.split_first_chunk() {
        let body;
        (body, rest) = after.split_at(u32::from_le_bytes(*length) as usize);
        let mut message: ToGuest = postcard::from_bytes(body).unwrap();
        assert_eq!(frame::encode(&message)[4..], *body);
        match &mut message {
            ToGuest::Tables(tables) => tables.iter_mut().for_each(|listing| listing.table = TableId(0)),
            ToGuest::Entered { table, .. } => *table = TableId(0),
            ToGuest::Begun { game, .. } => *game = 0,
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
    let (terms, table, you, army) = (Terms::default(), TableId(7), MemberId(2), stage::layout(ARMY));
    let mut game = Table::new(Setup::new(terms.rules(), South, |_| army));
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
        .for_each(|(seat, action)| game.enter(Deed { at: Millis(90_000), seat, action }).unwrap());
    let orders = [
        Order::Sit(Some(East)),
        Order::Deploy(army),
        Order::Ready(true),
        Order::Say(Words::Text("好".into())),
        Order::Manage(Management::Terms(terms)),
        Order::Manage(Management::Fill(West, Some("marshal".into()))),
        Order::Manage(Management::Lock(true)),
        Order::Manage(Management::Remove(you)),
        Order::Leave,
    ];
    let acts = deeds.map(|(_, action)| Order::Act(action, TurnStamp::of(game.flow())));
    let goals = [Goal::Table(table), Goal::FreeSeat(None), Goal::Open { terms, listed: true }];
    let entries = goals.map(|goal| ToHost::Enter(Entry { layout: army, ..entry(1, goal) }));
    let to_host =
        entries.into_iter().chain(orders.into_iter().chain(acts).map(ToHost::Order)).chain([ToHost::List]);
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
        ToGuest::Tables(vec![Listing {
            table,
            leader: "a".into(),
            terms,
            free_seats: 3,
            playing: false,
            locked: true,
        }]),
        ToGuest::Entered { table, you, layout: army },
        ToGuest::Roster(Roster {
            terms,
            locked: true,
            playing: false,
            leader: you,
            members: vec![member],
            computers,
        }),
        ToGuest::PartnersLayout(None),
        ToGuest::Begun { game: 300, rules: terms.rules(), seat: Some(North) },
        ToGuest::Events { clock: Millis(90_000), events: game.events(Viewer::Seat(North), 0).collect() },
        ToGuest::Replay("()".into()),
        ToGuest::Said(Said { number: 1, name: "a".into(), seat: None, words: Words::Phrase(3) }),
        ToGuest::Refused(Refusal::Move(MoveFault::OutOfReach)),
        ToGuest::Refused(Refusal::StillHasMove),
        ToGuest::Denied(Denial::Locked),
        ToGuest::Farewell(Denial::Closed),
    ];
    let frames = to_host.map(|message| frame::encode(&message)).chain(to_guest.iter().map(frame::encode));
    let text: String = frames.map(|bytes| HEXLOWER.encode(&bytes) + "\n").collect();
    assert_eq!(text, include_str!("../../samples/protocol-1.txt"));
}
