//! Replays, saved games and the career, through the window.

use std::fs;

use bevy_egui::egui::{Key, PointerButton};
use egui_phosphor::regular as icon;
use siguo_language::Language;
use siguo_layouts::LayoutStore;
use siguo_replays::Collection;
use siguo_rules::{Millis, Seat};
use siguo_session::TableSetup;
use siguo_storage::store::Store;

use super::{
    driver::{Driver, point, unclocked},
    games::play_to_the_end,
};

pub fn reviewing() -> Driver {
    let mut driver = Driver::playing(unclocked());
    play_to_the_end(&mut driver);
    driver.wait_for("You had no points to lose");
    driver.settle();
    driver.press("Review");
    driver
}

#[test]
fn a_finished_game_is_reviewed_face_up_and_through_one_seats_eyes() {
    let mut driver = reviewing();
    let start = driver.tiles();
    assert_eq!(driver.face_up(), Seat::ALL);
    driver.keys(&[Key::ArrowRight]);
    driver.let_pass(Millis(400));
    assert!(driver.shows("· 1 / "));
    assert_ne!(driver.tiles(), start);
    driver.keys(&[Key::ArrowLeft]);
    assert_eq!(driver.tiles(), start);
    driver.keys(&[Key::ArrowDown]);
    assert!(driver.tiles().len() < 100 && driver.has_picture("Badge"));
    driver.keys(&[Key::Home, Key::Space]);
    driver.run_until("· 3 / ");
    driver.keys(&[Key::Space, Key::Home]);

    driver.press("All pieces face up");
    driver.press("What West knew");
    assert_eq!((driver.face_up(), driver.geometry().bottom), (vec![Seat::West], Seat::West));
    driver.touch("i6");
    assert!(driver.shows("Unknown, started on i6"));
    driver.keys(&[Key::End]);
    assert!(driver.shows(" win") && !driver.shows("Unknown"));
}

#[test]
fn a_comment_a_star_and_a_layout_are_kept_and_a_deletion_is_undone() {
    let mut driver = reviewing();
    driver.press("2");
    driver.type_into("Comment on this move", "妙手");
    driver.press(icon::GRID_FOUR);
    driver.press("Save East's layout");
    for label in [icon::ARROW_LEFT, "Home", "Replays"] {
        driver.press(label);
    }
    driver.wait_for("☆");
    for label in ["☆", icon::TRASH] {
        driver.press(label);
    }
    assert!(driver.shows("0 games"));
    driver.press("Undo delete");

    let store = Store::at(driver.home());
    let collection = Collection::open(&store);
    let game = collection.load(&collection.games()[0].id).unwrap();
    assert!(game.starred && game.comments == [(2, "妙手".to_owned())].into());
    assert_eq!(
        Some(LayoutStore::open(&store).items()[0].saved.layout),
        game.record.setup.layouts[Seat::East]
    );
}

#[test]
fn playing_on_starts_from_the_position_shown_and_leaves_the_replay_alone() {
    let mut driver = reviewing();
    let store = Store::at(driver.home());
    let original = |store| {
        let collection = Collection::open(store);
        collection.load(&collection.games().last().unwrap().id).unwrap()
    };
    let before = original(&store);
    driver.press("5");
    let held: Vec<_> = driver.tiles().into_iter().map(|(at, (seat, _))| (at, seat)).collect();
    for label in ["Play on from here", "West", "Start"] {
        driver.press(label);
    }
    assert!(driver.shows("Your move") && driver.face_up().contains(&Seat::West));
    assert_eq!(driver.tiles().into_iter().map(|(at, (seat, _))| (at, seat)).collect::<Vec<_>>(), held);
    driver.make_a_move(Seat::West, &mut fastrand::Rng::with_seed(1));
    assert_eq!(original(&store), before);
}

#[test]
fn a_dropped_replay_opens_and_a_second_drop_is_a_duplicate() {
    let mut driver = Driver::new();
    let folder = driver.home().join("old games");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("one.ron"), include_str!("../../samples/replay-1.ron")).unwrap();
    driver.drop_file(&folder.join("one.ron"));
    driver.wait_for("All pieces face up");
    driver.drop_file(&folder);
    driver.wait_for("Added: 0 · Duplicates: 1");
}

#[test]
fn a_game_left_for_later_continues_with_its_clock_and_marks() {
    let mut driver = Driver::playing(TableSetup::default());
    driver.click(driver.place(point("f9")), PointerButton::Secondary);
    driver.settle();
    driver.press("!");
    driver.wait(Millis(100), |driver| driver.shows("Surrender in 78 s"));
    let pictures = driver.pictures();

    let mut driver = driver.restart(Some(Language::En));
    driver.press("Continue");
    assert_eq!(driver.pictures(), pictures);
    assert!(driver.shows("Surrender in 78 s") && driver.texts().contains(&"18".to_owned()));
}

#[test]
fn a_move_taken_back_is_help() {
    let mut driver = Driver::playing(unclocked());
    let start = driver.tiles();
    driver.make_a_move(Seat::South, &mut fastrand::Rng::with_seed(1));
    driver.run_until("Your move");
    driver.press(icon::ARROW_U_UP_LEFT);
    driver.press("Take it back");
    driver.wait_for("No moves yet");
    assert_eq!(driver.tiles(), start);
    assert!(driver.shows("only a loss counts"));
}

#[test]
fn the_name_in_the_career_is_on_the_seat_card() {
    let mut driver = Driver::new();
    driver.press("Career");
    driver.type_into("Your name", "張堃");
    for label in ["Back", "Quick game", "Ready"] {
        driver.press(label);
    }
    assert!(driver.shows("張堃") && driver.shows("Engineer"));
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_and_the_game_goes_on() {
    let mut driver = Driver::deploying(unclocked());
    for name in ["saves", "replays"] {
        fs::write(driver.home().join(name), "in the way").unwrap();
    }
    driver.press("Ready");
    driver.wait_for("cannot be saved for now");
    driver.press(icon::X);
    play_to_the_end(&mut driver);
}
