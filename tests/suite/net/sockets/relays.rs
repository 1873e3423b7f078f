//! Tables that are reached through a relay, which runs inside the test.

use std::sync::Arc;

use siguo_net::{Reach, Relay, Server, ServerConfig};
use siguo_session::RoomKind;

use super::{
    guests,
    lab::{Home, Host, agreed_game, wait_until},
};
use crate::support::TestClock;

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
fn the_next_relay_is_tried_when_one_does_not_answer() {
    let (host, home) = (Host::new(), Home::new());
    let _relay = host.relay("127.0.0.1:3341");
    let [dead, live] =
        ["http://127.0.0.1:3340", "http://127.0.0.1:3341"].map(|url| url.parse::<Relay>().unwrap());
    let config = ServerConfig {
        spare_relays: vec![live.clone()],
        ..ServerConfig::new(home.store().path("server"), RoomKind::Server, Reach::Anyone(Some(dead.clone())))
    };
    let server = host.within(|| Server::start(&config, Arc::new(TestClock::default())).unwrap());
    assert_eq!(server.invitation().relay, Some(dead));
    wait_until("a relay answers", || server.reaches_relay());
    assert_eq!(server.invitation().relay, Some(live));
}
