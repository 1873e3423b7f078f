//! Offers of a draw.

use siguo_rules::{
    Action,
    Action::{AcceptDraw, OfferDraw, RefuseDraw},
    BoardKind, Ending, Event, Refusal, Rules,
    Seat::*,
};
use siguo_table::Table;
use siguo_test_support::{
    scene::duel,
    table::{TableExt, table},
};

/// West offers out of turn, at second 100.
fn offered() -> Table {
    let mut table = table(Rules { move_seconds: None, ..Rules::default() });
    table.act(100, West, OfferDraw).unwrap();
    table
}

#[test]
fn a_draw_needs_every_other_standing_seat_and_scores_alike_for_all() {
    let mut table = offered();
    table.act(101, South, AcceptDraw).unwrap();
    table.act(102, North, AcceptDraw).unwrap();
    assert_eq!(table.turn_state().ending, None);
    table.act(119, East, AcceptDraw).unwrap();
    assert_eq!(table.turn_state().ending, Some(Ending::AgreedDraw));
    assert_eq!(Ending::AgreedDraw.score(West), Some(0.5));
}

#[test]
fn in_a_duel_one_consent_is_enough() {
    let mut table = table(duel(BoardKind::Classic));
    table.act(0, South, OfferDraw).unwrap();
    table.act(0, North, AcceptDraw).unwrap();
    assert_eq!(table.turn_state().ending, Some(Ending::AgreedDraw));
}

#[test]
fn one_offer_stands_at_a_time_and_each_seat_answers_once() {
    let mut table = offered();
    assert_eq!(table.act(101, South, OfferDraw), Err(Refusal::OfferPending));
    assert_eq!(table.act(101, West, AcceptDraw), Err(Refusal::NothingToAnswer));
    table.act(101, South, AcceptDraw).unwrap();
    assert_eq!(table.act(101, South, RefuseDraw), Err(Refusal::NothingToAnswer));
}

#[test]
fn an_offer_lapses_after_twenty_seconds() {
    let mut table = offered();
    table.wait_until(119);
    assert!(!table.has_told(Event::DrawLapsed));
    assert_eq!(table.act(120, South, AcceptDraw), Err(Refusal::NothingToAnswer));
    assert!(table.has_told(Event::DrawLapsed));
    assert_eq!(table.act(120, West, OfferDraw), Err(Refusal::OfferInTurns(10)));
}

#[test]
fn one_refusal_ends_an_offer_and_its_seat_waits_ten_of_its_own_turns() {
    let mut table = offered();
    table.act(101, East, RefuseDraw).unwrap();
    assert_eq!(table.turn_state().offer, None);
    table.idle(101, 37);
    assert_eq!(table.act(101, West, OfferDraw), Err(Refusal::OfferInTurns(1)));
    table.idle(101, 1);
    assert_eq!(table.act(101, West, OfferDraw), Ok(()));
}

#[test]
fn other_seats_need_not_wait_after_a_refusal() {
    let mut table = offered();
    table.act(101, East, RefuseDraw).unwrap();
    assert_eq!(table.act(101, East, OfferDraw), Ok(()));
}

#[test]
fn the_clock_runs_on_during_an_offer() {
    let mut table = table(Rules::default());
    table.act(25, South, OfferDraw).unwrap();
    table.wait_until(30);
    assert!(table.has_told(Event::TimedOut { seat: South }) && table.turn_state().offer.is_some());
}

#[test]
fn a_defeated_seat_has_no_say_and_its_own_offer_goes_with_it() {
    let mut table = offered();
    table.act(101, South, AcceptDraw).unwrap();
    table.act(101, East, AcceptDraw).unwrap();
    table.act(102, North, Action::Surrender).unwrap();
    assert_eq!(table.turn_state().ending, Some(Ending::AgreedDraw));

    let mut table = offered();
    table.act(101, West, Action::Surrender).unwrap();
    assert_eq!(table.turn_state().offer, None);
    assert_eq!(table.act(102, West, OfferDraw), Err(Refusal::NotStanding));
}
