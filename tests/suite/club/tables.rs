//! The club's tables: quick seats, what is hidden there, and the record of their games.

use siguo_protocol::{
    Denial, Goal, MemberId, Request, ServerMessage,
    club::{Deed, GameKind},
};
use siguo_rules::{Seat, TableOptions};

use super::{Device, World};

/// The guest has surrendered, and the club has not heard of it yet.
fn finished_duel(world: &World, listed: bool) -> [Device; 2] {
    let [mut host, mut guest] = ["老王", "小李"].map(|name| world.join(name));
    host.enter(Goal::Open {
        options: TableOptions { duel: true, move_seconds: None, ..Default::default() },
        listed,
    });
    host.ask(Deed::Invite, "小李").unwrap();
    let accept = guest.hall().notes[0].actions[1].deed.clone();
    guest.ask(accept, "").unwrap();
    guest.sit_down();
    host.send(Request::ready(true)).unwrap();
    world.let_pass(91);
    guest.surrender();
    [host, guest]
}

#[test]
fn a_game_is_recorded_once_whenever_the_server_is_killed() {
    let world = World::new();
    let _players = finished_duel(&world, true);
    let before = world.killed();
    let between = world.killed();
    // The club has it, but its table has not heard so.
    between.club.registry.flush();
    between.database.record(&between.club.registry.reports().0[0].finished[0]).unwrap();
    world.let_pass(0);
    for restarted in [before, between.killed(), world.killed()] {
        restarted.let_pass(0);
        let members = restarted.database.members("", 9).unwrap();
        assert_eq!(
            (restarted.database.game_ids().unwrap(), members[0].wins, members[1].losses),
            (vec![1], 1, 1)
        );
        assert_eq!(restarted.database.game(1).unwrap().result, "south");
    }
}

#[test]
fn a_private_game_is_for_its_players_and_a_removed_name_leaves_it() {
    let world = World::new();
    let [mut host, mut guest] = finished_duel(&world, false);
    world.let_pass(0);
    let replay = Request::club(Deed::Replay { game: 1 });
    assert_eq!(world.join("路人").refusal(replay.clone()), Some(Denial::Private));
    let mut text = || match host.send(replay.clone()).unwrap().pop() {
        Some(ServerMessage::File { text, .. }) => text,
        other => panic!("{other:?}"),
    };
    assert!(text().contains("小李") && !world.database.game(1).unwrap().is_rated);
    guest.ask(Deed::Forget, "").unwrap();
    assert!(text().contains("老王") && !text().contains("小李"));
    assert!(world.greet(siguo_session::secret::ticket(), "小李").is_ok());
}

#[test]
fn a_quick_table_of_four_dark_hides_names_and_talk_until_its_end_and_keeps_partners_together() {
    let world = World::new();
    let names = ["老王", "小李", "阿珍", "大刘"];
    let mut players = names.map(|name| world.join(name));
    let seek = |partner| Deed::Seek { kind: GameKind::FourDark, partner };
    let ids = players.each_ref().map(|player| player.id);
    for (player, partner) in players.iter_mut().zip([Some(ids[1]), Some(ids[0]), None, None]) {
        player.ask(seek(partner), "").unwrap();
    }
    world.let_pass(0);
    players.iter_mut().for_each(Device::sit_down);
    world.let_pass(0);
    let mut watcher = world.join("路人");
    let listing = watcher.hall().tables.remove(0);
    assert!(
        listing.playing
            && listing.leader.is_empty()
            && listing.seats.values().all(|sitter| sitter.name.is_empty())
    );
    watcher.enter(Goal::Table(listing.table));
    assert_eq!(watcher.refusal(Request::Phrase { number: 0 }), Some(Denial::Veiled));
    assert_eq!(players[0].refusal(Request::Say { text: "我是老王".into() }), Some(Denial::Veiled));
    assert_eq!(players[0].refusal(Request::Phrase { number: 0 }), None);
    assert_eq!(players[0].refusal(Request::ShowHand { member: MemberId(5) }), Some(Denial::NotAllowed));
    players[2].heard.retain(|message| !matches!(message, ServerMessage::Club(_)));
    let heard = players[2].all_heard();
    assert!(
        !names.iter().chain(&["路人", "claimed", "commander"]).any(|name| heard.contains(name)),
        "{heard}"
    );

    world.clock.advance(siguo_rules::Millis::from_seconds(91));
    players[..2].iter_mut().for_each(Device::surrender);
    world.let_pass(0);
    assert!(names.iter().all(|name| players[2].all_heard().contains(name)));
    let game = world.database.game(1).unwrap();
    let seat = |id| game.seats.iter().find(|seat| seat.member.id == id).unwrap().seat;
    assert!(game.is_rated && seat(ids[0]).opposite() == seat(ids[1]));
}

#[test]
fn computers_are_offered_after_a_wait() {
    let world = World::new();
    let mut alone = world.join("老王");
    alone.ask(Deed::Seek { kind: GameKind::FourPartners, partner: None }, "").unwrap();
    assert_eq!(alone.ask(Deed::TakeComputers, ""), Err(Denial::NotAllowed));
    world.let_pass(20);
    let offer = alone.hall().notes[0].actions[1].deed.clone();
    alone.ask(offer, "").unwrap();
    world.let_pass(0);
    alone.sit_down();
    world.let_pass(0);
    assert_eq!(alone.hall().tables[0].seats.values().filter(|sitter| sitter.computer.is_some()).count(), 3);
}

#[test]
fn at_a_private_table_a_hand_is_shown_to_one_spectator_who_cannot_sit() {
    let world = World::new();
    let [mut host, mut friend, mut other] = ["老王", "小李", "阿珍"].map(|name| world.join(name));
    host.enter(Goal::Open { options: TableOptions { duel: true, ..Default::default() }, listed: false });
    host.send(Request::Fill { seat: Seat::North, computer: Some("recruit".into()) }).unwrap();
    host.send(Request::ready(true)).unwrap();
    let table = world.club.registry.reports().0[0].id;
    [&mut friend, &mut other]
        .into_iter()
        .for_each(|device| assert_eq!(device.enter(Goal::Table(table)), None));
    assert_eq!(host.refusal(Request::ShowHand { member: MemberId(2) }), None);
    assert_eq!([&mut friend, &mut other].map(|device| device.all_heard().matches('旗').count()), [1, 0]);
    assert_eq!(friend.refusal(Request::Sit { seat: Some(Seat::North) }), Some(Denial::InGame));
}
