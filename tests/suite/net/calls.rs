//! Calls between people, and the score of a table of friends.

use siguo_replays::games;
use siguo_rules::{Action, Call, GameState, Reply, Seat, Signal};
use siguo_session::{Client, Denial, Goal, Notice, Request, Score, ServerMessage, TurnStamp};
use siguo_storage::store::Store;
use tempfile::TempDir;

use super::support::{Club, unclocked};

fn heard(client: &Client) -> Vec<Signal> {
    client.sync();
    client.state().game.as_ref().unwrap().calls.iter().map(|spoken| spoken.signal).collect()
}

fn is_denied(client: &Client, request: Request, denial: Denial) -> bool {
    client.send(request);
    client.sync();
    matches!(std::mem::take(&mut client.state().notices)[..], [Notice::Denied(found)] if found == denial)
}

#[test]
fn calls_reach_only_the_partner_and_a_released_guest_plays_on_without_them() {
    let (club, folder) = (Club::new(), TempDir::new().unwrap());
    let client = |name: &str, goal| club.client(name, &Store::at(folder.path().join(name)), goal);
    let south = client("south", Goal::Open { options: unclocked(), listed: true });
    let table = Goal::Table(south.state().table.unwrap());
    let [west, north] = ["west", "north"].map(|name| client(name, table));
    let (mut east, watcher) = (club.enter(4, table), client("watcher", table));
    assert!(!south.state().extras.calls && is_denied(&west, Request::AllowCalls(true), Denial::NotLeader));
    south.send(Request::AllowCalls(true));
    for player in [&south, &west, &north] {
        player.send(Request::Ready(true));
        player.sync();
    }
    east.request(Request::Ready(true));

    let said = [Signal::Call(Call::Attack(Seat::East)), Signal::Reply(Reply::Agreed)];
    for (player, signal) in [&south, &north].into_iter().zip(said) {
        player.send(Request::Signal(signal));
        player.sync();
    }
    assert_eq!([&south, &north, &west, &watcher].map(heard), [said.to_vec(), said.to_vec(), vec![], vec![]]);
    assert!(is_denied(&west, Request::Signal(Signal::Call(Call::Hold)), Denial::NoCalls));
    assert!(is_denied(&watcher, Request::Signal(Signal::Call(Call::Hold)), Denial::NotPlaying));
    assert_eq!(east.sync(), []);

    club.let_pass(90);
    let stamp = TurnStamp::of(east.view().turn_state());
    west.send(Request::Act(Action::Surrender, stamp));
    west.sync();
    let replay = east.act(Action::Surrender).into_iter().find_map(|message| match message {
        ServerMessage::Replay(text) => Some(text),
        _ => None,
    });
    assert!(
        replay.is_some_and(|text| text.contains("version: 1")
            && games::parse(text.as_bytes()).unwrap().game.calls.is_empty())
    );
    west.sync();
    let state = west.state();
    assert_eq!(state.game.as_ref().unwrap().conclusion.as_ref().unwrap().game.calls.len(), 2);
    let [won, lost] = [Score { wins: 1, ..Score::default() }, Score { losses: 1, ..Score::default() }];
    assert_eq!(
        Vec::from_iter(state.extras.scores.iter().map(|&(_, score)| score)),
        [won, lost, won, lost, Score::default()]
    );
}
