//! A network table through the window, over a pipe in place of a socket.

use bevy_egui::egui::{Event, ImeEvent, Key, PointerButton};
use egui_phosphor::regular as icon;
use siguo_career::Profile;
use siguo_protocol::{Content, Goal, Line, Request, ServerMessage};
use siguo_replays::Collection;
use siguo_rules::{Action, GameState, Millis, Mode, Seat, TableOptions};
use siguo_storage::store::Store;

use super::driver::{Driver, point, table};
use crate::net::support::{Club, Peer, unclocked};

fn duel(club: &Club) -> (Peer, Driver) {
    let options = TableOptions { duel: true, ..unclocked() };
    let other = club.enter(1, Goal::Open { options, listed: false });
    let mut driver = Driver::new();
    driver.visit(club.registry.clone(), Goal::Table(other.table));
    driver.wait_for("guest 1");
    (other, driver)
}

#[test]
fn a_guest_deploys_plays_gets_the_replay_and_points_and_asks_for_a_rematch() {
    let club = Club::new();
    let (mut other, mut driver) = duel(&club);
    assert_eq!((driver.face_up(), driver.geometry().bottom), (vec![Seat::North], Seat::North));
    driver.press("Shuffle");
    let shuffled = driver.tiles();
    for label in ["Edit or save in the studio", icon::FLIP_HORIZONTAL, "Use at this table"] {
        driver.press(label);
    }
    assert!(driver.shows("guest 1") && driver.tiles() != shuffled);
    driver.press("Mirror");
    assert_eq!(driver.tiles(), shuffled);
    let deployed = driver.tiles();
    driver.press("Ready");
    other.await_roster(|roster| roster.is_ready(Seat::North));
    other.request(Request::ready(true));
    driver.wait_for("guest 1 to move");
    assert!(driver.tiles() == deployed && !driver.shows(icon::LIGHTBULB));

    other.act(other.any_move());
    driver.run_until("Your move");
    driver.make_a_move(Seat::North, &mut fastrand::Rng::with_seed(1));
    club.let_pass(90);
    other.act(Action::Surrender);
    assert!(other.view().moves().len() == 2 && other.view().is_over());
    driver.run_until("points, now");
    let store = Store::at(driver.home());
    assert_eq!((Collection::open(&store).games().len(), Profile::peek(&store).points()), (1, 32));

    driver.wait(Millis(500), |driver| driver.shows("romot"));
    driver.keys(&[Key::Escape]);
    assert!(driver.shows("The deciding moment") && driver.shows("1 W · 0 D · 0 L"));
    other.request(Request::ready(true));
    driver.wait_for("Ready for a rematch: guest 1");
    assert!(driver.shows("every fight was judged rightly"));
    driver.press("Review");
    assert!(driver.shows("All pieces face up") && driver.face_up().len() == 2);
    driver.keys(&[Key::Escape]);
    driver.press("Rematch");
    assert_eq!(driver.tiles(), deployed);
    driver.press("Deal me a new layout");
    assert!(driver.tiles() != deployed && !driver.shows("Deal me a new layout"));
    driver.press("Leave the table");
    other.await_roster(|roster| roster.members.len() == 1);
    assert!(driver.shows("Quick game"));
}

#[test]
fn composed_text_lands_anywhere_in_a_field_and_its_enter_sends_nothing() {
    let club = Club::new();
    let (mut other, mut driver) = duel(&club);
    driver.click(driver.find("Say something"), PointerButton::Primary);
    driver.frame(vec![Event::Text("ab".into())]);
    driver.keys(&[Key::ArrowLeft]);
    let compose = |text: &str| Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None });
    driver.frame(vec![compose("haoqi")]);
    driver.keys(&[Key::Enter]);
    driver.frame(vec![compose(""), Event::Ime(ImeEvent::Commit("好棋".into()))]);
    driver.keys(&[Key::Enter]);
    let text = |told| match told {
        ServerMessage::Line(Line { content: Content::Text { text }, .. }) => Some(text),
        _ => None,
    };
    assert_eq!(std::iter::from_fn(|| other.next()).find_map(text).unwrap(), "a好棋b");

    other.request(Request::Phrase { number: 2 });
    driver.wait_for("Nice move!");
    assert!(driver.texts().contains(&"Nice move!".into()), "a bubble has it, apart from the chat");
}

#[test]
fn the_waiting_room_has_a_full_board_with_empty_seats_and_says_what_the_host_has_changed() {
    let club = Club::new();
    let mut other = club.enter(1, Goal::Open { options: unclocked(), listed: false });
    let mut driver = Driver::new();
    driver.visit(club.registry.clone(), Goal::Table(other.table));
    driver.wait_for("guest 1");
    assert_eq!(driver.tiles().len(), 50);
    assert_eq!(
        driver.geometry().tile_at(point("g6")),
        Driver::playing(table(unclocked())).geometry().tile_at(point("g6"))
    );
    let _watcher = [2, 3, 4].map(|number| club.enter(number, Goal::Table(other.table)));
    driver.wait_for("Watching: guest 4");
    assert!(driver.shows("guest 3 has joined") && driver.tiles().len() == 100);
    driver.press("Ready");
    other.request(Request::Options { options: TableOptions { mode: Mode::Open, ..unclocked() } });
    driver.wait_for("guest 1 has changed the rules: Four dark → All open");
}

#[test]
fn a_guest_agrees_to_a_pause_hands_over_the_seat_and_sees_a_dropped_friends_countdown() {
    let club = Club::new();
    let (mut other, mut driver) = duel(&club);
    driver.press("Ready");
    other.request(Request::ready(true));
    driver.wait_for("guest 1 to move");
    other.request(Request::Pause { on: true });
    driver.wait_for("Pause requested by guest 1");
    driver.press("Accept");
    other.await_roster(|roster| roster.stop.is_some());
    driver.press("Resume");
    other.await_roster(|roster| roster.stop.is_none());

    driver.press(icon::ROBOT);
    other.await_roster(|roster| roster.members[1].stand_in);
    driver.press("Take my seat back");
    other.await_roster(|roster| !roster.members[1].stand_in);

    drop(other);
    driver.wait_for("Stand-in in 15 s");
    driver.let_pass(Millis(4000));
    driver.wait_for("Stand-in in 11 s");
    club.let_pass(15);
    driver.wait_for("Away · stand-in");
}
