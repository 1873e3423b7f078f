//! Real processes over real sockets, each test on a network of its own.

mod lab;
#[cfg(feature = "relay-tests")]
mod relays;
mod web;

use std::{process::Stdio, sync::Arc, thread::sleep, time::Duration};

use lab::{Home, Host, agreed_game, wait_until};
use siguo_net::{Invitation, Reach, RelayState, discovery::LanBrowser};
use siguo_protocol::{Goal, Request, TurnStamp};
use siguo_replays::games::action_line;
use siguo_rules::{Action, GameState, Record, Seat, TableOptions, Viewer, movement};
use siguo_session::Status;

use super::support::{config, unclocked};
use crate::support::Running;

fn guests<'a>(hosts: impl IntoIterator<Item = &'a Host>, invitation: &str) -> Vec<(Home, Running)> {
    let join = |host: &Host| {
        let home = Home::new();
        let guest = host.join(&home, invitation);
        (home, guest)
    };
    hosts.into_iter().map(join).collect()
}

fn assert_kept(acknowledged: &[String], game: &Record) {
    let played: Vec<String> = game.entries.iter().copied().map(action_line::write).collect();
    assert_eq!(played[..acknowledged.len()], *acknowledged);
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn four_processes_finish_a_game_on_loopback_and_the_server_stops_cleanly() {
    let host = Host::new();
    let home = Home::new();
    let (mut server, invitation) = host.serve(&home, &["--listen", "127.0.0.1:0"]);
    let mut players = guests([&host; 4], &format!("join me:\n{} {}!", &invitation[..30], &invitation[30..]));
    assert!(agreed_game(&mut players).entries.len() > 10);
    let sockets = host.command("ss").args(["-Hanut"]).output().unwrap().stdout;
    let sockets = String::from_utf8(sockets).unwrap();
    assert!(sockets.lines().count() == 1 && sockets.contains("127.0.0.1:"), "{sockets}");

    assert_eq!(host.siguo(&home, &["serve"]).0.wait().unwrap().code(), Some(1));
    host.run(&format!("kill -TERM {}", server.0.id()));
    assert!(server.0.wait().unwrap().success());
    let log = home.log();
    assert!(
        ["entered", "game begun", "game over", "Another server", "stopping"]
            .iter()
            .all(|line| log.contains(line)),
        "{log}"
    );
    assert_eq!(host.serve(&home, &["--listen", "127.0.0.1:0"]).1, invitation);
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn the_sample_identity_gives_its_key_and_port_and_a_damaged_one_is_an_error() {
    let host = Host::new();
    let sample = include_str!("../../../samples/identity-1.ron");
    let (_server, text) = host.serve(&Home::with("server/identity.ron", sample), &["--listen", "localhost"]);
    let invitation: Invitation = text.parse().unwrap();
    let key = iroh::SecretKey::from_bytes(&[7; 32]).public();
    assert_eq!((invitation.host, invitation.addresses), (key, vec!["127.0.0.1:4747".parse().unwrap()]));
    let with_relay = Home::with("server/identity.ron", include_str!("../../../samples/identity-2.ron"));
    let flags = ["--relay", "http://127.0.0.1:3341", "--unlisted"];
    let invitation: Invitation = Host::new().serve(&with_relay, &flags).1.parse().unwrap();
    assert_eq!((invitation.host, invitation.relay), (key, flags[1].parse().ok()));
    for (text, listen, cause) in
        [(&sample[..30], "localhost", "identity.ron"), (sample, "localhost:4747", "Cannot listen")]
    {
        let home = Home::with("server/identity.ron", text);
        assert_eq!(host.siguo(&home, &["serve", "--listen", listen]).0.wait().unwrap().code(), Some(1));
        assert!(home.log().contains(cause), "{}", home.log());
    }
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_game_outlives_delay_loss_a_partition_and_the_death_of_a_guest_and_of_the_host() {
    let (near, wire, far) = (Host::new(), Host::new(), Host::new());
    let plug = tempfile::TempDir::new().unwrap();
    for (host, side, number) in [(&near, "one", 1), (&far, "two", 2)] {
        wire.wire(side, host, "eth");
        host.run(&format!("ip address add 10.7.0.{number}/24 dev eth && ethtool -K eth tx off"));
        wire.run(&format!(
            "ip tuntap add tap{side} mode tap && ip link add br{side} up type bridge
             ip link set tap{side} up master br{side} && ip link set {side} master br{side}"
        ));
    }
    let start = |program: &str, arguments: &[&str]| {
        Running(
            wire.command(program)
                .args(arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        )
    };
    let switch = plug.path().join("switch").display().to_string();
    let _hub = start("vde_switch", &["--hub", "--tap", "tapone", "--sock", &switch]);
    wait_until("the hub is up", || plug.path().join("switch/ctl").exists());
    // Each way: 200 ms for a round trip, and one packet in twenty lost.
    let _delay = start("wirefilter", &["-v", &format!("{switch}:tap://taptwo"), "-d", "100", "-l", "5"]);

    let (home, listen) = (Home::new(), ["--listen", "10.7.0.1:4747", "--unlisted"]);
    let (server, invitation) = near.serve(&home, &listen);
    let mut players = guests([&far; 4], &invitation);
    let play_on = |moves| {
        let until = home.actions().len() + moves;
        wait_until("more moves are made", || home.actions().len() >= until);
    };
    play_on(3);
    wire.run("ip link set one nomaster");
    sleep(Duration::from_secs(30));
    wire.run("ip link set one master brone");
    play_on(4);
    players[1].1 = {
        players[1].1.0.kill().unwrap();
        players[1].1.0.wait().unwrap();
        far.join(&players[1].0, &invitation)
    };
    play_on(5);
    drop(server);
    let acknowledged = home.actions();
    let (_server, again) = near.serve(&home, &listen);
    assert_eq!(again, invitation);

    let game = agreed_game(&mut players);
    assert_kept(&acknowledged, &game);
    let mut waits: Vec<u64> = game.entries.windows(2).map(|pair| (pair[1].at - pair[0].at).0).collect();
    waits.sort_unstable();
    // The game's clock stops once the host has noticed that everyone is gone.
    assert!(
        waits[waits.len() / 2] >= 200 && (5000..29_000).contains(&waits[waits.len() - 1]),
        "the faults were not felt: {waits:?}"
    );
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_server_on_the_lan_is_found_unless_it_is_unlisted() {
    let (one, other) = (Host::new(), Host::new());
    one.wire("eth", &other, "eth");
    one.run("ip address add 192.168.5.1/24 dev eth");
    other.run("ip address add 192.168.5.2/24 dev eth");
    let homes = [Home::new(), Home::new()];
    let _hidden = one.serve(&homes[0], &["--name", "hidden", "--unlisted"]);
    let (_server, invitation) = one.serve(&homes[1], &["--name", "军棋\u{1b}社"]);
    let mut browser = other.within(|| LanBrowser::new(|| ()).unwrap());
    wait_until("a server is found", || !browser.found().is_empty());
    sleep(Duration::from_secs(1));
    let found: Vec<_> =
        browser.found().iter().map(|found| (found.name.clone(), found.invitation.to_string())).collect();
    assert_eq!(found, [("军棋社".into(), invitation)]);
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn the_invitation_and_the_announcement_follow_a_change_of_network() {
    let (one, other, home) = (Host::new(), Host::new(), Home::new());
    let start =
        || siguo_net::host(config("host", &home.store(), Arc::default()), unclocked(), Reach::Lan, true);
    let (client, remote) = one.within(start).unwrap();
    wait_until("the table is open", || client.state().table.is_some());
    assert!(!remote.server().unwrap().has_lan_address());

    one.wire("eth", &other, "eth");
    other.run("ip address add 192.168.5.2/24 dev eth");
    let mut browser = other.within(|| LanBrowser::new(|| ()).unwrap());
    for address in ["192.168.5.1", "192.168.5.9"] {
        one.run(&format!("ip address flush dev eth && ip address add {address}/24 dev eth"));
        let invitation = || remote.invitation(client.state().table.unwrap());
        wait_until("the invitation is current", || {
            invitation().addresses.iter().map(|at| at.ip().to_string()).eq([address])
        });
        wait_until("it is announced", || {
            browser.found().iter().map(|table| &table.invitation).eq([&invitation()])
        });
        assert!(remote.server().unwrap().has_lan_address());
    }
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_server_without_an_address_says_so() {
    let (host, home) = (Host::new(), Home::new());
    let _server = host.serve(&home, &[]);
    assert!(home.log().contains("not on a network"), "{}", home.log());
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_relay_is_asked_for_through_the_proxy() {
    let (host, home) = (Host::new(), Home::new());
    let proxy = host.within(|| std::net::TcpListener::bind("127.0.0.1:8080").unwrap());
    proxy.set_nonblocking(true).unwrap();
    let arguments = ["serve", "--unlisted", "--relay", "http://127.0.0.1:3340"];
    let _server = host.siguo_with(&home, &arguments, &[("HTTP_PROXY", "http://127.0.0.1:8080")]);
    wait_until("the proxy is used", || proxy.accept().is_ok());
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_server_that_is_stopped_for_longer_than_a_turn_times_nobody_out() {
    let (host, home, guest) = (Host::new(), Home::new(), Home::new());
    let (server, invitation) = host.serve(&home, &["--listen", "127.0.0.1:0"]);
    let join =
        || siguo_net::join(config("guest", &guest.store(), Arc::default()), invitation.parse().unwrap());
    let (client, _) = host.within(join);
    become_member(&client);
    client.choose(Goal::Open {
        options: TableOptions { duel: true, move_seconds: Some(5), ..unclocked() },
        listed: false,
    });
    wait_until("a table is open", || client.state().status == Status::AtTable);
    client.send(Request::Fill { seat: Seat::North, computer: Some("soldier".into()) });
    client.send(Request::ready(true));
    wait_until("the game has begun", || client.state().game.is_some());
    host.run(&format!("kill -STOP {0} && sleep 7 && kill -CONT {0}", server.0.id()));

    let view = client.state().game.as_ref().unwrap().view(Viewer::Seat(Seat::South));
    let step = movement::legal_moves(&view, Seat::South)[0];
    client.send(Request::act(Action::Move(step), TurnStamp::of(view.turn_state())));
    wait_until("something has happened", || !home.actions().is_empty());
    assert!(home.actions()[0].ends_with(&step.to_string()), "{:?}", home.actions());
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_table_for_the_internet_is_never_announced_and_a_blocked_relay_is_named_with_its_cause() {
    let (one, other) = (Host::new(), Host::new());
    one.wire("eth", &other, "eth");
    one.run("ip address add 192.168.5.1/24 dev eth");
    other.run("ip address add 192.168.5.2/24 dev eth");
    let homes = [Home::new(), Home::new(), Home::new()];
    let open = |home: &Home, name, reach| {
        one.within(|| {
            siguo_net::host(config(name, &home.store(), Arc::default()), unclocked(), reach, true).unwrap()
        })
    };
    let (_far, remote) = open(&homes[0], "far", Reach::Anyone("http://192.168.5.2:3340".parse().ok()));
    let _near = open(&homes[1], "near", Reach::Lan);
    let mut browser = other.within(|| LanBrowser::new(|| ()).unwrap());
    wait_until("a table is found", || !browser.found().is_empty());
    sleep(Duration::from_secs(1));
    assert_eq!(Vec::from_iter(browser.found().iter().map(|table| table.name.as_str())), ["near"]);

    let server = remote.server().unwrap();
    wait_until(
        "the host knows why",
        || matches!(server.relay_state(), RelayState::Failing(cause) if cause.contains("refused")),
    );
    let only_by_relay = Invitation { addresses: Vec::new(), ..server.invitation() };
    assert_eq!(other.join(&homes[2], &only_by_relay.to_string()).0.wait().unwrap().code(), Some(1));
    let log = homes[2].log();
    assert!(
        log.contains("The relay http://192.168.5.2:3340 cannot be reached") && log.contains("refused"),
        "{log}"
    );
}

fn become_member(client: &siguo_session::Client) {
    wait_until("a name is asked for", || client.state().status == Status::Lobby);
    let deed = siguo_protocol::club::Deed::Hello {
        secret: siguo_protocol::Ticket([0; 16]),
        language: siguo_language::Language::En,
        computer: false,
    };
    client.send(Request::Club { deed, text: "guest".into() });
    wait_until("the hall is shown", || client.state().club.iter().any(|club| club.hall.is_some()));
}
