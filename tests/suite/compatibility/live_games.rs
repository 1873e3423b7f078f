//! The game at one screen that was in progress in `tests/samples/data-1`.

use std::sync::Arc;

use siguo_career::Career;
use siguo_rules::{GameState, Marks, Millis, Seat, View, Viewer};
use siguo_session::{Client, LocalGame, unfinished_games};
use siguo_storage::store::Store;

use super::copy_of;
use crate::net::support::config;

pub(super) fn moves(view: &View) -> String {
    view.moves().iter().map(|played| played.step.to_string()).collect::<Vec<_>>().join(" ")
}

pub(super) fn spelt(marks: &Marks) -> String {
    marks.0.iter().map(|(piece, mark)| format!("{} {mark:?}", piece.start())).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_unfinished_game_resumes_with_its_players_moves_marks_and_clock() {
    let home = copy_of("data-1");
    let store = Store::at(home.path());
    let released =
        siguo_replays::games::read(&home.path().join("saves/18f4ea1c09418461b1813992ca8ed2f9.ron")).unwrap();
    // The second time it is read from the journal that took its place.
    for _ in 0..2 {
        let [saved] = unfinished_games(&store, &Career::new(store.clone())).0.try_into().unwrap();
        assert_eq!(
            (saved.date, saved.rules, saved.is_damaged),
            (released.date, released.record.setup.rules, false)
        );
        let client = Client::local(config("老王", &store, Arc::default()), LocalGame::Resume(saved)).unwrap();
        let state = client.state();
        let game = state.game.as_ref().unwrap();
        let levels = Seat::ALL.map(|seat| game.computer(seat));
        assert_eq!(levels, [None, Some("soldier"), Some("officer"), Some("recruit")]);
        assert_eq!(spelt(&game.marks[Seat::South]), "d10 Rank(Bomb), n11 Big, q9 Unsure");
        let view = game.view(Viewer::Seat(Seat::South));
        assert_eq!(
            moves(&view),
            "k6-l7 f7-g6 i15-h15 m9-m8 g6-g11 e7-g5 g12-f11 m11-m10 g11-l11 f11-g12 h12-g12 n11-l11"
        );
        assert_eq!((view.turn_state().turn, game.time.at(Millis::ZERO)), (Seat::South, Millis(7500)));
    }
}
