//! Whole games, and the table's controls.

use std::time::Duration;

use bevy_egui::egui::PointerButton;
use egui_phosphor::regular as icon;
use siguo::{
    ai::Level,
    app::{art::Face, board::Role, settings::TableChoice, sound::Sound},
    host::Occupant,
    rules::{BoardKind, BySeat, Millis, Mode, Seat},
};

use super::driver::{Driver, point, unclocked};

pub fn play_to_the_end(driver: &mut Driver) {
    let mut rng = fastrand::Rng::with_seed(3);
    loop {
        driver.wait(Millis(400), |driver| {
            ["Your move", "Skip to the end", "Rematch"].iter().any(|text| driver.shows(text))
        });
        if driver.shows("Your move") {
            driver.make_a_move(Seat::South, &mut rng);
            continue;
        }
        driver.settle();
        if driver.shows("Skip to the end") {
            driver.press("Skip to the end");
        }
        return driver.wait_for("Rematch");
    }
}

fn notes(driver: &Driver) -> usize {
    driver.props().iter().filter(|prop| matches!(prop.role, Role::Note(_))).count()
}

fn mark(driver: &mut Driver, at: &str, sign: &str) {
    driver.click(driver.place(point(at)), PointerButton::Secondary);
    driver.settle();
    driver.press(sign);
}

#[test]
fn every_kind_of_table_plays_to_a_result_with_its_cause_and_the_board_revealed() {
    use Seat::{East, North, South, West};
    for (duel, board, mode, seen) in [
        (false, BoardKind::Cross, Mode::Dark, &[South][..]),
        (false, BoardKind::Cross, Mode::Partners, &[South, North]),
        (false, BoardKind::Cross, Mode::Open, &[South, West, North, East]),
        (true, BoardKind::Cross, Mode::Dark, &[South]),
        (true, BoardKind::Classic, Mode::Open, &[South, North]),
    ] {
        let mut driver = Driver::playing(TableChoice { duel, board, mode, ..unclocked() });
        assert_eq!(driver.face_up(), seen);
        assert_eq!(driver.piece_entities(), if duel { 50 } else { 100 });
        play_to_the_end(&mut driver);
        assert!(driver.shows(" is out: ") || driver.shows("without a fight"), "{:?}", driver.texts());
        assert!(driver.tiles().values().all(|&(_, face)| face != Face::Hidden));
    }
}

#[test]
fn a_table_of_computers_starts_at_once_and_shows_a_spectator_nothing() {
    let mut driver = Driver::deploying(TableChoice {
        occupants: BySeat([Occupant::Computer(Level::Soldier); 4]),
        ..unclocked()
    });
    assert_eq!(driver.face_up(), []);
    driver.press("Skip to the end");
    driver.wait_for("Rematch");
}

#[test]
fn a_mark_follows_its_piece_and_a_rematch_starts_clean() {
    let mut driver = Driver::playing(unclocked());
    let start = driver.tiles();
    for at in ["f7", "f9", "f11", "l7", "l9", "l11"] {
        mark(&mut driver, at, "Hi");
    }
    assert_eq!(notes(&driver), 6);
    for _ in 0..4 {
        driver.press("Pass");
        driver.wait(Millis::ZERO, |driver| !driver.shows("Your move"));
        driver.run_until("Your move");
    }
    let centre = |role| driver.props().iter().find(|prop| prop.role == role).map(|prop| prop.centre);
    let noted =
        driver.props().iter().filter_map(|prop| if let Role::Note(id) = prop.role { Some(id) } else { None });
    let noted: Vec<_> = noted.collect();
    assert!(noted.iter().all(|&id| centre(Role::Note(id)) == centre(Role::Piece(id))));
    assert!(
        noted.len() < 6
            || noted.iter().any(|&id| centre(Role::Piece(id)) != Some(driver.geometry().centre(id.start())))
    );

    driver.press("Leave");
    driver.press("Leave");
    driver.wait_for("South left, so nobody scores");
    driver.press("Rematch");
    driver.press("Ready");
    assert_eq!((notes(&driver), driver.tiles()), (0, start));
    assert!(driver.shows("No moves yet") && driver.shows("Surrender in 90 s"));
    driver.press("Losses");
    assert!(driver.shows("You have lost no piece"));
}

#[test]
fn surrender_counts_down_for_90_seconds_and_the_partner_plays_on() {
    let mut driver = Driver::playing(unclocked());
    driver.wait(Millis(100), |driver| driver.shows("Surrender in 89 s"));
    driver.press("Surrender in 89 s");
    assert!(!driver.shows("Surrender?"));
    driver.let_pass(Millis::from_seconds(89));
    driver.press("Surrender");
    assert!(driver.shows("your partner plays on"));
    driver.press("Surrender");
    driver.wait_for("You are out");
    assert_eq!(driver.face_up(), [], "a defeated player sees no more than before");
}

#[test]
fn the_clock_stops_for_a_pause_ticks_at_the_last_and_takes_the_turn() {
    let mut driver = Driver::playing(TableChoice::default());
    driver.wait(Millis(100), |driver| driver.shows("Surrender in 89 s"));
    driver.press(icon::PAUSE);
    driver.wait(Millis::ZERO, |driver| driver.sleep() > Duration::from_secs(60));
    driver.let_pass(Millis::from_seconds(600));
    assert!(driver.shows("Paused") && driver.shows("Surrender in 89 s"));
    driver.press(icon::PLAY);
    driver.run_until("Surrender in 70 s");
    assert!(driver.shows("Your move") && !driver.heard.contains(&Sound::LastSeconds));
    driver.run_until("Surrender in 61 s");
    assert!(driver.heard.contains(&Sound::LastSeconds));
    driver.let_pass(Millis::from_seconds(1));
    driver.wait_for("South loses the turn");
    assert!(driver.shows("West to move"));
}

#[test]
fn a_still_window_asks_for_no_frame_but_the_clocks_next_tick() {
    let mut driver = Driver::new();
    (0..30).for_each(|_| driver.frame(Vec::new()));
    assert_eq!(driver.sleep(), Duration::MAX);
    driver.press("Quick game");
    driver.press("Ready");
    driver.wait(Millis(1000), |driver| !driver.shows("Surrender in 90 s"));
    driver.let_pass(Millis(300));
    (0..60).for_each(|_| driver.frame(Vec::new()));
    assert_eq!(driver.sleep().as_millis() / 10, 70);
}

#[test]
fn a_computer_refuses_an_early_draw_and_the_offer_must_wait() {
    let mut driver = Driver::playing(unclocked());
    driver.press("Draw");
    driver.run_until("refuses a draw");
    driver.press("Draw");
    assert!(!driver.shows("Waiting for the others"));
}
