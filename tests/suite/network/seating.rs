//! Seats, the leader's powers, chat and a whole game.

use siguo::{
    files::games,
    host::hall::HallKind,
    net::{Denial, Goal, Management, Order, ToGuest, ToHost, TurnStamp, Words},
    rules::{Action, Ending, Field, Millis, Mode, Refusal, Seat::*, Terms},
};

use super::support::{Club, denied, entry, layout, unclocked};

#[test]
fn guests_take_free_seats_change_them_and_watch_when_there_is_none() {
    let club = Club::new();
    let mut clients = club.table(unclocked());
    assert_eq!(
        clients.iter().map(|client| client.seat().unwrap()).collect::<Vec<_>>(),
        [South, West, North, East]
    );
    let table = clients[0].table;
    assert_eq!(club.try_entry(entry(5, Goal::FreeSeat(Some(table)))).err(), Some(Denial::NoSeat));
    let mut watcher = club.enter(5, Goal::Table(table));
    assert_eq!((watcher.seat(), watcher.order(Order::Sit(Some(North)))), (None, denied(Denial::SeatTaken)));
    clients[2].order(Order::Sit(None));
    watcher.order(Order::Sit(Some(North)));
    assert_eq!(watcher.seat(), Some(North));
}

#[test]
fn only_the_leader_sets_terms_seats_computers_locks_and_removes() {
    let club = Club::new();
    let mut clients = club.table(unclocked());
    let (table, east) = (clients[0].table, clients[3].me);
    let duel = Management::Terms(Terms { duel: true, ..unclocked() });
    for order in
        [duel.clone(), Management::Fill(East, None), Management::Lock(true), Management::Remove(east)]
    {
        assert_eq!(clients[1].order(Order::Manage(order)), denied(Denial::NotLeader));
    }
    clients[0].order(Order::Manage(Management::Remove(east)));
    assert_eq!(clients.pop().unwrap().last_words(), Some(ToGuest::Farewell(Denial::Removed)));
    assert_eq!(club.try_entry(entry(4, Goal::Table(table))).err(), Some(Denial::Removed));
    clients[0].order(Order::Manage(Management::Lock(true)));
    assert_eq!(club.try_entry(entry(6, Goal::Table(table))).err(), Some(Denial::Locked));

    clients[2].order(Order::Ready(true));
    clients[0].order(Order::Manage(duel));
    let members = clients[0].roster.members.iter().map(|member| (member.seat, member.ready));
    assert_eq!(members.collect::<Vec<_>>(), [(Some(South), false), (None, false), (Some(North), false)]);
    clients[0].order(Order::Leave);
    club.sync(&mut clients[1..]);
    assert_eq!(clients[1].roster.leader, clients[1].me);
}

#[test]
fn a_private_table_is_not_listed_and_a_players_own_hall_opens_no_other() {
    let club = Club::new();
    let private = club.enter(1, Goal::Open { terms: unclocked(), listed: false });
    let public = [2, 3].map(|number| club.enter(number, Goal::FreeSeat(None)));
    assert!(public[0].table == public[1].table && public[0].table != private.table);
    let mut looker = club.greeted();
    looker.send(&ToHost::List);
    let Some(ToGuest::Tables(tables)) = looker.next() else { panic!("no list") };
    assert_eq!(
        tables.iter().map(|table| (table.table, table.free_seats)).collect::<Vec<_>>(),
        [(public[0].table, 2)]
    );

    let own = Club::of(tempfile::TempDir::new().unwrap(), HallKind::OneTable);
    assert_eq!(own.try_entry(entry(1, Goal::FreeSeat(None))).err(), Some(Denial::TooManyTables));
}

#[test]
fn a_partners_layout_is_seen_as_it_forms_and_leaving_the_seat_warns_of_that() {
    for mode in Mode::ALL {
        let club = Club::new();
        let mut clients = club.table(Terms { mode, ..unclocked() });
        clients[2].order(Order::Deploy(layout(9)));
        clients[2].order(Order::Ready(true));
        club.sync(&mut clients);
        let is_seen = mode != Mode::Dark;
        assert_eq!(
            [0, 1].map(|index| clients[index].partners_layout),
            [9, 4].map(|seed| is_seen.then(|| layout(seed)))
        );
        clients[0].order(Order::Sit(None));
        assert_eq!(clients[2].sync().contains(&ToGuest::Denied(Denial::LayoutSeen)), is_seen);
        assert_eq!(clients[2].roster.seated(North).unwrap().ready, !is_seen);
    }
}

