//! Several people at one screen.

use siguo_rules::{BySeat, Millis, Mode, Point, Seat, TableOptions};
use siguo_session::{Occupant, TableSetup};

use super::driver::{Driver, no_clock, point};

const LIFT: &str = "Show my pieces";

fn duel(mode: Mode, north_shuffles: bool) -> Driver {
    let mut driver = Driver::deploying(TableSetup {
        options: TableOptions { duel: true, mode, ..no_clock() },
        occupants: BySeat([Occupant::Human; 4]),
        ..TableSetup::default()
    });
    for seat in [Seat::South, Seat::North] {
        assert_eq!(driver.face_up(), []);
        driver.press(LIFT);
        assert_eq!(driver.face_up(), [seat]);
        if north_shuffles && seat == Seat::North {
            driver.press("Shuffle");
        }
        driver.press("Ready");
    }
    driver
}

#[test]
fn a_curtain_hides_both_armies_between_turns_and_stops_the_clock() {
    let mut driver = duel(Mode::Dark, false);
    for (seat, from, to) in [(Seat::South, "i6", "i7"), (Seat::North, "i12", "i11")] {
        assert_eq!(driver.face_up(), []);
        driver.press(LIFT);
        assert_eq!((driver.face_up(), driver.geometry().bottom), (vec![seat], seat));
        driver.touch(from);
        driver.finish_move(point(to));
        driver.settle();
    }
    driver.wait(Millis(500), |driver| driver.sleep().as_secs() > 60);
    driver.let_pass(Millis::from_seconds(600));
    assert!(driver.shows("Pass the screen to South") && driver.shows("Surrender in"));
}

#[test]
fn an_open_game_needs_no_curtain_and_people_agree_a_draw() {
    let mut driver = duel(Mode::Open, false);
    driver.press("Pass");
    driver.wait(Millis::ZERO, |driver| driver.geometry().bottom == Seat::North);
    assert!(!driver.shows(LIFT));
    driver.press("Draw");
    driver.wait_for("South, do you agree?");
    driver.press("Accept");
    driver.wait_for("Everyone agreed to a draw");
}

#[test]
fn games_that_differ_only_in_hidden_ranks_look_and_sound_the_same() {
    let [plain, shuffled] = [false, true].map(|north_shuffles| {
        let mut driver = duel(Mode::Dark, north_shuffles);
        driver.press(LIFT);
        // It comes from another thread, and so in no certain frame.
        driver.wait_for("Tracker");
        driver.heard.clear();
        let mut seen = Vec::new();
        for at in Point::all().filter(|at| at.home().is_some_and(|(seat, _)| seat == Seat::North)) {
            for touched in [point("h6"), at, at] {
                driver.touch_point(touched);
                seen.push((driver.pictures(), driver.texts(), driver.heard.clone()));
            }
        }
        seen
    });
    assert!(plain == shuffled);
}
