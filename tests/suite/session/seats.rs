//! Deployment, several people at one screen, and rematches.

use siguo_rules::{Mode, Seat::*, SeatSet, Setup};

use super::*;
use crate::net::support::layout;

fn face_up(view: &View) -> SeatSet {
    view.pieces().filter(|piece| piece.rank.is_some()).map(|piece| piece.id.seat()).collect()
}

#[test]
fn a_seed_gives_its_layouts_and_its_answers() {
    let play = || {
        let (_folder, store) = home();
        let screen = begin(&store, duel(), &[South]);
        screen.play(5);
        screen.surrender().game.record
    };
    let mut rng = fastrand::Rng::with_seed(1);
    (0..4).for_each(|_| _ = rng.u64(..));
    assert_eq!(play().setup, Setup::new(duel().rules(), South, |_| siguo_layouts::deploy(&mut rng.fork())));
    assert_eq!(play(), play());
}

#[test]
fn a_client_has_what_its_own_seats_may_see_and_each_seat_only_its_share() {
    let (_folder, store) = home();
    let setup = setup(TableOptions { mode: Mode::Partners, ..TableOptions::default() }, &[West, East]);
    let partners = Screen::open(&store, LocalGame::New { setup, seed: 1 });
    let enemies = begin(&store, TableOptions::default(), &[South, West]);
    let side = SeatSet::of(West).with(East);
    let deploying = |viewer| face_up(&partners.client.state().deployment_view(viewer));
    assert_eq!(
        [Viewer::Seat(West), Viewer::Seat(South), Viewer::Spectator].map(deploying),
        [side, SeatSet::EMPTY, SeatSet::EMPTY]
    );
    let state = enemies.client.state();
    let playing = |seat| face_up(&state.game.as_ref().unwrap().view(Viewer::Seat(seat)));
    assert_eq!(
        Seat::ALL.map(playing),
        [SeatSet::of(South), SeatSet::of(West), SeatSet::EMPTY, SeatSet::EMPTY]
    );
    assert_eq!((face_up(state.game.as_ref().unwrap().public()), state.layout(North)), (SeatSet::EMPTY, None));
}

#[test]
fn each_person_deploys_and_acts_for_their_own_seat_and_nobody_for_a_computer() {
    let (_folder, store) = home();
    let screen = Screen::open(
        &store,
        LocalGame::New { setup: setup(TableOptions::default(), &[South, West]), seed: 1 },
    );
    screen.client.send(Request::Deploy { seat: Some(West), army: layout(9) });
    screen.client.send(Request::Ready { seat: Some(South), ready: true });
    screen.client.sync();
    assert!(screen.client.state().game.is_none() && files(&store, "saves", "table").is_empty());
    screen.client.send(Request::Ready { seat: Some(West), ready: true });
    screen.client.sync();
    for seat in [North, West] {
        screen.client.send(Request::Act { seat: Some(seat), action: Action::Leave, turn: None });
    }
    let game = screen.concluded().game;
    assert_eq!((game.record.setup.layouts[West], game.record.entries[0].seat), (Some(layout(9)), West));
}

#[test]
fn in_a_rematch_people_keep_their_layouts_and_computers_deploy_anew() {
    let (_folder, store) = home();
    let screen = begin(&store, duel(), &[South]);
    let first = screen.surrender();
    assert!(!screen.client.state().roster.playing && !screen.client.state().is_army_seen);
    screen.ask(Request::ready(true));
    assert!(!after_a_kill(&store).1.view().is_over());
    let second = screen.surrender();
    let [before, after] = [&first, &second].map(|conclusion| conclusion.game.record.setup.layouts);
    assert!(before[South] == after[South] && before[North] != after[North] && first.id != second.id);
    assert_eq!((second.game.owner.as_str(), fs::read_dir(store.path("saves")).unwrap().count()), ("老王", 0));
}
