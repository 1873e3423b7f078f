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
    assert!(!driver.texts().contains(&"Commander".into()) && driver.marked().len() == 1);
}

#[test]
fn a_position_is_set_up_and_played_from() {
    let mut driver = viewing(SAMPLE);
    for label in ["Analysis", "Set up a position", "Leave only the flags"] {
        driver.press(label);
    }
    assert!(driver.shows("South has no piece that can move"));
    driver.touch("i6");
    driver.touch("i7");
    assert!(driver.shows("only 1"));
    driver.keys(&[Key::Escape]);
    assert_eq!(driver.tiles().len(), 50, "going back changes nothing");

    driver.press("Set up a position");
    for at in ["k15", "k6", "j13"] {
        driver.touch(at);
    }
    let tiles = driver.tiles();
    driver.press("Analyse it");
    assert_eq!((driver.tiles(), tiles[&point("j13")].0, tiles.len()), (tiles.clone(), Seat::South, 49));
    play(&mut driver, "j13-j12");
    assert_eq!(stored(&driver)[0].study.variations.nodes().len(), 2);
    for label in ["Moves", "In a variation. Back to the game"] {
        driver.press(label);
    }
    assert_eq!(driver.tiles().len(), 50);
}

#[test]
fn a_review_is_kept_drilled_and_tried_again_without_touching_the_career() {
    let mut driver = reviewing();
    for label in ["Review", "Review South's game"] {
        driver.press(label);
    }
    driver.wait_for("Learn from my mistakes");
    let mut driver = reopen(driver, " v ");
    driver.press("Review");
    driver.wait_for("? −");
    let (game, profile) = (stored(&driver).remove(0), Profile::peek(&Store::at(driver.home())));
    let doubt = game.study.findings.iter().find(|finding| finding.is_exercise()).unwrap().doubt().unwrap();

    driver.press("Learn from my mistakes");
    for (step, answer) in [(doubt.refutation[0], "Try again"), (doubt.better[0], "Yes, that is good")] {
        [step.from, step.to].into_iter().for_each(|end| driver.touch_point(end));
        driver.wait_for(answer);
        if driver.shows("Try again") {
            driver.press("Try again");
        }
    }
    assert_eq!(driver.world().resource::<Progress>().exercises.len(), 1, "it comes back on a later day");
    driver.keys(&[Key::Escape]);
    driver.wait_for("Better: ");
    (0..10).for_each(|_| driver.let_pass(Millis(100)));
    ["All pieces face up", "What South knew"].into_iter().for_each(|label| driver.press(label));
    assert!(
        driver.shows("Better: ") && driver.shows("What South knew") && driver.has_picture("Arrow(Better")
    );
    let position = driver.tiles();
    for label in ["Try it against the computer", "Start"] {
        driver.press(label);
    }
    assert!(driver.shows("Your move") && driver.tiles() == position);
    driver.press("Leave");
    driver.wait_for("Better: ");
    assert_eq!((stored(&driver), Profile::peek(&Store::at(driver.home()))), (vec![game.clone()], profile));
    let store = Store::at(driver.home());
    assert!(siguo_session::unfinished_games(&store, &store).0.is_empty());

    driver.press("Refutation");
    assert!(driver.sleep() < Duration::from_secs(2), "the line plays without any input");
    driver.wait(Millis(300), |driver| driver.heard.len() > 1 && driver.shows("In a variation"));
    assert!(stored(&driver)[0].study.variations.nodes().iter().any(|node| node.name == "Refutation"));
}

#[test]
fn a_name_is_made_mine_and_games_are_found_by_player_layout_and_event() {
    let text = edited("south: human", "south: named(\"老王\")");
    let mut driver = viewing(&text);
    for label in [icon::ARROW_LEFT, "Players"] {
        driver.press(label);
    }
    driver.wait_for("None of these games is yours");
    for label in ["老王", "This is me", "Me"] {
        driver.press(label);
    }
    assert!(driver.shows("1 W · 0 D · 0 L") && driver.shows("When the commander falls"));
    for label in ["Layouts (1)", "1 game"] {
        driver.press(label);
    }
    assert!(!driver.shows("Player, file, date or layout") && driver.shows("Victory"));
    for label in ["Any event", "Commander on a mine"] {
        driver.press(label);
    }
    assert!(driver.shows("0 games"));
    for label in ["Back", "Career"] {
        driver.press(label);
    }
    driver.wait_for("From QQ");
    assert!(driver.shows("0 points"));
}

#[test]
fn an_animation_has_a_frame_for_each_move_with_only_what_changed() {
    let mut driver = viewing(SAMPLE);
    let painter =
        driver.run(|snapshot: Snapshot| snapshot.board_painter(BoardKind::Cross, Seat::South, 300.0));
    let timeline = Timeline::new(&sample().record);
    let views = [0, 1, 2, 3]
        .map(|step| board::Scene { view: timeline.view(step, Perspective::FaceUp), drawing: Vec::new() });
    let bytes = board::to_gif(painter, &BySeat::from_fn(|_| Some("老王".into())), &views, |_| true).unwrap();
    let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap);
    let drawn = |frame: gif::Frame| {
        frame.buffer.iter().filter(|&&index| Some(index) != frame.transparent).count() as f32
            / frame.buffer.len() as f32
    };
    let shares: Vec<f32> = frames.map(drawn).collect();
    assert!(
        shares.len() == 4 && shares[0] == 1.0 && shares[1..].iter().all(|share| (0.001..0.1).contains(share)),
        "{shares:?}"
    );
}