#[test]
fn nobody_acts_for_another_seat_or_on_a_later_turn_than_they_saw() {
    let club = Club::new();
    let mut clients = club.begin(club.table(unclocked()));
    let (first, stamp) = (clients[0].any_move(), TurnStamp::of(clients[0].view().flow()));
    let refused = vec![ToGuest::Refused(Refusal::NotYourTurn)];
    assert_eq!(clients[1].act(first), refused);
    assert_eq!(club.enter(5, Goal::Table(clients[0].table)).act(first), denied(Denial::NotPlaying));
    club.play(&mut clients, 4);
    let late = clients[0].any_move();
    assert_eq!(clients[0].order(Order::Act(late, stamp)), refused);
    assert_eq!(clients[0].view().moves().len(), 4);
    let west = clients[1].me;
    for order in [Order::Sit(None), Order::Deploy(layout(9)), Order::Manage(Management::Remove(west))] {
        assert_eq!(clients[0].order(order), denied(Denial::InGame));
    }
}

#[test]
fn the_table_alone_rules_on_time_and_tells_everyone_its_clock() {
    let club = Club::new();
    let mut clients = club.begin(club.table(Terms::default()));
    club.let_pass(28);
    for client in &mut clients {
        assert!(matches!(client.sync()[..], [ToGuest::Events { clock: Millis(31_000), .. }]));
        assert_eq!((client.view().flow().turn, client.view().flow().turn_started), (West, Millis(30_000)));
    }
}

#[test]
fn an_agreed_draw_gives_everyone_the_replay_and_a_rematch_keeps_the_seats() {
    let club = Club::new();
    let mut clients = club.begin(club.table(unclocked()));
    club.play(&mut clients, 3);
    clients[0].act(Action::OfferDraw);
    clients[1..3].iter_mut().for_each(|client| drop(client.act(Action::AcceptDraw)));
    let told = clients[3].act(Action::AcceptDraw);
    let replay = |told: Vec<ToGuest>| {
        told.into_iter().find_map(|told| if let ToGuest::Replay(text) = told { Some(text) } else { None })
    };
    let text = replay(told).unwrap();
    assert!(clients[..3].iter_mut().all(|client| replay(client.sync()).as_ref() == Some(&text)));
    let reading = games::parse(text.as_bytes()).unwrap();
    assert_eq!(
        (reading.stated, reading.game.record.setup.layouts[East]),
        (Some(Ending::AgreedDraw), Some(layout(4)))
    );

    let clients = club.begin(clients);
    assert!(clients.iter().all(|client| client.roster.playing && client.view().moves().is_empty()));
}

#[test]
fn computers_fill_seats_and_play() {
    let club = Club::new();
    let mut leader = club.enter(1, Goal::Open { terms: Terms { duel: true, ..unclocked() }, listed: false });
    assert_eq!(
        leader.order(Order::Manage(Management::Fill(North, Some("wizard".into())))),
        denied(Denial::Malformed)
    );
    leader.order(Order::Manage(Management::Fill(North, Some("marshal".into()))));
    club.let_pass(3);
    leader.order(Order::Ready(true));
    leader.act(leader.any_move());
    leader.await_moves(&club, 2, 1);
    assert_eq!(leader.view().flow().turn, South);
}

#[test]
fn chat_reaches_the_whole_table_as_plain_text_and_no_other() {
    let club = Club::new();
    let mut clients = club.table(unclocked());
    let mut elsewhere = club.enter(9, Goal::FreeSeat(None));
    clients[1].order(Order::Say(Words::Text(" 好\u{1b}[2J棋\u{202e}\n<b> ".into())));
    let mut newcomer = club.greeted();
    newcomer.send(&ToHost::Enter(entry(5, Goal::Table(clients[0].table))));
    for heard in [clients[3].sync(), newcomer.sync()] {
        let said = heard
            .iter()
            .find_map(|told| if let ToGuest::Said(said) = told { Some(said) } else { None })
            .unwrap();
        assert_eq!(
            (said.name.as_str(), said.seat, &said.words),
            ("guest 2", Some(West), &Words::Text("好[2J棋<b>".into()))
        );
    }
    assert_eq!(elsewhere.sync(), []);
}
