//! Network games that releases began, and that go on once the host and the guests have updated.
//!
//! `data-1` has a server and a player's own table in one folder. `network-2` has the folders of a hosting
//! window and of its two guests, as they were when all three were killed in the middle of a game.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::Arc,
};

use siguo_net::{RejoinRecord, Remote, rejoin};
use siguo_protocol::{Request, TurnStamp};
use siguo_replays::games::action_line;
use siguo_rules::{Action, GameState, Seat};
use siguo_session::{Client, Status};
use siguo_storage::store::Store;

use super::{
    copy_of,
    live_games::{moves, spelt},
    recording,
};
use crate::{
    net::support::config,
    support::{Running, eventually, namespace::isolated},
};

/// What the release printed for the server in `data-1`.
const INVITATION: &str = "siguo1fjhyqjq7bju7kdrq54yxpxkichz3rcbwamoti46o7oilrmfw656yuaiap4aaaamleuaaa2hbiq";

fn serve(home: &Path) -> Running {
    let mut command = Command::new(recording::program());
    command.args(["serve", "--listen", "127.0.0.1"]).env("SIGUO_HOME", home).env("SIGUO_LOG", "error");
    let mut server = Running(command.stdout(Stdio::piped()).spawn().unwrap());
    assert_eq!(
        BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap(),
        INVITATION
    );
    server
}

/// While a client holds its record, the next one is the latest.
fn go_back(home: &Path, name: &str) -> (Client, Remote) {
    let store = Store::at(home);
    rejoin(config(name, &store, Arc::default()), RejoinRecord::latest(&store).unwrap()).unwrap()
}

fn journals(home: &Path) -> String {
    let files = walkdir::WalkDir::new(home).into_iter().flatten().map(walkdir::DirEntry::into_path);
    files
        .filter(|path| path.extension().is_some_and(|end| end == "table"))
        .flat_map(fs::read_to_string)
        .collect()
}

#[test]
#[ignore = "needs a network namespace"]
fn the_rejoin_records_lead_back_to_the_server_and_to_the_players_own_table_with_their_marks() {
    isolated(|| {
        let home = copy_of("data-1");
        let _server = serve(home.path());
        let mut clients = Vec::new();
        for (expected_moves, marks) in [
            ("k6-l7 f7-g6 g12-g7 l8-m8 l7-l9 e7-g6 g13-f11 l10-m10", "d8 Beware, q7 Rank(Mine)"),
            ("k6-k12 k13-k12 g6-g12", "k15 Small"),
        ] {
            let (client, remote) = go_back(home.path(), "老王");
            eventually(|| client.state().game.is_some());
            let state = client.state();
            let game = state.game.as_ref().unwrap();
            assert_eq!(
                (game.seats.iter().next(), moves(game.public())),
                (Some(Seat::South), expected_moves.into())
            );
            assert_eq!(spelt(&game.marks[Seat::South]), marks);
            clients.push((client, remote));
        }
        eventually(|| !journals(home.path()).contains("flag"));
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn a_hosted_game_is_sealed_on_its_first_start_and_goes_on_to_its_end() {
    isolated(|| {
        let homes = copy_of("network-2");
        let [host, west, north] = ["host", "west", "north"].map(|name| homes.path().join(name));
        let released = journals(&host);
        let played: Vec<&str> = released.lines().filter(|line| !line.starts_with('(')).collect();
        assert!(released.contains("flag") && played.len() >= 4);

        let first_start = go_back(&host, "老王");
        eventually(|| first_start.0.state().game.is_some() && !journals(&host).contains("flag"));
        drop(first_start);
        let hosting = go_back(&host, "老王");
        eventually(|| hosting.0.state().status == Status::Sealed);
        let guests = [&west, &north].map(|home| go_back(home, "soldier"));
        eventually(|| guests.iter().all(|(guest, _)| guest.state().game.is_some()));

        let state = guests[0].0.state();
        let game = state.game.as_ref().unwrap();
        assert_eq!(game.seats.iter().next(), Some(Seat::West));
        guests[0].0.send(Request::act(Action::Leave, TurnStamp::of(game.public().turn_state())));
        let conclusion = || guests[1].0.state().game.as_ref().unwrap().conclusion.clone();
        eventually(|| conclusion().is_some());
        let conclusion = conclusion().unwrap();
        let kept: Vec<String> =
            conclusion.game.record.entries.iter().copied().map(action_line::write).collect();
        assert_eq!(kept[..played.len()], played);
        assert_eq!((kept.len(), conclusion.foul), (played.len() + 1, None));
    });
}
