//! Players who drop out, come back, or run away.

use siguo_protocol::{Content, Request, Stop};
use siguo_rules::{Action, Defeat, Ending, GameState, Millis, Seat::*, SeatSet, TableOptions};
use siguo_session::{Clock, Input, Obstacle, RoomKind};

use crate::world::{World, duel, unclocked};

#[test]
fn all_see_a_countdown_then_a_computer_stands_in_until_the_player_takes_the_seat_back() {
    let mut world = World::playing(duel(), 2);
    world.drop_guest(1);
    world.make_move(0);
    world.wait(14);
    let left = world.state(0).countdown(world.member(North), world.clock.now());
    assert_eq!((left, world.member(North).stand_in, world.moves(0)), (Some(Millis(1000)), false, 1));
    world.wait(1);
    assert_eq!(
        (world.member(North).countdown, world.member(North).stand_in, world.moves(0)),
        (None, true, 2)
    );

    world.wait(600);
    world.bring_back(1);
    world.make_move(0);
    world.wait(60);
    assert_eq!((world.member(North).stand_in, world.moves(1)), (false, 3));
    let news: Vec<&Content> = world.state(0).chat.iter().map(|line| &line.content).collect();
    assert_eq!(news, [&Content::Came, &Content::Dropped, &Content::Returned]);
    world.act(0, Action::Leave);
    assert_eq!(world.result(1).unwrap().0.absent, SeatSet::EMPTY);
}

#[test]
fn a_dropped_player_loses_no_turn_though_it_ends_before_the_countdown() {
    let mut world = World::playing(TableOptions { move_seconds: Some(15), ..duel() }, 2);
    world.make_move(0);
    world.wait(10);
    world.drop_guest(1);
    world.wait(5);
    assert_eq!((world.moves(0), world.view(0).status(North).timeouts), (2, 0));
}

#[test]
fn whoever_is_long_away_at_the_end_has_lost_and_gets_the_game_hours_later_across_a_restart() {
    for (away, absent) in [(119, SeatSet::EMPTY), (120, SeatSet::of(North))] {
        let mut world = World::new(1, RoomKind::Server, duel(), 2);
        (0..2).for_each(|guest| world.ask(guest, Request::ready(true)));
        world.restart_guest(1);
        world.drop_guest(1);
        world.wait(away);
        world.leave(0);
        world.kill_host();
        world.start_host();
        world.advance(Millis::from_seconds(5 * 3600));
        world.bring_back(1);
        let (game, ending) = world.result(1).unwrap();
        assert_eq!((game.absent, ending.winners()), (absent, SeatSet::of(North)));
        assert!(world.guests[1].folder.membership.lock().unwrap().as_ref().unwrap().stake.is_none());
        world.leave(1);
        world.wait(1);
        assert_eq!(world.machine.text(), "");
    }
}

#[test]
fn a_player_who_was_out_before_dropping_is_not_absent() {
    let mut world = World::playing(unclocked(), 4);
    world.wait(90);
    world.act(1, Action::Surrender);
    world.drop_guest(1);
    world.wait(200);
    world.act(3, Action::Surrender);
    assert_eq!(world.result(0).unwrap().0.absent, SeatSet::EMPTY);
}

#[test]
fn a_game_waits_while_nobody_is_there_and_then_for_the_others() {
    let mut world = World::new(1, RoomKind::Server, TableOptions { move_seconds: Some(15), ..duel() }, 2);
    (0..2).for_each(|guest| world.ask(guest, Request::ready(true)));
    (0..2).for_each(|guest| world.drop_guest(guest));
    world.wait(600);
    world.bring_back(0);
    world.wait(29);
    assert_eq!(
        (world.roster().stop, world.moves(0), world.view(0).status(South).timeouts),
        (Some(Stop::Waiting), 0, 0)
    );
    world.bring_back(1);
    assert_eq!(world.roster().stop, None);
}

#[test]
fn giving_a_table_up_forfeits_its_game_unless_the_host_went_first() {
    for (obstacle, forfeits) in [(Obstacle::Offline, 1), (Obstacle::NoAnswer, 0)] {
        let mut world = World::playing(duel(), 2);
        world.cut(1, obstacle);
        world.leave(1);
        assert_eq!(world.forfeits(1).len(), forfeits);
    }

    // A later run cannot tell who went first, and it was this program that stopped.
    let mut world = World::playing(duel(), 2);
    world.restart_guest(1);
    world.guests[1].core.handle(Input::Lost(Obstacle::NoAnswer));
    world.leave(1);
    assert!(matches!(&world.forfeits(1)[..], [stake] if stake.seat == North && !stake.is_out));

    let mut world = World::playing(unclocked(), 4);
    world.wait(90);
    world.act(1, Action::Surrender);
    world.leave(1);
    assert!(matches!(&world.forfeits(1)[..], [stake] if stake.is_out));
}

#[test]
fn a_leaver_is_told_the_result_of_leaving_before_the_farewell() {
    let mut world = World::playing(duel(), 2);
    world.leave(1);
    let escape = Ending::Won { winners: SeatSet::of(South), last: North, cause: Defeat::Left };
    assert_eq!([0, 1].map(|guest| world.result(guest).unwrap().1), [escape; 2]);
    assert!(world.guests[1].core.has_ended() && world.roster().members.len() == 1);
}
