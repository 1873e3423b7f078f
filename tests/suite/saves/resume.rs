//! Continuing a game.

use siguo::{
    host::ResumeError,
    rules::{Mark, Marks, PieceId, Seat::*},
};

use super::*;

#[test]
fn a_game_comes_back_with_its_moves_clock_and_marks() {
    let (_folder, store) = home();
    let mut screen = begin(&store, Rules::default(), &[South]);
    screen.play(3);
    let marks = Marks(PieceId::army(West).zip(Mark::all()).collect());
    screen.link.send(Request::Marks(South, marks.clone()));
    screen.wait(2);
    let view = screen.view.clone();
    drop(screen);

    let saved = Sitting::latest(&store).unwrap();
    assert_eq!((saved.rules, saved.moves, saved.readable), (Rules::default(), 12, true));
    let sitting = resume(&store);
    assert_eq!(sitting.marks()[South], marks);
    let mut screen = Screen::open(sitting);
    assert_eq!((&screen.view, screen.time_left()), (&view, Millis::from_seconds(28)));
    screen.play(1);
    assert_eq!(screen.view.flow().moves, 16);
}

#[test]
fn an_open_offer_comes_back_and_lapses_on_time() {
    let (_folder, store) = home();
    let mut screen = begin(&store, duel(), &[South, North]);
    screen.run(true);
    screen.act(Action::OfferDraw);
    screen.wait(15);
    drop(screen);

    let mut screen = Screen::open(resume(&store));
    assert_eq!(screen.view.flow().offer.unwrap().by, South);
    screen.run(true);
    screen.wait(5);
    screen.until(|screen| screen.view.flow().offer.is_none());
    let view = screen.view.clone();
    drop(screen);
    assert_eq!(Screen::open(resume(&store)).view, view);
}

#[test]
fn what_the_window_is_told_is_already_on_disk_and_a_running_clock_follows() {
    let (_folder, store) = home();
    let mut screen = begin(&store, Rules::default(), &[South]);
    for _ in 0..5 {
        screen.play(1);
        assert_eq!(only_save(&store).record.entries.len(), screen.view.moves().len());
    }
    screen.wait(4);
    eventually(|| only_save(&store).unfinished.unwrap().clock == Millis::from_seconds(9));
    screen.wait(1);
    screen.run(false);
    assert_eq!(only_save(&store).unfinished.unwrap().clock, Millis::from_seconds(10));
}

#[test]
fn two_copies_never_share_a_game() {
    let (_folder, store) = home();
    begin(&store, duel(), &[South]).play(1);
    let older = Sitting::latest(&store).unwrap();
    let file = fs::File::options().write(true).open(&files(&store, "saves", "ron")[0]).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();

    let mut other = begin(&store, duel(), &[South]);
    other.play(2);
    assert_eq!(Sitting::latest(&store).unwrap(), older);
    let held = Sitting::resume(&store, &older).unwrap();
    assert!(matches!(Sitting::resume(&store, &older), Err(ResumeError::InUse)));
    assert_eq!(Sitting::latest(&store), None);
    drop((other, held));
    assert_eq!(Sitting::latest(&store).unwrap().moves, 4);
}

#[test]
fn a_game_between_computers_is_collected_but_never_offered() {
    let (_folder, store) = home();
    drop(begin(&store, duel(), &[]));
    assert_eq!(Sitting::latest(&store), None);
    let mut screen = begin(&store, duel(), &[]);
    screen.run(true);
    let Conclusion { id, game, award } = screen.concluded();
    assert_eq!(games::read(&id.unwrap().path_in(&store.path("replays"))).unwrap(), game);
    assert_eq!((award, fs::read_dir(store.path("saves")).unwrap().count()), (None, 0));
}
