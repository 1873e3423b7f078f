//! The built program over real sockets, with a peer that speaks as the release did.
//!
//! `tests/samples/network-game-1.txt` has every frame that a released server sent to south in one game, a paragraph
//! for each connection. South's program was restarted after the first, and the server after the second.

mod messages;
mod peer;
mod released_client;
mod released_server;

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

use data_encoding::HEXLOWER;
use serde::{Serialize, de::DeserializeOwned};

use self::messages::{ToClient, ToServer, frame};
use super::{recording, sample};
use crate::support::Running;

const GAME: &str = "network-game-1.txt";
/// What the release printed for the server in `data-1`.
const INVITATION: &str = "siguo1fjhyqjq7bju7kdrq54yxpxkichz3rcbwamoti46o7oilrmfw656yuaiap4aaaamleuaaa2hbiq";

fn start(home: &Path, arguments: &[&str]) -> Running {
    let mut command = Command::new(recording::program());
    command.args(arguments).env("SIGUO_HOME", home).env("SIGUO_LOG", "error");
    Running(command.stdout(Stdio::piped()).spawn().unwrap())
}

fn first_line(program: &mut Running) -> String {
    BufReader::new(program.0.stdout.as_mut().unwrap()).lines().next().expect("it printed nothing").unwrap()
}

/// `home` has the identity of `data-1`.
pub(super) fn serve(home: &Path) -> Running {
    let mut server = start(home, &["serve", "--listen", "127.0.0.1"]);
    assert_eq!(first_line(&mut server), INVITATION);
    server
}

fn join(home: &Path) -> Running {
    start(home, &["join", INVITATION, "--computer", "soldier"])
}

/// Writing the message again must give the recorded bytes, so the frozen types miss nothing.
fn decode<T: Serialize + DeserializeOwned>(line: &str) -> T {
    let bytes = HEXLOWER.decode(line.as_bytes()).unwrap();
    let message = postcard::from_bytes(&bytes[4..]).unwrap();
    assert_eq!(frame(&message), bytes);
    message
}

fn recorded_connections() -> Vec<Vec<ToClient>> {
    let text = fs::read_to_string(sample(GAME)).unwrap();
    text.split("\n\n").map(|connection| connection.lines().map(decode).collect()).collect()
}

#[test]
fn the_frozen_messages_are_those_of_the_release() {
    let text = fs::read_to_string(sample("protocol-1.txt")).unwrap();
    let to_server: Vec<ToServer> = text.lines().take(20).map(decode).collect();
    let to_client: Vec<ToClient> = text.lines().skip(20).map(decode).collect();
    assert_eq!(to_server.last(), Some(&ToServer::List));
    assert_eq!(to_client.last(), Some(&ToClient::Farewell(messages::Denial::Closed)));
    assert_eq!(recorded_connections().len(), 3);
}
