//! Calls between people, and the score of a table of friends.

use siguo_protocol::{Denial, Goal, Request, Score, ServerMessage, TurnStamp};
use siguo_rules::{Action, Call, GameState, Reply, Seat, Signal};
use siguo_session::{Client, Notice};
use siguo_storage::store::Store;
use tempfile::TempDir;

use super::support::{Club, notices, unclocked};

fn heard(client: &Client) -> Vec<Signal> {
    client.sync();
    client.state().game.as_ref().unwrap().calls.iter().map(|spoken| spoken.signal).collect()
}

fn is_denied(client: &Client, request: Request, denial: Denial) -> bool {
    client.send(request);
    client.sync();
    matches!(notices(client)[..], [Notice::Denied(found)] if found == denial)
}

#[test]
fn calls_reach_only_the_partner_until_the_end_and_the_table_keeps_the_score() {
    let (club, folder) = (Club::new(), TempDir::new().unwrap());
    let client = |name: &str, goal| club.client(name, &Store::at(folder.path().join(name)), goal);
    let south = client("south", Goal::Open { options: unclocked(), listed: true });
    let table = Goal::Table(south.state().table.unwrap());
    let [west, north] = ["west", "north"].map(|name| client(name, table));
    let (mut east, watcher) = (club.enter(4, table), client("watcher", table));
    assert!(
        !south.state().roster.calls && is_denied(&west, Request::AllowCalls { on: true }, Denial::NotLeader)
    );
    south.send(Request::AllowCalls { on: true });
    for player in [&south, &west, &north] {
        player.send(Request::ready(true));
        player.sync();
    }
    east.request(Request::ready(true));

    let said = [Signal::Call(Call::Attack(Seat::East)), Signal::Reply(Reply::Agreed)];
    for (player, signal) in [&south, &north].into_iter().zip(said) {
        player.send(Request::Call { signal });
        player.sync();
    }
    assert_eq!([&south, &north, &west, &watcher].map(heard), [said.to_vec(), said.to_vec(), vec![], vec![]]);
    assert!(is_denied(&watcher, Request::Call { signal: Signal::Call(Call::Hold) }, Denial::NotPlaying));
    assert!(!east.sync().iter().any(|told| matches!(told, ServerMessage::Call { .. })));

    club.let_pass(90);
    let stamp = TurnStamp::of(east.view().turn_state());
    west.send(Request::act(Action::Surrender, stamp));
    west.sync();
    east.act(Action::Surrender);
    west.sync();
    let state = west.state();
    assert_eq!(state.game.as_ref().unwrap().conclusion.as_ref().unwrap().game.calls.len(), 2);
    let [won, lost] = [Score { wins: 1, ..Score::default() }, Score { losses: 1, ..Score::default() }];
    assert_eq!(
        Vec::from_iter(state.roster.members.iter().map(|member| member.score)),
        [won, lost, won, lost, Score::default()]
    );
}
