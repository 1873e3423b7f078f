//! Learning, keys and the desktop, through the window.

use std::fs;

use bevy_egui::egui::Key;
use egui_phosphor::regular as icon;
use siguo::{
    app::{board::Role, settings::TextSize},
    host::school::{Task, lessons, puzzles},
    language::Language,
    rules::Millis,
    tr,
};

use super::driver::{Driver, unclocked};

#[test]
fn the_tutorial_is_played_through_to_a_first_game() {
    let mut driver = Driver::new();
    driver.press("Learn");
    driver.touch("k1");
    driver.touch("k2");
    assert!(driver.shows("try the framed one"));
    driver.keys(&[Key::Escape]);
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
    assert!(driver.shows("Ready") && driver.shows("Recruit") && driver.shell().desk.settings.tutored);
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
            let ends = driver
                .props()
                .iter()
                .filter_map(|prop| if let Role::Advice(end) = prop.role { end } else { None });
            ends.collect::<Vec<_>>().into_iter().for_each(|end| driver.touch_point(end));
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

#[test]
fn a_game_is_begun_and_looked_up_by_keys_alone() {
    let mut driver = Driver::deploying(unclocked());
    driver.keys(&[Key::G, Key::R]);
    assert!(driver.shows("Your move") && driver.shows("Commander") && driver.shell().desk.wants_attention);
    driver.keys(&[Key::P]);
    assert!(driver.shows("Paused"));
    driver.keys(&[Key::F1]);
    assert!(driver.shows("Order of ranks") && !driver.shows("keys-"));
    driver.keys(&[Key::Escape, Key::F11]);
    assert!(!driver.shows("Order of ranks") && driver.shell().desk.settings.full_screen);
}

#[test]
fn no_text_size_leaves_less_room_than_the_screens_are_made_for() {
    for room in [0.5, 1.0, 1.7, 3.4] {
        let [small, normal, large] = TextSize::ALL.map(|size| size.zoom(room));
        assert!(small < normal && normal <= large && large <= room && (room <= 1.0 || normal < large));
    }
}

#[test]
fn the_start_after_a_crash_tells_of_it_once() {
    let driver = Driver::new();
    fs::write(driver.home().join("crash.untold"), "").unwrap();
    let driver = driver.restart(Some(Language::En));
    assert!(driver.shows("closed last time") && driver.shows("crash.log"));
    assert!(!driver.restart(Some(Language::En)).shows("closed last time"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_desktop_it_says_so_and_leaves_a_log() {
    let home = tempfile::TempDir::new().unwrap();
    let output = crate::support::siguo().env_clear().env("SIGUO_HOME", home.path()).output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && error.contains("found no desktop") && !error.contains("panicked"),
        "{error}"
    );
    assert!(fs::read_to_string(home.path().join("crash.log")).unwrap().contains("event loop"));
}
