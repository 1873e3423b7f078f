//! The games that were in progress in `tests/samples/data-1`. The server's are in `network`.

use std::sync::Arc;

use siguo_rules::{GameState, Marks, Millis, Seat, View, Viewer};
use siguo_session::{Client, LocalGame, unfinished_games};
use siguo_storage::store::Store;

use super::copy_of;
use crate::net::support::config;

fn moves(view: &View) -> String {
    view.moves().iter().map(|played| played.step.to_string()).collect::<Vec<_>>().join(" ")
}

fn spelt(marks: &Marks) -> String {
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
        let [saved] = unfinished_games(&store).0.try_into().unwrap();
        assert_eq!(
            (saved.date, saved.rules, saved.is_damaged),
            (released.date, released.record.setup.rules, false)
        );
        let client = Client::local(config("老王", &store, Arc::default()), LocalGame::Resume(saved)).unwrap();
        let state = client.state();
        let game = state.game.as_ref().unwrap();
        let levels = game.roster.computers.0.each_ref().map(Option::as_deref);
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

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a network namespace"]
fn the_rejoin_records_lead_back_to_the_server_and_to_the_players_own_table_with_their_marks() {
    use siguo_net::{RejoinRecord, rejoin};

    crate::support::namespace::isolated(|| {
        let home = copy_of("data-1");
        let (store, _server) = (Store::at(home.path()), super::network::serve(home.path()));
        let mut clients = Vec::new();
        for (expected_moves, marks) in [
            ("k6-l7 f7-g6 g12-g7 l8-m8 l7-l9 e7-g6 g13-f11 l10-m10", "d8 Beware, q7 Rank(Mine)"),
            ("k6-k12 k13-k12 g6-g12", "k15 Small"),
        ] {
            let record = RejoinRecord::latest(&store).unwrap();
            let (client, remote) = rejoin(config("老王", &store, Arc::default()), record).unwrap();
            crate::support::eventually(|| client.state().game.is_some());
            let state = client.state();
            let game = state.game.as_ref().unwrap();
            assert_eq!(
                (game.seats.iter().next(), moves(game.public())),
                (Some(Seat::South), expected_moves.into())
            );
            assert_eq!(spelt(&game.marks[Seat::South]), marks);
            drop(state);
            // While a client holds its record, the next one is the latest.
            clients.push((client, remote));
        }
    });
}
