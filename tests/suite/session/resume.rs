//! Continuing a game.

use siguo_replays::games::{Game, Player, Unfinished};
use siguo_rules::{Mark, Marks, PieceId, Rules, Seat::*};
use siguo_session::ResumeError;

use super::*;

fn marks() -> Marks {
    Marks(PieceId::army(North).zip(Mark::all()).collect())
}

fn kept_marks(screen: &Screen) -> Marks {
    screen.client.state().game.as_ref().unwrap().marks[South].clone()
}

#[test]
fn a_game_comes_back_with_its_moves_clock_and_marks() {
    let (_folder, store) = home();
    let screen = begin(&store, TableOptions::default(), &[South]);
    screen.play(3);
    screen.client.keep_marks(South, marks());
    screen.wait(2);
    let view = screen.view();
    drop(screen);

    let [saved] = unfinished(&store).try_into().unwrap();
    assert_eq!((saved.rules, saved.moves, saved.is_damaged), (Rules::default(), 12, false));
    let screen = resume(&store);
    assert_eq!(
        (screen.view(), screen.time_left(), kept_marks(&screen)),
        (view, Millis::from_seconds(28), marks())
    );
    screen.play(1);
    assert_eq!(screen.moves(), 16);
}

#[test]
fn a_save_in_a_game_file_goes_on_whole_as_a_journal() {
    let (_other, other) = home();
    let screen = begin(&other, duel(), &[South]);
    screen.play(2);
    let mut played = screen.surrender().game;
    played.record.entries.pop();
    let marks_by_seat = BySeat::from_fn(|seat| if seat == South { marks() } else { Marks::default() });
    let unfinished =
        Unfinished { clock: Millis::from_seconds(7), marks: marks_by_seat, seeds: BySeat([11, 12, 13, 14]) };
    let saved = Game { date: 1234, assisted: true, unfinished: Some(unfinished), ..played };
    let folder = crate::support::folder_of(&[("saves/old.ron", games::to_ron(&saved, None).as_bytes())]);
    let store = Store::at(folder.path());

    drop(resume(&store));
    assert!(files(&store, "saves", "ron").is_empty());
    let screen = resume(&store);
    assert_eq!((screen.time_left(), kept_marks(&screen)), (Millis::from_seconds(115), marks()));
    let mut game = screen.surrender().game;
    game.record.entries.pop();
    assert_eq!(game, Game { unfinished: None, practice: true, ..saved });
}

#[test]
fn the_samples_of_a_local_journal_open_and_are_saved_without_an_army_in_words() {
    for sample in
        [&include_bytes!("../../samples/local-2.table")[..], include_bytes!("../../samples/local-3.table")]
    {
        let folder = crate::support::folder_of(&[("saves/one.table", sample)]);
        let store = Store::at(folder.path());
        let screen = resume(&store);
        assert_eq!(
            (screen.moves(), screen.time_left(), kept_marks(&screen)),
            (4, Millis::from_seconds(115), marks())
        );
        let text = fs::read_to_string(only_journal(&store)).unwrap();
        assert!(!text.contains("flag") && !text.contains('旗'), "{text}");
        let game = screen.surrender().game;
        assert_eq!((game.assisted, &game.players[North]), (true, &Some(Player::Computer("soldier".into()))));
    }
}

#[test]
fn an_open_offer_comes_back_and_lapses_on_time() {
    let (_folder, store) = home();
    let screen = begin(&store, duel(), &[South, North]);
    screen.ask(Request::Pause { on: false });
    screen.act(Action::OfferDraw);
    screen.wait(15);
    drop(screen);

    let screen = resume(&store);
    screen.ask(Request::Pause { on: false });
    screen.wait(4);
    assert_eq!(screen.view().turn_state().offer.unwrap().by, South);
    screen.wait(1);
    let view = screen.view();
    drop(screen);
    assert_eq!((view.turn_state().offer, resume(&store).view()), (None, view.clone()));
}

#[test]
fn what_the_window_is_told_is_already_on_disk_and_a_running_clock_follows() {
    let (_folder, store) = home();
    let screen = begin(&store, TableOptions::default(), &[South]);
    for _ in 0..5 {
        screen.play(1);
        assert_eq!(after_a_kill(&store).1.view(), screen.view());
    }
    screen.wait(0);
    screen.wait(4);
    assert_eq!(after_a_kill(&store).1.time_left(), Millis::from_seconds(26));
    screen.wait(1);
    screen.ask(Request::Pause { on: true });
    assert_eq!(after_a_kill(&store).1.time_left(), Millis::from_seconds(25));
}

#[test]
fn every_unfinished_game_is_listed_and_two_copies_never_share_one() {
    let (_folder, store) = home();
    let moves = || unfinished(&store).iter().map(|game| game.moves).collect::<Vec<_>>();
    begin(&store, duel(), &[South]).play(1);
    let file = fs::File::options().write(true).open(only_journal(&store)).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();

    let other = begin(&store, duel(), &[South]);
    other.play(2);
    let [older] = unfinished(&store).try_into().unwrap();
    drop(other);
    assert_eq!(moves(), [4, 2]);
    let _held = Screen::open(&store, LocalGame::Resume(older.clone()));
    let again = Client::local(config("", &store, Arc::default()), LocalGame::Resume(older));
    assert!(matches!(again, Err(ResumeError::InUse)));
    assert_eq!(moves(), [4]);
}

#[test]
fn a_game_between_computers_is_collected_but_never_offered() {
    let (_folder, store) = home();
    drop(begin(&store, duel(), &[]));
    assert_eq!(unfinished(&store), []);
    let screen = begin(&store, duel(), &[]);
    screen.ask(Request::Pause { on: false });
    let Outcome { id, game, award } = screen.concluded();
    assert_eq!(games::read(&id.unwrap().path_in(&store.path("replays"))).unwrap(), game);
    assert_eq!((award, fs::read_dir(store.path("saves")).unwrap().count()), (None, 0));
    screen.ask(Request::Pause { on: true });
    screen.ask(Request::ready(true));
    assert_eq!((screen.moves(), screen.view().is_over()), (0, false));
}
