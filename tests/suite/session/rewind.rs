//! Taking a move back, and playing on from a record.

use siguo_replays::{
    games::{Game, Player},
    rewind,
};
use siguo_rules::{BlockedRule, Defeat, RuleSet, Rules, Ruling, Seat::*, SeatSet, Seating, turn};

use super::*;
use crate::support::{qq::QqGame, scene::scene_under};

fn generation(screen: &Screen) -> u32 {
    screen.client.state().game.as_ref().unwrap().generation
}

fn play_on(store: &Store, game: &Game, entries: usize, seat: Seat) -> Screen {
    let game = Box::new(game.clone());
    Screen::open(store, LocalGame::PlayOn { game, entries, seat, level: Level::Soldier, seed: 2 })
}

#[test]
fn a_take_back_restores_the_turn_with_a_full_clock_and_unrates_the_game() {
    let (_folder, store) = home();
    let screen = begin(&store, duel(), &[South]);
    screen.play(2);
    let before = screen.view();
    screen.wait(20);
    screen.play(1);
    screen.ask(Request::TakeBack);
    assert_eq!(
        (generation(&screen), screen.view(), screen.time_left()),
        (1, before, Millis::from_seconds(120))
    );
    let (_copy, killed) = after_a_kill(&store);
    assert_eq!((killed.moves(), killed.surrender().game.assisted), (4, true));
    screen.play(1);
    assert_eq!(screen.moves(), 6);
}

#[test]
fn there_is_no_take_back_before_a_move_between_people_or_after_the_end() {
    let (_folder, store) = home();
    let (alone, pair) = (begin(&store, duel(), &[South]), begin(&store, duel(), &[South, North]));
    pair.act(Action::Pass);
    for screen in [&alone, &pair] {
        screen.ask(Request::TakeBack);
        assert_eq!(generation(screen), 0);
    }
    alone.play(1);
    assert!(!alone.surrender().game.assisted);
    alone.ask(Request::TakeBack);
    assert!(matches!(alone.notices()[..], [Notice::Denied(siguo_protocol::Denial::NotPlaying)]));
}

#[test]
fn playing_on_starts_a_new_game_in_any_seat_and_leaves_the_original() {
    let (_folder, store) = home();
    let screen = begin(&store, duel(), &[South]);
    screen.play(4);
    let Outcome { id, game, .. } = screen.surrender();
    let screen = play_on(&store, &game, 5, North);
    assert_eq!((screen.moves(), screen.time_left()), (5, Millis::from_seconds(120)));
    assert!(screen.view().army(South).all(|piece| piece.rank.is_none()));
    screen.play(1);
    let second = screen.surrender();
    assert_eq!(second.game.record.entries[..5], game.record.entries[..5]);
    assert!(second.award.is_none() && second.id != id);
    assert_eq!(games::read(&id.unwrap().path_in(&store.path("replays"))).unwrap(), game);

    let from_the_end = play_on(&store, &game, usize::MAX, South);
    assert_eq!((from_the_end.moves(), from_the_end.view().is_over()), (8, false));
}

#[test]
fn an_imported_game_is_played_on_under_our_referee_through_a_resume_a_take_back_and_a_rematch() {
    for seating in [Seating::Four, Seating::WestEast] {
        let (_folder, store) = home();
        let game = Game::new(QqGame::seeded(seating, 3).played, |_| Player::Named(String::new()));
        play_on(&store, &game, 20, East).play(1);

        let screen = resume(&store);
        screen.ask(Request::TakeBack);
        screen.ask(Request::TakeBack);
        assert!(generation(&screen) == 2 && screen.view().turn_state().played_on && screen.moves() < 20);
        screen.act(Action::Ruling(Ruling::Draw));
        assert!(matches!(screen.notices()[..], [Notice::Refused(Refusal::NotAnImportedGame)]));

        // With the person out, the computers finish it.
        let kept = screen.surrender().game.record;
        let (table, refusal) = rewind::replay(kept.setup, &kept.entries);
        assert_eq!((table.turn_state(), refusal), (screen.view().turn_state(), None));

        assert_eq!(screen.client.state().layout(East), game.record.setup.layouts[East]);
        screen.ask(Request::ready(true));
        let state = screen.client.state();
        let rematch = state.game.as_ref().unwrap();
        assert_eq!(
            (rematch.rules.blocked, rematch.rules.seating, rematch.seats),
            (BlockedRule::OutOnTurn(1), seating, SeatSet::of(East))
        );
    }
}

#[test]
fn a_seat_that_is_blocked_when_our_referee_takes_over_is_out() {
    let rules = Rules::imported_from_qq(Seating::Four);
    let mut position = scene_under(rules, "south only: captain g1, mine g2");
    turn::play_on(&mut position, Millis::ZERO);
    assert_eq!((position.status(South).defeat, position.turn_state().turn), (Some(Defeat::Blocked), East));
    assert_eq!(position.blocked_rule(), Rules::of(RuleSet::Qq).blocked);
}
