//! One effect, which no screen knows of, shows on every board.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use siguo::app::board::{At, Effect, Fallen, Picture};
use siguo_lessons::lessons;
use siguo_rules::{Millis, Point, Seat};

use super::{
    driver::{Driver, unclocked},
    replays::reviewing,
};

/// The only effect that has a sprite of its own.
fn dust(driver: &Driver) -> Vec<Point> {
    let mut points = driver.query::<&At, (With<Effect>, With<Sprite>, Without<Picture>), _>(|at| Some(at.0));
    points.dedup();
    points
}

#[test]
fn dust_rises_in_play_and_settles() {
    let (mut driver, mut rng) = (Driver::playing(unclocked()), fastrand::Rng::with_seed(1));
    while driver.query::<Entity, With<Fallen>, _>(Some).is_empty() {
        assert_eq!(dust(&driver), []);
        if driver.shows("Your move") {
            driver.make_a_move(Seat::South, &mut rng);
        }
        driver.let_pass(Millis(100));
    }
    assert_eq!(dust(&driver).len(), 1);
    driver.keys(&[Key::P]);
    driver.let_pass(Millis(1000));
    assert_eq!(dust(&driver), []);
}

#[test]
fn dust_rises_in_a_replay() {
    let mut driver = reviewing();
    driver.keys(&[Key::ArrowDown]);
    assert_eq!(dust(&driver), []);
    driver.keys(&[Key::ArrowLeft, Key::ArrowRight]);
    driver.let_pass(Millis(400));
    assert_eq!(dust(&driver).len(), 1);
}

#[test]
fn dust_rises_in_a_lesson() {
    let (mut driver, place) =
        (Driver::new(), lessons().iter().position(|lesson| lesson.key == "fight").unwrap());
    driver.press("Learn");
    driver.keys(&vec![Key::N; place]);
    let step = lessons()[place].turns[0].answers[0];
    driver.touch_point(step.from);
    driver.finish_move(step.to);
    assert_eq!(dust(&driver), [step.to]);
}
