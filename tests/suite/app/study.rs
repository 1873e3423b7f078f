//! The analysis board, the coach and the players' pages, through the window.

use std::{fs, time::Duration};

use bevy_egui::egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, vec2};
use egui_phosphor::regular as icon;
use siguo::app::{board, board::Snapshot, progress::Progress};
use siguo_career::Profile;
use siguo_language::Language;
use siguo_replays::{Collection, Perspective, Timeline, games::Game};
use siguo_rules::{BoardKind, BySeat, Millis, Seat};
use siguo_storage::store::Store;

use super::{
    driver::{Driver, point},
    replays::reviewing,
};
use crate::replays::{SAMPLE, edited, sample};

fn viewing(text: &str) -> Driver {
    let mut driver = Driver::new();
    let file = driver.home().join("game.ron");
    fs::write(&file, text).unwrap();
    driver.drop_file(&file);
    driver.wait_for("All pieces face up");
    driver
}

fn reopen(driver: Driver, row: &str) -> Driver {
    let mut driver = driver.restart(Some(Language::En));
    driver.press("Replays");
    driver.wait_for("Sides");
    driver.press(&driver.texts().into_iter().find(|text| text.contains(row)).unwrap());
    driver
}

fn stored(driver: &Driver) -> Vec<Game> {
    let collection = Collection::open(&Store::at(driver.home()));
    collection.games().iter().map(|game| collection.load(&game.id).unwrap()).collect()
}

fn play(driver: &mut Driver, moves: &str) {
    for (from, to) in moves.split(' ').filter_map(|step| step.split_once('-')) {
        driver.touch(from);
        driver.finish_move(point(to));
        driver.settle();
    }
}

#[test]
fn a_variation_is_made_named_drawn_on_deleted_restored_and_found_after_a_restart() {
    let mut driver = viewing(SAMPLE);
    play(&mut driver, "k6-k7 i6-i7");
    driver.type_into("Name it", "两翼");
    driver.type_into("Comment on this move", "好");
    driver.drag_with(PointerButton::Secondary, driver.place(point("k7")), driver.place(point("k12")));
    driver.press(icon::TRASH);
    assert!(driver.tiles().contains_key(&point("i6")) && !driver.has_picture("Arrow(Drawn"));
    driver.press(icon::ARROW_U_UP_LEFT);
    let pictures = driver.pictures();
    assert!(driver.has_picture("Arrow(Drawn") && driver.shows("好"));

    let mut driver = reopen(driver, "Soldier");
    driver.press("Analysis");
    driver.press("1. 两翼");
    driver.frame(vec![Event::PointerMoved(driver.place(point("i9")))]);
    let (unit, phase, modifiers) = (MouseWheelUnit::Line, TouchPhase::Move, Modifiers::NONE);
    driver.frame(vec![Event::MouseWheel { unit, delta: vec2(0.0, -1.0), phase, modifiers }]);
    (0..4).for_each(|_| driver.let_pass(Millis(400)));
    assert_eq!(driver.pictures(), pictures);
    driver.press("In a variation. Back to the game");
    assert!(driver.shows("0 / 3") && Profile::peek(&Store::at(driver.home())) == Profile::default());
}

#[test]
fn the_computer_advises_by_a_seats_knowledge_and_a_supposed_rank_is_pencilled_on() {
    let mut driver = viewing(SAMPLE);
    for label in ["Analysis", "The computer's best moves"] {
        driver.press(label);
    }
    driver.wait(Millis::ZERO, |driver| driver.has_picture("Arrow(Third"));
    for label in ["All pieces face up", "What North knew"] {
        driver.press(label);
    }
    assert!(driver.shows("South is to move") && !driver.has_picture("Arrow"));
    driver.touch("g6");
    assert!(!driver.shows("Bomb"), "none starts in the front row");
    driver.press("Commander");
    driver.touch("i6");
    assert!(driver.shows("If that is South's 40") && driver.shows("Brigadier"));
}
