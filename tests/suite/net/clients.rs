//! Real clients at network tables, in this process.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc,
};

use siguo_career::Profile;
use siguo_rules::{Action, GameState, Millis, Mode, Rank, Seat::*, TableOptions};
use siguo_session::{
    Client, ClientMessage, Clock, Connection, ConnectionError, Delivery, Denial, Goal, Inbox, Management,
    Membership, Notice, Protocol, Request, RoomKind, RoomRegistry, ServerMessage, Status, Ticket, TurnStamp,
    Uptime,
};
use siguo_storage::store::Store;
use tempfile::TempDir;

use super::support::{Club, RUNTIME, config, layout, unclocked};
use crate::support::{TestClock, eventually};

fn home() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn ask(client: &Client, request: Request) {
    assert!(client.send(request));
    client.sync();
}

fn act(client: &Client, action: Action) {
    let stamp = TurnStamp::of(client.state().game.as_ref().unwrap().public().turn_state());
    ask(client, Request::Act(action, stamp));
}

/// A client whose connections the test makes.
fn unconnected(club: &Club, store: &Store, goal: Option<Goal>) -> (Client, Inbox) {
    let (config, mut kept) = (config("", store, club.clock.clone()), None);
    let client =
        Client::start(config, Membership::new(Ticket::random()), goal, false, |inbox| kept = Some(inbox));
    (client, kept.unwrap())
}

/// Over a pipe, until the task is aborted.
fn connect(club: &Club, inbox: &Inbox, protocol: Protocol) -> tokio::task::JoinHandle<()> {
    let (near, far) = tokio::io::duplex(4096);
    let ((reader, writer), (far_reader, far_writer), inbox) =
        (tokio::io::split(near), tokio::io::split(far), inbox.clone());
    RUNTIME.spawn(async move {
        siguo_net::use_stream(&inbox, protocol, reader, writer).await.map_err(|error| inbox.failed(error))
    });
    RUNTIME.spawn(siguo_net::serve_stream(club.registry.clone(), protocol, far_reader, far_writer))
}

#[test]
fn the_winner_is_credited_everyone_sees_the_promotion_and_notices_end_with_their_cause() {
    let (club, (_one, one), (_two, two)) = (Club::new(), home(), home());
    let host = club.client(
        "host",
        &one,
        Goal::Open { options: TableOptions { duel: true, ..unclocked() }, listed: true },
    );
    let guest = club.client("guest", &two, Goal::FreeSeat(None));
    let begin = || {
        [&host, &guest, &host].map(|client| {
            if client.state().roster.playing { client.sync() } else { ask(client, Request::Ready(true)) }
        })
    };
    begin();
    act(&host, Action::Leave);
    guest.sync();
    host.sync();
    assert_eq!((Profile::peek(&two).points(), Profile::peek(&one).totals().escapes), (32, 1));
    assert_eq!(host.state().roster.seated(North).unwrap().title, Rank::Lieutenant);

    assert!(host.state().layout_seen && guest.state().layout_seen);
    ask(&host, Request::Deploy(layout(9)));
    assert!(!host.state().layout_seen);
    begin();
    assert!(!guest.state().layout_seen && guest.state().notices.is_empty());
    guest.leave().unwrap().join().unwrap();
    host.sync();
    let state = host.state();
    let card = state.game.as_ref().unwrap().roster.seated(North).unwrap();
    assert_eq!((card.name.as_str(), card.title, state.roster.members.len()), ("guest", Rank::Lieutenant, 1));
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
    partner.request(Request::Sit(Some(North)));
    ask(&client, Request::Ready(true));
    assert!(!client.state().layout_seen);
    partner.request(Request::Sit(Some(East)));
    client.sync();
    assert!(client.state().layout_seen);
}

