//! The flip game, through the window.

use bevy_egui::egui::Key;
use siguo::app::{art::Face, board::Playback};
use siguo_language::{Language, tr};
use siguo_lessons::flip_lessons;
use siguo_rules::{GameState, Millis, Move, Seat, View, movement};

use super::driver::Driver;

fn view(driver: &Driver) -> &View {
    driver.world().resource::<Playback>().view()
}

fn play(driver: &mut Driver, step: Move) {
    let before = view(driver).moves().len();
    driver.touch_point(step.from);
    if !step.is_flip() {
        driver.touch_point(step.to);
    }
    driver.wait(Millis(200), |driver| view(driver).moves().len() > before);
    driver.settle();
}

fn face_down(driver: &Driver) -> usize {
    driver.tiles().values().filter(|(_, face)| *face == Face::Hidden).count()
}

#[test]
fn two_play_at_one_screen_with_no_curtain_and_then_study_the_game() {
    let mut driver = Driver::new();
    driver.press("Flip for two");
    driver.wait_for("25 face down, 50%");
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let view = view(&driver);
        let step = movement::random_move(view, view.turn_state().turn, &mut rng).unwrap();
        play(&mut driver, step);
        assert_eq!(driver.geometry().bottom, Seat::South);
    }
    let flips = view(&driver).moves().iter().filter(|played| played.step.is_flip()).count();
    assert_eq!(face_down(&driver), 50 - flips);
    driver.press("Draw");
    driver.press("Accept");
    driver.run_until("Everyone agreed to a draw");
    driver.run_until("The deciding moment");
    driver.press(&tr!(Language::En, "play-review"));
    driver.wait_for("Analysis");
    assert!(face_down(&driver) == 50 && !driver.shows(&tr!(Language::En, "eyes-all")));

    let other = *movement::legal_moves(view(&driver), view(&driver).turn_state().turn).last().unwrap();
    play(&mut driver, other);
    assert_eq!(face_down(&driver), 49);
    driver.press("Analysis");
    driver.press(&tr!(Language::En, "analysis-on"));
    driver.wait(Millis::ZERO, |driver| driver.has_picture("Arrow(Hint"));
}

#[test]
fn the_lessons_lead_to_a_game() {
    let mut driver = Driver::new();
    driver.press("Learn");
    driver.press("Flip");
    for lesson in flip_lessons() {
        for (turn, done) in lesson.turns.iter().zip(1..) {
            play(&mut driver, turn.answers[0]);
            driver.run_until(&tr!(Language::En, &lesson.text_after(done)));
        }
        driver.keys(&[Key::N]);
    }
    driver.wait_for("Surrender");
    assert!(!view(&driver).rules().has_layouts());
}
