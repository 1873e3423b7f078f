//! Real clients at network tables, in this process.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc,
};

use siguo_career::Profile;
use siguo_language::{Describe, Language};
use siguo_protocol::{Denial, Goal, Request, ServerMessage, TurnStamp};
use siguo_replays::games::Player;
use siguo_rules::{Action, GameState, Millis, Mode, Seat::*, TableOptions};
use siguo_session::{
    Client, Clock, Connection, ConnectionError, Inbox, Input, Link, Membership, Notice, Obstacle, RoomKind,
    RoomRegistry, Status, ThisMachine, Uptime, secret,
};
use siguo_storage::store::Store;
use tempfile::TempDir;

use super::support::{Club, RUNTIME, config, in_process, layout, notices, unclocked};
use crate::support::{TestClock, eventually};

fn home() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn ask(client: &Client, request: Request) {
    client.send(request);
    client.sync();
}

fn act(client: &Client, action: Action) {
    let stamp = TurnStamp::of(client.state().game.as_ref().unwrap().public().turn_state());
    ask(client, Request::act(action, stamp));
}

/// A client whose connections the test makes.
fn unconnected(club: &Club, store: &Store, goal: Option<Goal>) -> (Client, Inbox) {
    let (config, mut kept) = (config("", store, club.clock.clone()), None);
    let client = Client::start(config, Membership::new(secret::ticket()), goal, |inbox| kept = Some(inbox));
    (client, kept.unwrap())
}

/// Over a pipe, until the task is aborted.
fn connect(club: &Club, inbox: &Inbox) -> tokio::task::JoinHandle<()> {
    let (near, far) = tokio::io::duplex(4096);
    let ((reader, writer), (far_reader, far_writer), inbox) =
        (tokio::io::split(near), tokio::io::split(far), inbox.clone());
    RUNTIME.spawn(async move {
        let outcome = siguo_net::use_stream(&inbox, reader, writer).await;
        inbox.send(outcome.map_or_else(Input::Failed, |_| Input::Lost(Obstacle::NoAnswer)));
    });
    RUNTIME.spawn(siguo_net::serve_stream(
        siguo_net::Venue::Tables(club.registry.clone()),
        None,
        far_reader,
        far_writer,
    ))
}

#[test]
fn the_winner_is_credited_and_an_escape_costs_twice_a_loss() {
    let (club, (_one, one), (_two, two)) = (Club::new(), home(), home());
    let host = club.client(
        "host",
        &one,
        Goal::Open { options: TableOptions { duel: true, ..unclocked() }, listed: true },
    );
    let guest = club.client("guest", &two, Goal::FreeSeat(None));
    let begin = || {
        [&host, &guest, &host].map(|client| {
            if client.state().roster.playing { client.sync() } else { ask(client, Request::ready(true)) }
        })
    };
    begin();
    act(&host, Action::Leave);
    guest.sync();
    host.sync();
    assert_eq!((Profile::peek(&two).points(), Profile::peek(&one).totals().escapes), (32, 1));

    assert!(host.state().is_army_seen && guest.state().is_army_seen);
    ask(&host, Request::deploy(layout(9)));
    assert!(!host.state().is_army_seen);
    begin();
    guest.leave().unwrap().join().unwrap();
    host.sync();
    assert_eq!((Profile::peek(&two).curve(), Profile::peek(&two).totals().escapes), (vec![0, 32, 12], 1));
    let state = host.state();
    assert_eq!(state.game.as_ref().unwrap().players[North], Some(Player::Named("guest".into())));
    assert_eq!(state.roster.members.len(), 1);
}

#[test]
fn a_player_whose_partner_has_gone_is_offered_a_new_army() {
    let (club, (_folder, store)) = (Club::new(), home());
    let client = club.client(
        "",
        &store,
        Goal::Open { options: TableOptions { mode: Mode::Partners, ..unclocked() }, listed: true },
    );
    let mut partner = club.enter(1, Goal::FreeSeat(None));
    partner.request(Request::Sit { seat: Some(North) });
    ask(&client, Request::ready(true));
    assert!(!client.state().is_army_seen);
    partner.request(Request::Sit { seat: Some(East) });
    client.sync();
    assert!(client.state().is_army_seen);
}

#[test]
fn a_game_is_skipped_once_only_computers_stand() {
    let (club, (_folder, store)) = (Club::new(), home());
    let client = club.client("", &store, Goal::Open { options: unclocked(), listed: false });
    for seat in [West, North, East] {
        ask(&client, Request::Fill { seat, computer: Some("soldier".into()) });
    }
    ask(&client, Request::ready(true));
    ask(&client, Request::Skip);
    assert!(!client.state().can_skip() && notices(&client) == [Notice::Denied(Denial::InGame)]);
    club.let_pass(90);
    act(&client, Action::Surrender);
    assert!(client.state().can_skip());
    ask(&client, Request::Skip);
    eventually(|| client.state().game.as_ref().unwrap().conclusion.is_some());
}