#[test]
fn a_game_of_computers_is_skipped_where_the_host_knows_how() {
    for protocol in [Protocol::V1, Protocol::V2] {
        let (club, (_folder, store)) = (Club::new(), home());
        let (client, inbox) =
            unconnected(&club, &store, Some(Goal::Open { options: unclocked(), listed: false }));
        connect(&club, &inbox, protocol);
        eventually(|| client.state().status == Status::AtTable);
        for seat in [West, North, East] {
            client.send(Request::Manage(Management::Fill(seat, Some("soldier".into()))));
        }
        client.send(Request::Ready(true));
        eventually(|| client.state().game.is_some());
        assert!(!client.state().can_skip());
        client.send(Request::Skip);
        club.let_pass(90);
        act(&client, Action::Surrender);
        eventually(|| !client.state().game.as_ref().unwrap().public().standing().contains(South));
        let refusals = client
            .state()
            .notices
            .iter()
            .filter(|notice| matches!(notice, Notice::Denied(Denial::InGame)))
            .count();
        let is_new = protocol == Protocol::V2;
        assert_eq!((client.state().can_skip(), refusals), (is_new, usize::from(is_new)));
        if is_new {
            client.send(Request::Skip);
            eventually(|| {
                club.let_pass(0);
                client.state().game.as_ref().unwrap().conclusion.is_some()
            });
        }
    }
}

#[test]
fn a_guest_of_the_first_protocol_cannot_use_the_second() {
    let club = Club::new();
    let mut peer = club.enter(1, Goal::FreeSeat(None));
    peer.send(&ClientMessage::Request(Request::Skip));
    assert_eq!(peer.last_words(), Some(ServerMessage::Farewell(Denial::Malformed)));
}

#[test]
fn nobody_pauses_or_takes_back_at_a_network_table() {
    let (club, (_folder, store)) = (Club::new(), home());
    let client = club.client(
        "",
        &store,
        Goal::Open { options: TableOptions { duel: true, ..unclocked() }, listed: false },
    );
    ask(&client, Request::Manage(Management::Fill(North, Some("soldier".into()))));
    ask(&client, Request::Ready(true));
    act(&client, Action::Pass);
    for request in [Request::Run(false), Request::Pace(Millis::ZERO), Request::TakeBack, Request::Assisted] {
        ask(&client, request);
        assert!(matches!(client.state().notices.pop(), Some(Notice::Denied(_))));
    }
}

#[test]
fn the_lobby_recovers_from_a_drop_at_any_point_of_entering() {
    for is_heard in [false, true] {
        let (club, (_folder, store)) = (Club::new(), home());
        let (client, inbox) = unconnected(&club, &store, None);
        let (sender, sent) = mpsc::channel();
        inbox.connected(Protocol::V2, move |message| sender.send(message).unwrap());
        inbox.deliver(Delivery::Message(ServerMessage::Tables(Vec::new())));
        client.choose(Some(Goal::Open { options: unclocked(), listed: true }));
        let request = sent.iter().nth(1).unwrap();
        if is_heard {
            let unheard = siguo_session::Link::new(Protocol::V2, drop);
            Connection::new(club.registry.clone(), unheard).receive(request).unwrap();
        }
        inbox.lost();
        connect(&club, &inbox, Protocol::V2);
        eventually(|| client.state().myself().is_some());
        assert_eq!((club.registry.tables(), client.state().roster.members.len()), (1, 1));
    }
}

#[test]
fn a_choice_that_fails_after_a_drop_leads_back_to_a_lobby_that_works() {
    let (club, (_folder, store)) = (Club::new(), home());
    let (client, inbox) = unconnected(&club, &store, None);
    inbox.connected(Protocol::V2, drop);
    inbox.deliver(Delivery::Message(ServerMessage::Tables(Vec::new())));
    client.choose(Some(Goal::Table(siguo_session::TableId(1))));
    inbox.lost();
    client.sync();
    connect(&club, &inbox, Protocol::V2);
    eventually(|| client.state().status == Status::Lobby);
    assert!(matches!(client.state().notices[..], [Notice::Denied(Denial::NoSuchTable)]));
    client.choose(Some(Goal::FreeSeat(None)));
    eventually(|| client.state().status == Status::AtTable);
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
    let registry = RoomRegistry::open(store.path("tables"), RoomKind::Server, clock.clone());
    let clients = [(); 2].map(|()| {
        let goal = Goal::Open { options: TableOptions { duel: true, ..unclocked() }, listed: false };
        let client = Client::in_process(config("", &store, Arc::default()), registry.clone(), goal);
        client.sync();
        ask(&client, Request::Manage(Management::Fill(North, Some("soldier".into()))));
        ask(&client, Request::Ready(true));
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
