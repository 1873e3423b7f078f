//! Seats, the leader's powers, chat and a whole game.

use siguo_protocol::{Content, Denial, Goal, Line, Request, ServerMessage, TurnStamp};
use siguo_rules::{Action, Ending, GameState, Millis, Refusal, Seat::*, SeatSet, TableOptions};
use siguo_session::RoomKind;

use super::support::{Club, denied, entry, layout, unclocked};

#[test]
fn guests_take_free_seats_change_them_and_watch_when_there_is_none() {
    let club = Club::new();
    let mut peers = club.table(unclocked());
    assert_eq!(peers.iter().map(|peer| peer.seat().unwrap()).collect::<Vec<_>>(), [South, West, North, East]);
    let table = peers[0].table;
    assert_eq!(club.try_entry(entry(5, Goal::FreeSeat(Some(table)))).err(), Some(Denial::NoSeat));
    let mut watcher = club.enter(5, Goal::Table(table));
    assert_eq!(
        (watcher.seat(), watcher.request(Request::Sit { seat: Some(North) })),
        (None, denied(Denial::SeatTaken))
    );
    peers[2].request(Request::Sit { seat: None });
    watcher.request(Request::Sit { seat: Some(North) });
    assert_eq!(watcher.seat(), Some(North));
}

#[test]
fn only_the_leader_sets_options_seats_computers_locks_and_removes() {
    let club = Club::new();
    let mut peers = club.table(unclocked());
    let (table, east) = (peers[0].table, peers[3].me);
    let duel = Request::Options { options: TableOptions { duel: true, ..unclocked() } };
    for request in [
        duel.clone(),
        Request::Fill { seat: East, computer: None },
        Request::Lock { on: true },
        Request::Remove { member: east },
        Request::ChangePartners,
    ] {
        assert_eq!(peers[1].request(request), denied(Denial::NotLeader));
        club.clock.advance(siguo_rules::Millis(1000));
    }
    peers[0].request(Request::Remove { member: east });
    assert_eq!(peers.pop().unwrap().last_words(), Some(ServerMessage::Farewell { reason: Denial::Removed }));
    assert_eq!(club.try_entry(entry(4, Goal::Table(table))).err(), Some(Denial::Removed));
    peers[0].request(Request::Lock { on: true });
    assert_eq!(club.try_entry(entry(6, Goal::Table(table))).err(), Some(Denial::Locked));

    peers[2].request(Request::ready(true));
    peers[0].request(duel);
    let members = peers[0].roster.members.iter().map(|member| (member.seat(), !member.ready.is_empty()));
    assert_eq!(members.collect::<Vec<_>>(), [(Some(South), false), (None, false), (Some(North), false)]);
    peers[0].request(Request::Leave);
    club.sync(&mut peers[1..]);
    assert_eq!(peers[1].roster.leader, peers[1].me);
}

#[test]
fn a_private_table_is_not_listed_and_a_players_own_host_opens_no_other() {
    let club = Club::new();
    let private = club.enter(1, Goal::Open { options: unclocked(), listed: false });
    let public = [2, 3].map(|number| club.enter(number, Goal::FreeSeat(None)));
    assert!(public[0].table == public[1].table && public[0].table != private.table);
    let mut looker = club.greeted();
    looker.send(&Request::List);
    let Some(ServerMessage::Tables { tables }) = looker.next() else { panic!("no list") };
    assert_eq!(
        tables.iter().map(|table| (table.table, table.free_seats)).collect::<Vec<_>>(),
        [(public[0].table, 2)]
    );

    let own = Club::of(tempfile::TempDir::new().unwrap(), RoomKind::Hosted);
    assert_eq!(own.try_entry(entry(1, Goal::FreeSeat(None))).err(), Some(Denial::TooManyTables));
}

#[test]
fn people_keep_their_seats_before_computers_when_there_are_fewer() {
    let club = Club::new();
    let mut host = club.enter(1, Goal::Open { options: unclocked(), listed: false });
    let _guest = club.enter(2, Goal::Table(host.table));
    host.fill([North, East], "soldier");
    host.request(Request::Options { options: TableOptions { duel: true, ..unclocked() } });
    let seats: Vec<_> = host.roster.members.iter().map(|member| member.seat()).collect();
    assert_eq!((seats, host.roster.computers), (vec![Some(South), Some(North)], Default::default()));
}

#[test]
fn computers_agree_to_a_draw_that_people_on_both_sides_want_and_play_on_until_then() {
    let club = Club::new();
    let mut peers = vec![club.enter(1, Goal::Open { options: unclocked(), listed: false })];
    peers.push(club.enter(2, Goal::Table(peers[0].table)));
    peers[0].fill([North, East], "soldier");
    let mut peers = club.begin(peers);
    club.play(&mut peers, 1);
    peers[0].act(Action::OfferDraw);
    club.play(&mut peers, 1);
    club.let_pass(1);
    peers[0].await_moves(&club, 3);
    assert_eq!(peers[0].view().turn_state().offer.unwrap().agreed, SeatSet::of(South));
    peers[1].sync();
    peers[1].act(Action::AcceptDraw);
    assert_eq!(peers[1].view().turn_state().ending, Some(Ending::AgreedDraw));
}

