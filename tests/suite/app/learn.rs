//! Lessons, puzzles and the rules, through the window.

use bevy_egui::egui::Key;
use egui_phosphor::regular as icon;
use siguo::{
    app::board::Suggestion,
    language::Language,
    lessons::{Task, lessons, puzzles},
    rules::Millis,
    tr,
};

use super::driver::Driver;

#[test]
fn the_tutorial_is_played_through_to_a_first_game() {
    let mut driver = Driver::new();
    driver.press("Learn");
    driver.touch("k1");
    driver.touch("k2");
    assert!(driver.shows("try the framed one"));
    for lesson in lessons() {
        let [from, to] = lesson
            .answers
            .first()
            .map_or(["g6", "k6"].map(String::from), |step| [step.from, step.to].map(|at| at.to_string()));
        driver.touch(&from);
        driver.touch(&to);
        driver.run_until(&tr!(Language::En, &format!("lesson-{}-done", lesson.key)));
        driver.keys(&[Key::N]);
    }
    assert!(driver.shows("Ready") && driver.shows("Recruit") && driver.settings().tutored);
}

#[test]
fn a_puzzle_of_each_kind_is_solved_and_stays_so() {
    let mut driver = Driver::new();
    driver.change_settings(|settings| settings.tutored = true);
    driver.press("Learn");
    for puzzle in &puzzles()[..5] {
        if let Some(rank) = puzzle.task.rank(&puzzle.practice().view()) {
            driver.press("Flag");
            assert!(!driver.shows("Solved"));
            driver.press(&tr!(Language::En, &format!("rank-{rank}-short")));
        }
        let moves = match puzzle.task {
            Task::FlagIn(moves) => moves,
            other => u8::from(other == Task::SavePartner),
        };
        for _ in 0..moves {
            driver.press(icon::LIGHTBULB);
            let step = driver.world().resource::<Suggestion>().0.unwrap();
            [step.from, step.to].into_iter().for_each(|end| driver.touch_point(end));
            (0..8).for_each(|_| driver.let_pass(Millis(400)));
        }
        assert!(driver.shows("Solved!"), "{:?}", puzzle.task);
        driver.keys(&[Key::N]);
    }
    let mut driver = driver.restart(Some(Language::En));
    driver.press("Learn");
    assert!(driver.shows("5/30") && driver.shows("6. "));
}

#[test]
fn every_page_of_the_rules_has_words_and_a_picture() {
    let mut driver = Driver::new();
    driver.press("Learn");
    driver.press("Rules");
    for _ in 0..10 {
        assert!(!driver.shows("topic-") && driver.tiles().len() > 8);
        driver.keys(&[Key::N]);
    }
    assert!(driver.shows("Four armies of 25"));
}
