//! What a host's disk gives away, what happens when it fails, and how a dishonest host is found out.

use siguo_protocol::{Denial, DiskTrouble, Goal, Request, ServerMessage, Stop};
use siguo_rules::{Action, Cell, Event, GameState, Millis, Outcome, Rank, Seat::*, TableOptions};
use siguo_session::{Foul, Notice, RoomKind, Status};

use crate::world::{World, army, duel, ticket, unclocked};

fn assert_no_secret_in(text: &str) {
    assert!(text.contains("guest 1"), "the table is not on the disk");
    assert!(!text.contains("flag") && !text.contains("bomb") && !text.contains(Rank::Flag.sign()), "{text}");
    let byte = ticket(1).0[0];
    assert!(
        !text.contains(&format!("{byte},{byte},")) && !text.contains(&format!("{byte:02x}").repeat(8)),
        "{text}"
    );
}

#[test]
fn the_disk_spells_out_no_army_or_ticket_from_the_lobby_on() {
    let mut world = World::new(1, RoomKind::Hosted, unclocked(), 3);
    assert_no_secret_in(&world.machine.text());
    (0..3).for_each(|guest| world.ask(guest, Request::ready(true)));
    world.make_move(0);
    assert_no_secret_in(&world.machine.text());
}

#[test]
fn a_second_program_on_a_copy_of_the_disk_cannot_open_the_game_for_the_host_or_a_spectator() {
    let mut world = World::playing(duel(), 2);
    world.invite("watcher");
    world.make_move(0);
    let goal = Goal::Table(world.state(0).table.unwrap());
    let mut copy = World::on(world.machine.copy(), RoomKind::Hosted);
    copy.add_guest("host", goal);
    copy.wait(600);
    assert_eq!((&copy.state(0).status, copy.state(0).game.is_some()), (&Status::Sealed, false));

    world.kill_host();
    world.start_host();
    [0, 2].into_iter().for_each(|guest| world.bring_back(guest));
    assert_eq!([0, 2].map(|guest| world.state(guest).status.clone()), [Status::Sealed, Status::Sealed]);
    world.bring_back(1);
    world.wait(1);
    world.make_move(1);
    assert_eq!([0, 1, 2].map(|guest| world.moves(guest)), [2; 3]);
}

#[test]
fn a_host_who_plays_only_computers_resumes_alone_and_a_lobby_gets_its_armies_from_the_guests() {
    let mut alone = World::playing(duel(), 1);
    alone.kill_host();
    alone.start_host();
    alone.bring_back(0);
    alone.make_move(0);
    assert_eq!(alone.moves(0), 1);

    let mut lobby = World::new(1, RoomKind::Hosted, duel(), 2);
    lobby.ask(1, Request::deploy(army(9)));
    lobby.kill_host();
    lobby.start_host();
    [0, 1].into_iter().for_each(|guest| lobby.bring_back(guest));
    assert_eq!(lobby.state(1).layout(North), Some(army(9)));
}

#[test]
fn a_table_that_cannot_save_stops_tells_everyone_and_goes_on_when_it_can() {
    let mut world = World::playing(TableOptions { move_seconds: Some(15), ..duel() }, 2);
    world.make_move(0);
    world.fill_disk(true);
    world.make_move(1);
    world.wait(300);
    for guest in 0..2 {
        let roster = &world.state(guest).roster;
        assert_eq!((roster.stop, roster.unsaved), (Some(Stop::Unsaved), Some(DiskTrouble::Full)));
        assert_eq!(world.moves(guest), 1, "a move that is not saved is not told");
        assert!(!world.state(guest).game.as_ref().unwrap().time.is_running());
    }
    world.make_move(1);
    assert_eq!(world.notices(1), [Notice::Denied(Denial::Stopped)]);
    world.ask(0, Request::Say { text: "one moment".into() });
    assert_eq!(world.state(1).chat.last().unwrap().name, "guest 0");

    world.fill_disk(false);
    world.wait(3);
    let view = world.view(0);
    assert_eq!((view.moves().len(), view.status(South).timeouts, world.roster().stop), (2, 0, None));
    assert!(world.state(0).game.as_ref().unwrap().time.is_running());
    world.wait(15);
    assert_eq!(world.view(0).turn_state().turn_started, Millis::from_seconds(15));
}

/// What a guest makes of a game in which the host has altered its messages so.
fn foul_found(tamper: impl FnMut(&mut ServerMessage) + 'static) -> Option<Foul> {
    let mut world = World::new(1, RoomKind::Hosted, duel(), 2);
    world.tamper = Box::new(tamper);
    (0..2).for_each(|guest| world.ask(guest, Request::ready(true)));
    world.make_move(0);
    assert!(world.view(1).moves()[0].fight.is_some());
    world.act(0, Action::Leave);
    let conclusion = world.state(1).game.as_ref().unwrap().conclusion.clone().unwrap();
    assert_eq!([conclusion.game.practice, conclusion.game.damage.is_some()], [conclusion.foul.is_some(); 2]);
    conclusion.foul
}

fn events(message: &mut ServerMessage) -> &mut [Event] {
    if let ServerMessage::Events { events, .. } = message { events } else { &mut [] }
}

#[test]
fn a_guest_finds_a_changed_army_and_a_misjudged_fight() {
    assert_eq!(foul_found(|_| ()), None);
    let swap_at_the_end = |message: &mut ServerMessage| {
        for event in events(message).iter_mut().skip(1) {
            if let Event::Revealed(armies) = event {
                armies[South] = Cell::SLOTS[1..].iter().find_map(|&other| {
                    armies[South]?
                        .swapped(Cell::new(2, 0), other)
                        .ok()
                        .filter(|&army| Some(army) != armies[South])
                });
            }
        }
    };
    assert_eq!(foul_found(swap_at_the_end), Some(Foul::ArmyChanged(South)));
    let misjudge = |message: &mut ServerMessage| {
        for event in events(message) {
            if let Event::Moved { outcome: Some(outcome), .. } = event {
                *outcome = if *outcome == Outcome::AttackerWon {
                    Outcome::AttackerFell
                } else {
                    Outcome::AttackerWon
                };
            }
        }
    };
    assert_eq!(foul_found(misjudge), Some(Foul::Misjudged(1)));
}

#[test]
fn the_first_commitments_count_also_after_the_guests_program_has_restarted() {
    let mut world = World::new(1, RoomKind::Hosted, duel(), 2);
    world.tamper = Box::new(|message| {
        if let ServerMessage::Game(start) = message {
            start.commitments.0.swap(0, 2);
        }
    });
    (0..2).for_each(|guest| world.ask(guest, Request::ready(true)));
    world.tamper = Box::new(|_| ());
    world.restart_guest(1);
    world.bring_back(1);
    world.act(0, Action::Leave);
    assert_eq!(
        world.state(1).game.as_ref().unwrap().conclusion.as_ref().unwrap().foul,
        Some(Foul::ArmyChanged(South))
    );
}
