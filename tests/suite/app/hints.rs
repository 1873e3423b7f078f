//! The tracker and the hint, through the window.

use bevy_egui::egui::Key;
use siguo::app::board::Suggestion;
use siguo_rules::{Millis, Mode, Seat, TableOptions};

use super::driver::{Driver, no_clock, table, unclocked};

#[test]
fn the_tracker_tells_of_hidden_pieces_unless_the_table_has_none() {
    let mut driver = Driver::playing(unclocked());
    driver.wait_for("Tracker");
    driver.hover("f9");
    assert!(driver.shows("Started in the front row") && driver.shows("Engineer") && !driver.shows("Bomb"));
    driver.hover("i6");
    assert!(!driver.shows("Started in"));
    driver.press("Tracker");
    assert!(driver.shows("West may still have") && driver.shows("East may still have"));

    for setup in [
        table(TableOptions { tracker: false, ..no_clock() }),
        table(TableOptions { mode: Mode::Open, ..no_clock() }),
    ] {
        let mut driver = Driver::playing(setup);
        driver.hover("f9");
        assert!(!driver.shows("Started in") && !driver.shows("Tracker"));
    }
}

#[test]
fn automatic_marks_come_and_go_with_their_switch() {
    let (mut driver, mut rng) = (Driver::playing(unclocked()), fastrand::Rng::with_seed(1));
    let is_marked = |driver: &Driver| !driver.marked().is_empty();
    driver.change_settings(|settings| settings.auto_marks = true);
    while !is_marked(&driver) {
        driver.make_a_move(Seat::South, &mut rng);
        driver.run_until("Your move");
    }
    driver.change_settings(|settings| settings.auto_marks = false);
    driver.settle();
    assert!(!is_marked(&driver));
}

#[test]
fn a_hint_is_asked_about_once_and_shows_a_move_for_one_turn() {
    let mut driver = Driver::playing(unclocked());
    let hint = |driver: &Driver| driver.world().resource::<Suggestion>().0;
    driver.keys(&[Key::H]);
    driver.press("Cancel");
    assert!(!driver.shows("only a loss counts"));
    driver.keys(&[Key::H]);
    driver.press("Show the hint");
    for _ in 0..2 {
        driver.wait(Millis::ZERO, |driver| hint(driver).is_some());
        driver.settle();
        assert!(driver.has_picture("Arrow(Hint") && driver.shows("only a loss counts"));
        let step = hint(&driver).unwrap();
        driver.touch_point(step.from);
        driver.finish_move(step.to);
        driver.run_until("Your move");
        assert!(!driver.has_picture("Arrow"));
        driver.keys(&[Key::H]);
    }
    driver.wait(Millis::ZERO, |driver| hint(driver).is_some());
    driver.keys(&[Key::PageUp]);
    assert_eq!(hint(&driver), None, "it is no move in an earlier position");
    driver.keys(&[Key::Escape]);
    assert!(hint(&driver).is_some());
}