#[test]
fn nobody_acts_for_another_seat_or_on_a_later_turn_than_they_saw() {
    let club = Club::new();
    let mut peers = club.begin(club.table(unclocked()));
    let (first, stamp) = (peers[0].any_move(), TurnStamp::of(peers[0].view().turn_state()));
    let refused = vec![ServerMessage::Refused { refusal: Refusal::NotYourTurn }];
    assert_eq!(peers[1].act(first), refused);
    assert_eq!(club.enter(5, Goal::Table(peers[0].table)).act(first), denied(Denial::NotPlaying));
    club.play(&mut peers, 4);
    let late = peers[0].any_move();
    assert_eq!(peers[0].request(Request::act(late, stamp)), refused);
    assert_eq!(peers[0].view().moves().len(), 4);
    let west = peers[1].me;
    for request in [Request::Sit { seat: None }, Request::deploy(layout(9)), Request::Remove { member: west }]
    {
        assert_eq!(peers[0].request(request), denied(Denial::InGame));
    }
}

#[test]
fn the_table_alone_rules_on_time_and_tells_everyone_its_clock() {
    let club = Club::new();
    let mut peers = club.begin(club.table(TableOptions::default()));
    club.let_pass(28);
    for peer in &mut peers {
        assert!(matches!(peer.sync()[..], [ServerMessage::Events { clock: Millis(31_000), .. }, ..]));
        assert_eq!(
            (peer.view().turn_state().turn, peer.view().turn_state().turn_started),
            (West, Millis(30_000))
        );
    }
}

#[test]
fn an_agreed_draw_gives_everyone_the_replay_and_a_rematch_keeps_the_seats() {
    let club = Club::new();
    let mut peers = club.begin(club.table(unclocked()));
    club.play(&mut peers, 3);
    peers[0].act(Action::OfferDraw);
    peers[1..3].iter_mut().for_each(|peer| drop(peer.act(Action::AcceptDraw)));
    let told = peers[3].act(Action::AcceptDraw);
    let result = |told: Vec<ServerMessage>| {
        told.into_iter()
            .find_map(|told| if let ServerMessage::Result(result) = told { Some(result) } else { None })
    };
    let last = result(told).unwrap();
    assert!(peers[..3].iter_mut().all(|peer| result(peer.sync()).as_ref() == Some(&last)));
    assert_eq!((last.actions.len(), peers[0].view().turn_state().ending), (7, Some(Ending::AgreedDraw)));

    let peers = club.begin(peers);
    assert!(peers.iter().all(|peer| peer.roster.playing && peer.view().moves().is_empty()));
}

#[test]
fn computers_fill_seats_and_play() {
    let club = Club::new();
    let mut leader =
        club.enter(1, Goal::Open { options: TableOptions { duel: true, ..unclocked() }, listed: false });
    assert_eq!(
        leader.request(Request::Fill { seat: North, computer: Some("wizard".into()) }),
        denied(Denial::Malformed)
    );
    leader.request(Request::Fill { seat: North, computer: Some("general".into()) });
    club.let_pass(3);
    leader.request(Request::ready(true));
    leader.act(leader.any_move());
    club.let_pass(1);
    leader.await_moves(&club, 2);
    assert_eq!(leader.view().turn_state().turn, South);
}

#[test]
fn chat_reaches_the_whole_table_as_plain_text_and_no_other() {
    let club = Club::new();
    let mut peers = club.table(unclocked());
    let mut elsewhere = club.enter(9, Goal::FreeSeat(None));
    peers[1].request(Request::Say { text: " 好\u{1b}[2J棋\u{202e}\n<b> ".into() });
    let mut newcomer = club.greeted();
    newcomer.send(&Request::Enter(entry(5, Goal::Table(peers[0].table))));
    for heard in [peers[3].sync(), newcomer.sync()] {
        let is_it = |told: &ServerMessage| {
            matches!(told, ServerMessage::Line(Line { name, seat: Some(West), content: Content::Text { text }, .. })
                if name == "guest 2" && text == "好[2J棋<b>")
        };
        assert!(heard.iter().any(is_it), "{heard:?}");
    }
    assert_eq!(elsewhere.sync(), []);
}

#[test]
fn a_server_offers_no_marshal_and_says_why() {
    let club = Club::new();
    let mut leader = club.enter(1, Goal::Open { options: unclocked(), listed: false });
    assert_eq!(
        leader.request(Request::Fill { seat: East, computer: Some("marshal/blitz".into()) }),
        denied(Denial::NoMarshal)
    );
    assert!(leader.roster.permissions.shared && leader.roster.computers[East].is_none());
}
