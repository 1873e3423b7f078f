//! Time limits, timeouts and passes.

use siguo_rules::{Action, Defeat, Entry, Event, GameState, Millis, Refusal, Rules, Seat::*};
use siguo_test_support::table::{TableExt, table, viewers};

#[test]
fn a_turn_is_lost_at_its_limit_and_not_a_millisecond_before() {
    assert_eq!(Rules::default().move_seconds, Some(30));
    for limit in [15, 30, 60, 120] {
        let mut table = table(Rules { move_seconds: Some(limit), ..Rules::default() });
        table.advance_to(Millis::from_seconds(limit.into()) - Millis(1));
        assert_eq!(table.turn_state().turn, South);
        table.wait_until(limit.into());
        assert!(table.has_told(Event::TimedOut { seat: South }));
        assert_eq!(table.turn_state().turn, West);
    }
}

#[test]
fn without_a_clock_a_turn_waits_for_ever() {
    let mut table = table(Rules { move_seconds: None, ..Rules::default() });
    table.wait_until(1_000_000);
    assert_eq!((table.turn_state().turn, table.next_deadline()), (South, None));
}

#[test]
fn each_turn_has_its_full_time_and_a_late_move_is_refused() {
    let mut table = table(Rules::default());
    table.idle(29, 1);
    assert_eq!(table.next_deadline(), Some(Millis::from_seconds(59)));
    assert_eq!(table.act(59, West, Action::Move(table.idle_move())), Err(Refusal::NotYourTurn));
}

#[test]
fn a_move_stamped_in_the_past_takes_no_time_from_the_next_seat() {
    let mut table = table(Rules::default());
    table.wait_until(25);
    table.idle(1, 1);
    assert_eq!(table.next_deadline(), Some(Millis::from_seconds(55)));
}

#[test]
fn a_pass_takes_the_timeout_at_once_and_the_fifth_in_all_is_a_defeat() {
    let mut table = table(Rules::default());
    for count in 1..=4 {
        table.act(0, South, Action::Pass).unwrap();
        assert_eq!(
            (table.public().status(South).timeouts, table.public().status(South).defeat),
            (count, None)
        );
        table.idle(0, 7);
    }
    table.wait_until(30);
    assert_eq!(table.public().status(South).defeat, Some(Defeat::Timeouts));
    assert_eq!((table.turn_state().turn, table.turn_state().ending), (West, None));
}

#[test]
fn views_and_record_agree_after_passes_and_timeouts() {
    let mut table = table(Rules::default());
    table.act(5, South, Action::Pass).unwrap();
    table.wait_until(70);
    let pass = |second, seat| Entry { at: Millis::from_seconds(second), seat, action: Action::Pass };
    assert_eq!(table.record().entries, [pass(5, South), pass(35, West), pass(65, North)]);
    for view in viewers().map(|viewer| table.view(viewer)) {
        assert_eq!((view.turn_state().turn, view.turn_state().moves), (East, 0));
        assert_eq!(view.turn_state().deadline(view.rules()), Some(Millis::from_seconds(95)));
        assert_eq!(view.progress().seats.0.map(|status| status.timeouts), [1, 1, 1, 0]);
    }
}

#[test]
fn a_deserted_table_ends_by_itself_and_its_clock_stops() {
    let mut table = table(Rules::default());
    table.advance_to(Millis(u64::MAX));
    assert_eq!(table.turn_state().ending.unwrap().to_string(), "east+west");
    assert_eq!((table.record().entries.len(), table.next_deadline()), (19, None));
}