#[test]
fn a_table_whose_rules_are_unknown_is_refused_in_words() {
    let (club, (_folder, store)) = (Club::new(), home());
    let (client, inbox) = unconnected(&club, &store, Some(Goal::FreeSeat(None)));
    let roster = siguo_protocol::encode(&ServerMessage::Roster(Default::default()));
    let told = format!("siguo\x02\x00{}\n", roster.replace("\"tracker\"", "\"flip\":true,\"tracker\""));
    let error = RUNTIME.block_on(siguo_net::use_stream(&inbox, told.as_bytes(), Vec::new())).unwrap_err();
    assert!(error.describe(Language::En).contains("rules that your Siguo does not know"));
    drop(client);
}

#[test]
fn the_lobby_recovers_from_a_drop_at_any_point_of_entering() {
    for is_heard in [false, true] {
        let (club, (_folder, store)) = (Club::new(), home());
        let (client, inbox) = unconnected(&club, &store, None);
        let (sender, sent) = mpsc::channel();
        inbox.send(hall());
        inbox.send(Input::Connected(Box::new(move |request| sender.send(request).unwrap())));
        client.choose(Goal::Open { options: unclocked(), listed: true });
        let request = sent.iter().nth(1).unwrap();
        if is_heard {
            let unheard = Link::to_guest(drop);
            Connection::new(club.registry.clone(), unheard).receive(request).unwrap();
        }
        inbox.send(Input::Lost(Obstacle::NoAnswer));
        connect(&club, &inbox);
        eventually(|| client.state().myself().is_some());
        assert_eq!((club.registry.tables(), client.state().roster.members.len()), (1, 1));
    }
}

#[test]
fn a_choice_that_fails_after_a_drop_leads_back_to_a_lobby_that_works() {
    let (club, (_folder, store)) = (Club::new(), home());
    let (client, inbox) = unconnected(&club, &store, None);
    inbox.send(hall());
    inbox.send(Input::Connected(Box::new(drop::<Request>)));
    client.choose(Goal::Table(siguo_protocol::TableId(1)));
    inbox.send(Input::Lost(Obstacle::NoAnswer));
    inbox.send(Input::Connected(Box::new(drop::<Request>)));
    inbox.send(Input::Message(ServerMessage::Denied { reason: Denial::NoSuchTable }));
    inbox.send(hall());
    client.sync();
    assert!(
        client.state().status == Status::Lobby
            && matches!(notices(&client)[..], [Notice::Denied(Denial::NoSuchTable)])
    );
    client.choose(Goal::FreeSeat(None));
    connect(&club, &inbox);
    eventually(|| client.state().status == Status::AtTable);
}

fn hall() -> Input {
    Input::Message(ServerMessage::Club(siguo_protocol::club::ClubMessage::Hall(Box::default())))
}

/// Panics in the next room that reads it, when it is armed.
#[derive(Default)]
struct FaultyClock(TestClock, AtomicBool);

impl Clock for FaultyClock {
    fn now(&self) -> Millis {
        self.0.now()
    }

    fn uptime(&self) -> Uptime {
        assert!(!self.1.swap(false, Ordering::SeqCst), "the fault that this test is about");
        self.0.uptime()
    }
}

#[test]
fn a_panic_closes_its_own_room_and_keeps_the_journal() {
    let ((_folder, store), clock) = (home(), Arc::new(FaultyClock::default()));
    let registry =
        RoomRegistry::open(Arc::new(ThisMachine(store.path("tables"))), RoomKind::Server, clock.clone());
    let clients = [(); 2].map(|()| {
        let goal = Goal::Open { options: TableOptions { duel: true, ..unclocked() }, listed: false };
        let client = in_process(config("", &store, Arc::default()), registry.clone(), goal);
        client.sync();
        ask(&client, Request::Fill { seat: North, computer: Some("soldier".into()) });
        ask(&client, Request::ready(true));
        act(&client, Action::Pass);
        client
    });
    clock.1.store(true, Ordering::SeqCst);
    registry.tick();
    let closed = Status::Closed(ConnectionError::Denied(Denial::Closed));
    eventually(|| clients.iter().any(|client| client.state().status == closed));
    let survivor = clients.iter().find(|client| client.state().status == Status::AtTable).unwrap();
    clock.0.advance(Millis::from_seconds(1));
    eventually(|| {
        survivor.sync();
        survivor.state().game.as_ref().unwrap().public().moves().len() == 1
    });
    assert_eq!(store.path("tables").read_dir().unwrap().count(), 2);
}
