//! Pauses, pace, sleep and skipping.

use siguo_rules::Seat::*;

use super::*;

fn timeouts(screen: &Screen) -> [u8; 4] {
    screen.view().progress().seats.0.map(|status| status.timeouts)
}

#[test]
fn a_game_wakes_paused_with_the_time_that_it_had() {
    let (_folder, store) = home();
    let screen = begin(&store, TableOptions { move_seconds: Some(15), ..duel() }, &[South]);
    screen.play(1);
    screen.wait(4);
    screen.clock.suspend(Millis::from_seconds(142));
    screen.wait(0);
    assert!(matches!(screen.notices()[..], [Notice::PausedAfterSleep]));
    screen.wait(60);
    assert_eq!((timeouts(&screen), screen.time_left()), ([0; 4], Millis::from_seconds(11)));
    screen.ask(Request::Pause { on: false });
    screen.wait(11);
    assert_eq!(timeouts(&screen), [1, 0, 0, 0]);
}

#[test]
fn a_computer_never_times_out_however_slow_the_machine_or_the_pace() {
    for pace in [0, 1000] {
        let (_folder, store) = home();
        let screen = begin(&store, TableOptions::default(), &[South]);
        screen.ask(Request::Pace { time: Millis::from_seconds(pace) });
        screen.ask(Request::Pause { on: false });
        eventually(|| {
            screen.wait(142);
            screen.moves() >= 6
        });
        assert!(matches!(timeouts(&screen), [(2..), 0, 0, 0]));
    }
}

#[test]
fn computers_wait_for_the_pace_and_for_the_end_of_a_pause() {
    let (_folder, store) = home();
    let screen = begin(&store, duel(), &[]);
    screen.ask(Request::Pace { time: Millis::from_seconds(2) });
    screen.wait(50);
    screen.ask(Request::Pause { on: false });
    for moves in 1..=3 {
        screen.wait(2);
        eventually(|| screen.moves() >= moves);
        assert_eq!(screen.view().turn_state().turn_started, Millis::from_seconds(2 * u64::from(moves)));
    }
    screen.ask(Request::Skip);
    assert_eq!(screen.concluded().game.record.entries.last().unwrap().at, Millis::from_seconds(6));
}
