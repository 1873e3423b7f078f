//! Tables that are reached through a relay, which runs inside the test.

use std::{
    sync::Arc,
    thread::sleep,
    time::{Duration, Instant},
};

use siguo_net::{Reach, Relay, RelayState, Server, ServerConfig};
use siguo_protocol::Request;
use siguo_rules::Seat;
use siguo_session::{RoomKind, Status};

use super::{
    guests,
    lab::{Home, Host, agreed_game, wait_until},
};
use crate::{net::support::config, support::TestClock};

#[test]
#[ignore = "needs root, for network namespaces"]
fn players_behind_separate_routers_meet_through_a_relay() {
    let internet = Host::new();
    internet.run("ip link add lan up type bridge && ip address add 198.51.100.1/24 dev lan");
    let homes = [2, 3].map(|number| {
        let (router, player) = (Host::new(), Host::new());
        internet.wire(&format!("to{number}"), &router, "wan");
        internet.run(&format!("ip link set to{number} master lan"));
        router.wire("lan", &player, "eth");
        router.run(&format!(
            "ip address add 198.51.100.{number}/24 dev wan && ip address add 192.168.{number}.1/24 dev lan
             sysctl -qw net.ipv4.ip_forward=1
             nft 'add table ip home; add chain ip home out {{ type nat hook postrouting priority 100; }};
                  add rule ip home out oifname wan masquerade'"
        ));
        player.run(&format!(
            "ip address add 192.168.{number}.2/24 dev eth && ip route add default via 192.168.{number}.1"
        ));
        (router, player)
    });
    let _relay = internet.relay("198.51.100.1:3340");
    let (home, [(_, hosting), (_, joining)]) = (Home::new(), &homes);
    let (_server, invitation) = hosting.serve(&home, &["--relay", "http://198.51.100.1:3340", "--unlisted"]);
    let mut players = guests([hosting, joining, hosting, joining], &invitation);
    assert!(agreed_game(&mut players).entries.len() > 10);
    assert!(players[1].0.log().contains("through the relay http://198.51.100.1:3340"));
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn the_next_relay_is_tried_when_one_does_not_answer_and_is_then_kept() {
    let (host, home) = (Host::new(), Home::new());
    let relay = host.relay("127.0.0.1:3341");
    let [dead, live] =
        ["http://127.0.0.1:3340", "http://127.0.0.1:3341"].map(|url| url.parse::<Relay>().unwrap());
    let settings = ServerConfig {
        spare_relays: vec![live.clone()],
        ..ServerConfig::new(home.store().path("server"), RoomKind::Server, Reach::Anyone(Some(dead.clone())))
    };
    let server = host.within(|| Server::start(&settings, Arc::new(TestClock::default())).unwrap());
    assert_eq!(server.invitation().relay, Some(dead));
    wait_until("a relay answers", || server.relay_state() == RelayState::Reached);
    assert_eq!(server.invitation().relay, Some(live.clone()));

    // Started again while no relay can be reached, it stays where its invitation says.
    let identity = home.store().path("server/identity.ron");
    wait_until("the relay is saved", || std::fs::read_to_string(&identity).unwrap().contains("3341"));
    drop((server, relay));
    let server = host.within(|| Server::start(&settings, Arc::new(TestClock::default())).unwrap());
    assert_eq!(server.invitation().relay, Some(live.clone()));
    let _other = host.relay("127.0.0.1:3340");
    sleep(Duration::from_secs(17));
    let _relay = host.relay("127.0.0.1:3341");
    wait_until("it answers again", || server.relay_state() == RelayState::Reached);
    assert_eq!(server.invitation().relay, Some(live));
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_proxy_that_is_gone_or_of_another_kind_does_not_keep_a_relay_away() {
    let host = Host::new();
    let _relay = host.relay("127.0.0.1:3340");
    for proxy in ["http://127.0.0.1:8080", "socks5://127.0.0.1:1080"] {
        let home = Home::new();
        let arguments = ["serve", "--unlisted", "--relay", "http://127.0.0.1:3340"];
        let _server = host.siguo_with(&home, &arguments, &[("http_proxy", proxy)]);
        let identity =
            || std::fs::read_to_string(home.store().path("server/identity.ron")).unwrap_or_default();
        wait_until("the relay has answered", || identity().contains("3340"));
    }
}

#[test]
#[ignore = "needs root, for network namespaces"]
fn a_game_goes_on_over_the_relay_soon_after_its_direct_path_dies() {
    let (near, far) = (Host::new(), Host::new());
    near.wire("eth", &far, "eth");
    near.run("ip address add 192.168.5.1/24 dev eth");
    far.run("ip address add 192.168.5.2/24 dev eth");
    let _relay = near.relay("192.168.5.1:3340");
    let (home, guest) = (Home::new(), Home::new());
    let (_server, invitation) = near.serve(&home, &["--relay", "http://192.168.5.1:3340", "--unlisted"]);
    let join =
        || siguo_net::join(config("guest", &guest.store(), Arc::default()), invitation.parse().unwrap());
    let (client, _) = far.within(join);
    super::become_member(&client);
    client.choose(siguo_protocol::Goal::FreeSeat(None));
    wait_until("a table is open", || client.state().myself().is_some());
    sleep(Duration::from_secs(6));

    far.run("nft 'add table ip wall; add chain ip wall in { type filter hook input priority 0; }; add rule ip wall in ip protocol udp drop'");
    let cut = Instant::now();
    client.send(Request::ready(true));
    wait_until("the host has answered", || {
        assert_eq!(client.state().status, Status::AtTable, "the connection itself must last");
        client.state().roster.is_ready(Seat::South)
    });
    println!("answered {:?} after the direct path died", cut.elapsed());
}
