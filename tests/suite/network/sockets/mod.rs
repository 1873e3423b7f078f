//! Real processes over real sockets, each test on a network of its own.

mod lab;

use std::{process::Stdio, thread::sleep, time::Duration};

use lab::{Home, Host, agreed_game, wait_until};
use siguo::{
    files::games::action_line,
    net::{Invitation, discovery::Lookout},
    rules::Record,
};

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
fn four_processes_finish_a_game_on_loopback_and_the_server_stops_cleanly() {
    let Some(host) = Host::new() else { return };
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
fn the_sample_identity_gives_its_key_and_port_and_a_damaged_one_is_an_error() {
    let Some(host) = Host::new() else { return };
    let sample = include_str!("../../../samples/identity-1.ron");
    let (_server, text) = host.serve(&Home::with("server/identity.ron", sample), &["--listen", "localhost"]);
    let invitation: Invitation = text.parse().unwrap();
    let key = iroh::SecretKey::from_bytes(&[7; 32]).public();
    assert_eq!((invitation.host, invitation.addresses), (key, vec!["127.0.0.1:4747".parse().unwrap()]));
    for (text, listen, cause) in
        [(&sample[..30], "localhost", "identity.ron"), (sample, "localhost:4747", "Cannot listen")]
    {
        let home = Home::with("server/identity.ron", text);
        assert_eq!(host.siguo(&home, &["serve", "--listen", listen]).0.wait().unwrap().code(), Some(1));
        assert!(home.log().contains(cause), "{}", home.log());
    }
}

#[test]
fn a_game_outlives_delay_loss_a_partition_and_the_death_of_a_guest_and_of_the_host() {
    let (Some(near), Some(wire), Some(far)) = (Host::new(), Host::new(), Host::new()) else { return };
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
    assert!(
        waits[waits.len() / 2] >= 200 && waits[waits.len() - 1] >= 29_000,
        "the faults were not felt: {waits:?}"
    );
}

#[test]
fn players_behind_separate_routers_meet_through_a_relay() {
    let Some(internet) = Host::new() else { return };
    internet.run("ip link add lan up type bridge && ip address add 198.51.100.1/24 dev lan");
    let homes = [2, 3].map(|number| {
        let (router, player) = (Host::new().unwrap(), Host::new().unwrap());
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
    let _relay = Running(internet.helper("relay").stdout(Stdio::null()).spawn().unwrap());
    let (home, [(_, hosting), (_, joining)]) = (Home::new(), &homes);
    let (_server, invitation) = hosting.serve(&home, &["--relay", "http://198.51.100.1:3340", "--unlisted"]);
    let mut players = guests([hosting, joining, hosting, joining], &invitation);
    assert!(agreed_game(&mut players).entries.len() > 10);
    assert!(players[1].0.log().contains("through the relay http://198.51.100.1:3340"));
}

#[test]
fn a_server_on_the_lan_is_found_unless_it_is_unlisted() {
    let (Some(one), Some(other)) = (Host::new(), Host::new()) else { return };
    one.wire("eth", &other, "eth");
    one.run("ip address add 192.168.5.1/24 dev eth");
    other.run("ip address add 192.168.5.2/24 dev eth");
    let homes = [Home::new(), Home::new()];
    let _hidden = one.serve(&homes[0], &["--name", "hidden", "--unlisted"]);
    let (_server, invitation) = one.serve(&homes[1], &["--name", "军棋\u{1b}社"]);
    let output = other.helper("lookout").env("SIGUO_INVITATION", invitation).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
}

#[test]
#[ignore = "a part of another test, which runs it in a namespace"]
fn lookout() {
    let Ok(invitation) = std::env::var("SIGUO_INVITATION") else { return };
    let lookout = Lookout::new(|| ()).unwrap();
    wait_until("a server is found", || !lookout.found().is_empty());
    sleep(Duration::from_secs(1));
    let found: Vec<_> =
        lookout.found().into_iter().map(|found| (found.name, found.invitation.to_string())).collect();
    assert_eq!(found, [("军棋社".into(), invitation)]);
}

#[test]
#[ignore = "a part of another test, which runs it in a namespace"]
fn relay() {
    use iroh_relay::server::{RelayConfig, Server, ServerConfig};

    if std::env::var_os("SIGUO_LAB").is_some() {
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new(([198, 51, 100, 1], 3340)));
        let serving = async { Server::spawn(config).await.unwrap().join().await };
        tokio::runtime::Runtime::new().unwrap().block_on(serving).unwrap().unwrap();
    }
}
