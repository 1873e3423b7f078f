//! Lessons, puzzles and the rules, through the window.

use bevy::prelude::ResMut;
use bevy_egui::egui::Key;
use egui_phosphor::regular as icon;
use siguo::app::{
    board::{Playback, Suggestion},
    progress::Progress,
};
use siguo_language::{Language, tr};
use siguo_lessons::{Lesson, Task, lessons, puzzles, tactics};
use siguo_rules::{GameState, Millis, movement};

use super::driver::Driver;

fn go_through(driver: &mut Driver, lesson: &Lesson) {
    for (turn, done) in lesson.turns.iter().zip(1..) {
        let step = turn.answers.first().copied().unwrap_or("g6-k6".parse().unwrap());
        [step.from, step.to].into_iter().for_each(|end| driver.touch(&end.to_string()));
        driver.run_until(&tr!(Language::En, &lesson.text_after(done)));
    }
}

#[test]
fn the_tactics_are_played_through_to_the_puzzles() {
    let mut driver = Driver::new();
    driver.press("Learn");
    driver.press("Tactics");
    for lesson in tactics() {
        go_through(&mut driver, lesson);
        driver.keys(&[Key::N]);
    }
    assert!(driver.shows("All themes"));
}

#[test]
fn a_failed_puzzle_comes_back_on_a_later_day_until_it_is_solved_at_once() {
    let mut driver = Driver::new();
    let place = puzzles().iter().rposition(|puzzle| puzzle.task == Task::SavePartner).unwrap();
    let (answer, _) = Task::SavePartner.prove(&puzzles()[place].practice().view()).unwrap();
    for takes_help in [true, false] {
        let id = puzzles()[place].id;
        driver.change_settings(|settings| settings.tutored = true);
        driver.run(move |mut progress: ResMut<Progress>| progress.failed = [(id, 0)].into());
        driver.press("Learn");
        assert!(driver.shows(&format!("{}. Save a partner", place + 1)));
        if takes_help {
            driver.press(icon::LIGHTBULB);
        }
        [answer.from, answer.to].into_iter().for_each(|end| driver.touch_point(end));
        driver.run_until(if takes_help { "comes back tomorrow" } else { "Solved!" });
        assert_eq!(
            driver.world().resource::<Progress>().failed.get(&id).map(|&day| day > 0),
            takes_help.then_some(true)
        );
        driver.keys(&[Key::Escape]);
    }
}

#[test]
fn a_wrong_defence_is_played_out_and_can_be_tried_again() {
    let mut driver = Driver::new();
    let puzzle = puzzles().iter().find(|puzzle| puzzle.task == Task::SaveOwnFlag).unwrap();
    let (id, view) = (puzzle.id, puzzle.practice().view());
    let (answer, _) = puzzle.task.prove(&view).unwrap();
    let wrong = movement::legal_moves(&view, view.turn_state().turn)
        .into_iter()
        .find(|&step| step != answer)
        .unwrap();
    driver.change_settings(|settings| settings.tutored = true);
    driver.run(move |mut progress: ResMut<Progress>| progress.failed = [(id, 0)].into());
    driver.press("Learn");
    [wrong.from, wrong.to].into_iter().for_each(|end| driver.touch_point(end));
    (0..20).for_each(|_| driver.let_pass(Millis(400)));
    assert!(driver.world().resource::<Playback>().is_over() && driver.shows("still loses"));
    driver.press("Try again");
    [answer.from, answer.to].into_iter().for_each(|end| driver.touch_point(end));
    driver.run_until("comes back tomorrow");
}

#[test]
fn the_tutorial_is_played_through_to_a_first_game() {
    let mut driver = Driver::new();
    driver.press("Learn");
    assert!(driver.shows("is your partner"));
    driver.touch("k1");
    driver.touch("k2");
    assert!(driver.shows("asks for another move"));
    for lesson in lessons() {
        go_through(&mut driver, lesson);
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
            assert!(!driver.shows("Solved."));
            driver.press(&tr!(Language::En, &format!("rank-{rank}-short")));
        }
        let moves = match puzzle.task {
            Task::FlagIn(moves) => moves,
            Task::Deduce(_) => 0,
            _ => 1,
        };
        for _ in 0..moves {
            driver.press(icon::LIGHTBULB);
            let step = driver.world().resource::<Suggestion>().0.unwrap();
            [step.from, step.to].into_iter().for_each(|end| driver.touch_point(end));
            (0..8).for_each(|_| driver.let_pass(Millis(400)));
        }
        assert!(driver.shows("Solved."), "{:?}", puzzle.task);
        driver.keys(&[Key::N]);
    }
    let mut driver = driver.restart(Some(Language::En));
    driver.press("Learn");
    assert!(driver.shows("Solved 5/") && driver.shows("6. "));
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

#[test]
fn progress_moves_out_of_older_settings_and_the_tutorial_opens_where_it_was_left() {
    let home = crate::support::folder_of(&[(
        "settings.ron",
        b"(version: 2, volume: 9, solved: [1, 7], failed: {3: 20000})",
    )]);
    let mut driver = Driver::at(home.path());
    driver.press("Learn");
    driver.keys(&[Key::N, Key::N]);
    let mut driver = driver.restart(Some(siguo_language::Language::En));
    driver.press("Learn");
    assert!(driver.shows("3. Railways"));
    let read = |name| std::fs::read_to_string(home.path().join(name)).unwrap();
    assert_eq!(read("progress.ron"), include_str!("../../samples/progress-2.ron"));
    assert!(read("settings.ron").contains("volume: 9") && !read("settings.ron").contains("solved"));
    let ids = std::collections::BTreeSet::from_iter(puzzles().iter().map(|puzzle| puzzle.id));
    assert_eq!(ids.len(), puzzles().len());
}

#[test]
fn progress_of_version_1_is_read() {
    let home = crate::support::folder_of(&[("progress.ron", include_bytes!("../../samples/progress-1.ron"))]);
    let driver = Driver::at(home.path());
    assert_eq!(driver.world().resource::<Progress>().solved, [1, 7].into());
}
