//! The games that were in progress in `tests/samples/data-1`. The server's are in `network`.

use std::{
    sync::Arc,
    thread::sleep,
    time::{Duration, Instant},
};

use siguo::{
    files::store::Store,
    host::{Link, Occupant, Sitting, Update},
    rules::{Field, Marks, Millis, Seat, View, Viewer},
};

use super::copy_of;
use crate::support::TestClock;

fn moves(view: &View) -> String {
    view.moves().iter().map(|played| played.step.to_string()).collect::<Vec<_>>().join(" ")
}

fn spelt(marks: &Marks) -> String {
    marks.0.iter().map(|(piece, mark)| format!("{} {mark:?}", piece.start())).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_unfinished_game_resumes_with_its_players_moves_marks_and_clock() {
    use siguo::ai::Level::{Officer, Recruit, Soldier};

    let home = copy_of("data-1");
    let store = Store::at(home.path());
    let game = Sitting::resume(&store, &Sitting::latest(&store).unwrap()).unwrap();
    let [west, north, east] = [Soldier, Officer, Recruit].map(Occupant::Computer);
    assert_eq!(game.plan().occupants.0, [Occupant::Human, west, north, east]);
    assert_eq!(spelt(&game.marks()[Seat::South]), "d10 Rank(Bomb), n11 Big, q9 Unsure");

    let (mut view, mut time) = (View::new(game.plan().rules, Viewer::Seat(Seat::South)), None);
    for update in Link::open(game, Arc::new(TestClock::default()), || ()).updates() {
        match update {
            Update::Events(all) => {
                view.extend(all.into_iter().find(|told| told.0 == Viewer::Seat(Seat::South)).unwrap().1)
            }
            Update::Time(told) => time = Some(told.at(Millis::ZERO)),
            _ => {}
        }
    }
    assert_eq!(
        moves(&view),
        "k6-l7 f7-g6 i15-h15 m9-m8 g6-g11 e7-g5 g12-f11 m11-m10 g11-l11 f11-g12 h12-g12 n11-l11"
    );
    assert_eq!((view.flow().turn, time), (Seat::South, Some(Millis(7500))));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a network namespace"]
fn the_rejoin_records_lead_back_to_the_server_and_to_the_players_own_table_with_their_marks() {
    use siguo::{
        host::guest::{Guest, Kit, Visit, Visitor},
        rules::{Layout, Rank},
    };

    crate::support::namespace::isolated(|| {
        let home = copy_of("data-1");
        let (store, _server) = (Store::at(home.path()), super::network::serve(home.path()));
        let layout = Layout::random(&mut fastrand::Rng::with_seed(1));
        let mut clients = Vec::new();
        for (expected_moves, marks) in [
            ("k6-l7 f7-g6 g12-g7 l8-m8 l7-l9 e7-g6 g13-f11 l10-m10", "d8 Beware, q7 Rank(Mine)"),
            ("k6-k12 k13-k12 g6-g12", "k15 Small"),
        ] {
            let visitor = Visitor { name: "老王".into(), title: Rank::Engineer, layout, is_person: true };
            let (clock, wake) = (Arc::new(TestClock::default()), Box::new(|| ()));
            let kit = Kit { visitor, store: store.clone(), clock, wake };
            let (client, started) =
                (Guest::resume(kit, Visit::latest(&store).unwrap()).unwrap(), Instant::now());
            let told = || client.mirror().game.as_ref().map(|game| (game.seat, moves(&game.view)));
            while told() != Some((Some(Seat::South), expected_moves.into())) {
                assert!(started.elapsed() < Duration::from_secs(60), "{:?}", told());
                sleep(Duration::from_millis(5));
            }
            assert_eq!(spelt(&client.mirror().marks()), marks);
            // While a client holds its record, the next one is the latest.
            clients.push(client);
        }
    });
}
