//! Taking a move back, and playing on from a record.

use siguo::{
    rules::{BlockedRule, Defeat, Record, RuleSet, Ruling, Seat::*, Seating, turn},
    table::Table,
};

use super::*;
use crate::support::{qq::QqGame, scene::scene_under};

#[test]
fn a_take_back_restores_the_turn_with_a_full_clock_and_unrates_the_game() {
    let (_folder, store) = home();
    let mut screen = begin(&store, Rules::default(), &[South]);
    screen.play(2);
    let before = screen.view.clone();
    screen.wait(20);
    screen.play(1);
    screen.link.send(Request::TakeBack(South));
    screen.until(|screen| screen.rewinds == 1 && screen.view == before);
    screen.until(|screen| screen.time_left() == Millis::from_seconds(30));
    assert_eq!((only_save(&store).record.entries.len(), only_save(&store).assisted), (8, true));
    screen.play(1);
    assert_eq!(screen.view.flow().moves, 12);
}

#[test]
fn there_is_no_take_back_before_a_move_between_people_or_after_the_end() {
    let (_folder, store) = home();
    let (mut alone, mut pair) = (begin(&store, duel(), &[South]), begin(&store, duel(), &[South, North]));
    pair.act(Action::Pass);
    for screen in [&mut alone, &mut pair] {
        screen.link.send(Request::TakeBack(South));
        screen.run(true);
        assert_eq!(screen.rewinds, 0);
    }
    alone.play(1);
    assert!(!alone.end_by(Action::Surrender).game.assisted);
    alone.link.send(Request::TakeBack(South));
    alone.until(|screen| screen.refusal == Some(Refusal::GameOver));
}

#[test]
fn playing_on_starts_a_new_game_in_any_seat_and_leaves_the_original() {
    let (_folder, store) = home();
    let mut screen = begin(&store, duel(), &[South]);
    screen.play(4);
    let Conclusion { id, game, .. } = screen.end_by(Action::Surrender);
    let mut screen = Screen::open(Sitting::play_on(&store, &game, 5, North, Level::Soldier, 2));
    assert_eq!((screen.view.flow().moves, screen.time_left()), (5, Millis::from_seconds(30)));
    assert!(screen.view.army(South).all(|piece| piece.rank.is_none()));
    screen.play(1);
    let second = screen.end_by(Action::Surrender);
    assert_eq!(second.game.record.entries[..5], game.record.entries[..5]);
    assert!(!second.award.unwrap().rated && second.id != id);
    assert_eq!(games::read(&id.unwrap().path_in(&store.path("replays"))).unwrap(), game);

    let from_the_end = Screen::open(Sitting::play_on(&store, &game, usize::MAX, South, Level::Soldier, 2));
    assert_eq!((from_the_end.view.flow().moves, from_the_end.view.is_over()), (8, false));
}

#[test]
fn an_imported_game_is_played_on_under_our_referee_through_a_resume_and_a_take_back() {
    let (_folder, store) = home();
    drop(begin(&store, Rules::default(), &[South]));
    let record: Record = QqGame::seeded(Seating::Four, 3).played;
    let game = games::Game { record, unfinished: None, ..only_save(&store) };
    let (_other, store) = home();
    let sitting = Sitting::play_on(&store, &game, 20, East, Level::Soldier, 2);
    let rematch = sitting.rematch(1);
    assert_eq!(rematch.plan().rules.blocked, BlockedRule::OutOnTurn(1));
    assert_eq!((rematch.layout(East), rematch.layout(West)), (game.record.setup.layouts[East], None));
    Screen::open(sitting).play(1);

    let mut screen = Screen::open(resume(&store));
    for count in 1..=2 {
        screen.link.send(Request::TakeBack(East));
        screen.until(|screen| screen.rewinds == count && screen.view.flow().played_on);
    }
    assert!(screen.view.flow().moves < 20);
    screen.link.send(Request::Act(East, Action::Ruling(Ruling::Draw)));
    screen.until(|screen| screen.refusal == Some(Refusal::NotAnImportedGame));

    // With the person out, the computers finish it.
    let kept = screen.end_by(Action::Surrender).game.record;
    let mut table = Table::new(kept.setup);
    kept.entries.into_iter().for_each(|entry| table.enter(entry).unwrap());
    assert_eq!(table.flow().ending, screen.view.flow().ending);
}

#[test]
fn a_seat_that_is_blocked_when_our_referee_takes_over_is_out() {
    let rules = Rules::imported_from_qq(Seating::Four);
    let mut position = scene_under(rules, "south only: captain g1, mine g2");
    turn::play_on(&mut position, Millis::ZERO);
    assert_eq!((position.status(South).defeat, position.flow().turn), (Some(Defeat::Blocked), East));
    assert_eq!(position.blocked_rule(), Rules::of(RuleSet::Qq).blocked);
}
