//! What makes a table lively: calls, talk, looking back, a queued move, and the settlement.

use bevy_egui::egui::Key;
use siguo::app::{
    art::{Face, Hint},
    sound::Sound,
};
use siguo_career::campaign::Stage;
use siguo_protocol::{Goal, Request};
use siguo_rules::{Action, BoardKind, Millis, PointKind, Rank, Seat, TableOptions};

use super::{
    driver::{Driver, no_clock, point, unclocked},
    games::play_to_the_end,
};
use crate::net::support::Club;

#[test]
fn a_call_is_aimed_on_the_board_and_answered() {
    let mut driver = Driver::playing(unclocked());
    driver.press("Call");
    driver.press("Let me pass…");
    assert_eq!(driver.hinted(Hint::Swap).len(), 23, "the partner's pieces outside its headquarters");
    driver.touch("f7");
    assert!(!driver.heard.contains(&Sound::Call));
    driver.touch("i12");
    driver.wait_for("Right away.");
    assert_eq!(driver.hinted(Hint::Called), [point("i12")]);
    let blocker = driver.tiles()[&point("i12")];
    driver.press("Pass");
    driver.wait(Millis(200), |driver| driver.tiles().get(&point("i12")) != Some(&blocker));
}

#[test]
fn calls_end_with_their_game() {
    let mut driver = Driver::playing(unclocked());
    driver.press("Call");
    driver.press("Let me pass…");
    driver.touch("i12");
    driver.wait_for("Right away.");
    play_to_the_end(&mut driver);
    driver.run_until("The deciding moment");
    driver.press("Review");
    driver.wait_for("All pieces face up");
    driver.heard.clear();
    driver.keys(&[Key::Escape]);
    driver.wait_for("Rematch");
    assert!(!driver.heard.contains(&Sound::Call) && driver.hinted(Hint::Called).is_empty());
}

#[test]
fn characters_greet_unless_their_talk_is_off() {
    assert!(Driver::playing(unclocked()).shows("Tea first"));
    let mut driver = Driver::deploying(unclocked());
    driver.change_settings(|settings| settings.talk = false);
    driver.press("Ready");
    assert!(driver.shows("Madam Shen") && !driver.shows("Tea first"));
}

#[test]
fn a_queued_move_is_played_on_the_turn_and_the_past_can_be_looked_at() {
    let mut driver = Driver::playing(unclocked());
    let start = driver.tiles();
    driver.touch("h6");
    driver.finish_move(point("h5"));
    driver.touch("i5");
    driver.touch("i4");
    assert!(driver.shows("Your move is queued") && driver.has_picture("Arrow(Queued"));
    driver.wait(Millis(200), |driver| driver.tiles().contains_key(&point("i4")));

    driver.keys(&[Key::PageUp; 12]);
    assert!(driver.shows("Looking back at move 0") && driver.tiles() == start);
    driver.run_until("Your move");
    assert_eq!(driver.tiles(), start, "the game goes on behind it");
    driver.keys(&[Key::Escape]);
    assert!(!driver.shows("Looking back") && !driver.shows("Paused"));
    assert_eq!(driver.tiles()[&point("i4")].0, Seat::South);
}

#[test]
fn a_take_back_clears_the_queued_move() {
    let mut driver = Driver::playing(unclocked());
    let start = driver.tiles();
    driver.touch("h6");
    driver.finish_move(point("h5"));
    driver.touch("i5");
    driver.touch("i4");
    driver.press(egui_phosphor::regular::ARROW_U_UP_LEFT);
    driver.press("Take it back");
    driver.let_pass(Millis(5000));
    assert!(!driver.shows("Your move is queued") && driver.tiles() == start);
}

#[test]
fn a_new_game_starts_from_the_layout_last_played() {
    let mut driver = Driver::deploying(unclocked());
    driver.press("Mirror");
    driver.press("Ready");
    let own = |driver: &Driver| {
        Vec::from_iter(driver.tiles().into_iter().filter(|(_, tile)| tile.0 == Seat::South))
    };
    let played = own(&driver);
    let mut driver = driver.restart(Some(siguo_language::Language::En));
    driver.press("Quick game");
    assert!(played.len() == 25 && own(&driver) == played);
}

#[test]
fn a_queued_move_is_dropped_when_its_target_changes() {
    let (club, mut driver) = (Club::new(), Driver::new());
    let options = TableOptions { duel: true, board: BoardKind::Classic, ..no_clock() };
    let mut first = club.enter(1, Goal::Open { options, listed: true });
    driver.visit(club.registry.clone(), Goal::Table(first.table));
    driver.wait_for("Ready");
    driver.press("Ready");
    first.request(Request::ready(true));
    driver.wait_for("guest 1 to move");
    driver.touch("i12");
    driver.touch("i6");
    assert!(driver.shows("Your move is queued"));
    first.act(Action::Move("i6-h5".parse().unwrap()));
    driver.run_until("your queued move is dropped");
    assert!(driver.shows("Your move") && driver.tiles()[&point("i12")].0 == Seat::North);
}

#[test]
fn a_campaign_game_ends_in_a_settlement_whose_deciding_moment_opens() {
    let mut driver = Driver::new();
    driver.press("Campaign");
    driver.press("Face to face");
    assert!(driver.shows("Skip ahead to this table"));
    for label in ["First orders", "Start", "Ready"] {
        driver.press(label);
    }
    assert!(driver.shows("Take a flag yourself."));
    play_to_the_end(&mut driver);
    driver.run_until("The deciding moment");
    assert!(driver.shows("Took ") && driver.shows("Take a flag yourself.") && driver.shows("provisional"));
    let moment = |driver: &Driver| {
        driver.texts().into_iter().rfind(|text| text.starts_with("Move ") && text.contains(": "))
    };
    driver.wait(Millis::ZERO, |driver| moment(driver).is_some());
    let moment = moment(&driver).unwrap();
    driver.press(&moment);
    assert!(
        driver.shows(&format!(" · {} / ", moment.split([' ', ':']).nth(1).unwrap()))
            || driver.shows(" is out: ")
    );
    assert!(driver.shows("Play on") && !driver.shows("The deciding moment"));
}

#[test]
fn the_table_that_benches_the_commander_does_so_to_any_army() {
    let is_benched = |driver: &Driver| {
        let is_commander = |tile: &(Seat, Face)| *tile == (Seat::South, Face::Known(Rank::Commander));
        driver.tiles().iter().any(|(at, tile)| is_commander(tile) && at.kind() == PointKind::Headquarters)
    };
    let army = crate::support::stage::layout(crate::support::stage::ARMY);
    let number = (1..=12).find(|&number| Stage::of(number).unwrap().allowed(army) != army).unwrap();
    let mut driver = Driver::deploying(Stage::of(number).unwrap().table());
    for label in ["Shuffle", "Ready"] {
        driver.press(label);
        assert!(is_benched(&driver));
    }
}
