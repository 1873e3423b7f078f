//! Whole games, and the table's controls.

use std::time::Duration;

use bevy_egui::egui::PointerButton;
use egui_phosphor::regular as icon;
use siguo::app::{art::Face, sound::Sound};
use siguo_ai::Level;
use siguo_rules::{BoardKind, BySeat, Millis, Mode, Seat, TableOptions};
use siguo_session::{Occupant, TableSetup};

use super::driver::{Driver, no_clock, point, table, unclocked};

pub fn play_to_the_end(driver: &mut Driver) {
    let mut rng = fastrand::Rng::with_seed(4);
    loop {
        driver.wait(Millis(400), |driver| {
            ["Your move", "Skip to the end", "Settlement"].iter().any(|text| driver.shows(text))
        });
        if driver.shows("Your move") {
            driver.make_a_move(Seat::South, &mut rng);
            continue;
        }
        driver.settle();
        if driver.shows("Skip to the end") {
            driver.press("Skip to the end");
        }
        return driver.wait_for("Settlement");
    }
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
        let mut driver = Driver::playing(table(TableOptions { duel, board, mode, ..no_clock() }));
        assert_eq!(driver.face_up(), seen);
        let entities = driver.piece_entities();
        assert_eq!(entities.len(), if duel { 50 } else { 100 });
        play_to_the_end(&mut driver);
        assert_eq!(driver.piece_entities(), entities, "pieces last for the game");
        assert!(driver.shows(" is out: ") || driver.shows("without a fight"), "{:?}", driver.texts());
        assert!(driver.tiles().values().all(|&(_, face)| face != Face::Hidden));
    }
}

#[test]
fn a_table_of_computers_starts_at_once_and_shows_a_spectator_nothing() {
    let mut driver = Driver::deploying(TableSetup {
        occupants: BySeat([Occupant::Computer(Level::Soldier.plain()); 4]),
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
    assert_eq!(driver.marked().len(), 6);
    for _ in 0..4 {
        driver.press("Pass");
        driver.wait(Millis::ZERO, |driver| !driver.shows("Your move"));
        driver.run_until("Your move");
    }
    assert!(driver.marked().len() < 6 || driver.marked().iter().any(|&(id, at)| at != id.start()));

    driver.press("Leave");
    driver.press("Leave");
    driver.wait_for("South left, so nobody scores");
    driver.press("Rematch");
    driver.press("Ready");
    assert_eq!((driver.marked(), driver.tiles()), (vec![], start));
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
    let mut driver = Driver::playing(TableSetup::default());
    driver.wait(Millis(100), |driver| driver.shows("Surrender in 89 s"));
    driver.press(icon::PAUSE);
    driver.wait(Millis(500), |driver| driver.sleep() > Duration::from_secs(60));
    driver.let_pass(Millis::from_seconds(600));
    assert!(driver.shows("Paused") && driver.shows("Surrender in 89 s"));
    driver.press(icon::PLAY);
    driver.run_until("Surrender in 70 s");
    assert!(driver.shows("Your move") && !driver.heard.contains(&Sound::LastSeconds));
    driver.run_until("Surrender in 61 s");
    assert!(driver.heard.contains(&Sound::LastSeconds));
    driver.let_pass(Millis::from_seconds(1));
    driver.wait_for("You lose the turn (1/5)");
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

#[test]
fn a_game_wakes_from_sleep_paused_and_with_its_time() {
    let mut driver = Driver::playing(TableSetup::default());
    driver.clock.suspend(Millis::from_seconds(142));
    driver.wait_for("This computer was asleep");
    assert!(driver.shows("Paused") && driver.shows("No moves yet") && driver.shows("Surrender in 90 s"));
    driver.press(icon::PLAY);
    driver.run_until("Surrender in 89 s");
    assert!(driver.shows("Your move"));
}

#[test]
fn every_unfinished_game_is_listed_and_can_be_continued() {
    let mut driver = Driver::playing(table(TableOptions { duel: true, ..no_clock() }));
    for label in [icon::HOUSE, "Quick game", "Ready", icon::HOUSE, "Continue one of 2 games"] {
        driver.press(label);
    }
    let duel =
        driver.texts().into_iter().find(|text| text.contains(" · ") && !text.contains("Four dark")).unwrap();
    driver.press(&duel);
    assert!(driver.shows("Your move") && driver.tiles().len() == 50);
}
