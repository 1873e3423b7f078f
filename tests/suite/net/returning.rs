//! Guests and hosts that drop out and come back.

use std::fs;

use siguo_net::RejoinRecord;
use siguo_protocol::{Denial, Entrance, Goal, Request, ServerMessage, TableId};
use siguo_rules::{GameState, Millis, Seat::*, TableOptions, Viewer};
use siguo_session::RoomKind;
use siguo_storage::store::Store;

use super::support::{Club, Peer, entry, unclocked};
use crate::support::folder_of;

fn drop_west(peers: &mut Vec<Peer>) {
    drop(peers.remove(1));
    peers[0].await_roster(|roster| !roster.seated(West).unwrap().present);
}

#[test]
fn only_its_owner_takes_a_seat_back_and_knows_what_they_knew() {
    let club = Club::new();
    let mut peers = club.begin(club.table(unclocked()));
    club.play(&mut peers, 9);
    let (known, goal) = (peers[1].view().clone(), Goal::Table(peers[0].table));
    drop_west(&mut peers);
    let impostor = club.try_entry(Entrance { name: "guest 2".into(), ..entry(7, goal) }).unwrap();
    assert_eq!(impostor.view().viewer(), Viewer::Spectator);
    club.let_pass(14);
    assert_eq!(club.enter(2, goal).view(), &known);
}

#[test]
fn the_old_links_late_end_does_not_mark_a_returned_player_absent() {
    let club = Club::new();
    let mut peers = club.begin(club.table(unclocked()));
    let mut returned = club.enter(2, Goal::Table(peers[0].table));
    assert_eq!(peers.remove(1).last_words(), Some(ServerMessage::Farewell { reason: Denial::Replaced }));
    club.let_pass(600);
    returned.sync();
    assert!(returned.roster.seated(West).unwrap().present && !returned.view().is_over());
}

#[test]
fn a_table_that_everyone_has_left_is_gone_from_the_disk() {
    let club = Club::new();
    let mut peers = club.table(TableOptions { duel: true, ..unclocked() });
    drop(peers.pop());
    peers[0].await_roster(|roster| !roster.members[1].present);
    peers[0].request(Request::Leave);
    club.let_pass(119);
    assert_eq!(club.registry.tables(), 1);
    club.let_pass(1);
    club.registry.flush();
    assert_eq!((club.registry.tables(), club.folder.path().read_dir().unwrap().count()), (0, 0));
}

#[test]
fn a_restart_keeps_every_move_that_anyone_was_told_of() {
    let club = Club::new();
    let mut peers = club.table(unclocked());
    // Enough changes for the file to be written anew on the way.
    for _ in 0..300 {
        club.let_pass(1);
        peers[0].request(Request::ready(false));
        peers[1..].iter_mut().for_each(|peer| drop(peer.sync()));
    }
    let mut peers = club.begin(peers);
    for _ in 0..6 {
        club.play(&mut peers, 1);
        assert_eq!(club.restarted().enter(3, Goal::Table(peers[0].table)).view(), peers[2].view());
    }
}

const SAMPLES: [&str; 3] = [
    include_str!("../../samples/network-1.table"),
    include_str!("../../samples/network-2.table"),
    include_str!("../../samples/network-3.table"),
];

fn without_checksum(journal: &str) -> &str {
    journal.split(siguo_storage::checksum::MARK).next().unwrap()
}

/// How many moves the table resumes with, and whether the file as it was is still there after a change.
fn reopened(text: &[u8]) -> (Option<usize>, bool) {
    let club = Club::of(folder_of(&[("one.table", text)]), RoomKind::Server);
    let peer = club.try_entry(entry(1, Goal::Table(TableId(7)))).ok();
    club.registry.flush();
    let mut files =
        club.folder.path().read_dir().unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    let moves = peer.map(|peer| peer.view().moves().len());
    assert_eq!(
        club.restarted()
            .try_entry(entry(1, Goal::Table(TableId(7))))
            .ok()
            .map(|peer| peer.view().moves().len()),
        moves
    );
    (moves, files.any(|file| file == text))
}

#[test]
fn the_samples_open_also_when_cut_short() {
    assert_eq!(reopened(SAMPLES[2].as_bytes()), (Some(2), false));
    for sample in SAMPLES.map(without_checksum) {
        for (text, moves) in [
            (sample.into(), 2),
            (format!("\u{feff}{}", sample.replace('\n', "\r\n\r\n")), 2),
            (sample[..sample.len() - 2].into(), 1),
            (format!("{sample}(version:1,id:"), 2),
        ] {
            assert_eq!(reopened(text.as_bytes()), (Some(moves), false));
        }
    }
}

#[test]
fn a_damaged_journal_resumes_from_the_last_sound_action_and_is_kept() {
    for sample in SAMPLES.map(without_checksum) {
        let nuls = |count| "\0".repeat(count);
        for (text, moves) in [
            (format!("{sample}{}", nuls(1)), Some(2)),
            (format!("{sample}{}", nuls(100)), Some(2)),
            (format!("{sample}{}", nuls(65_536)), Some(2)),
            (format!("{}{}", &sample[..sample.len() - 5], nuls(4096)), Some(1)),
            (format!("{sample}(version:1,id:\n"), Some(2)),
            (sample.replace("west f9", "wast f9"), Some(1)),
            (sample.replace("17.560", "1.560"), Some(1)),
            (sample.replace("south g", "sooth g"), Some(0)),
            (sample.replace("g6-g7", "g6-g17"), Some(0)),
            (sample.replace("(version:", "(version:9"), None),
            (sample.replace("arrivals", "arivals"), None),
            (String::new(), None),
        ] {
            assert_eq!(reopened(text.as_bytes()), (moves, true), "{text:.3000}");
        }
        let not_text = [&sample.as_bytes()[..sample.len() - 3], b"\xff\n"].concat();
        assert_eq!(reopened(&not_text), (Some(1), true));
    }
}

#[test]
fn a_stopped_server_takes_no_time_from_anyone_and_says_so() {
    let club = Club::new();
    let mut peers = club.begin(club.table(TableOptions::default()));
    club.clock.suspend(Millis::from_seconds(142));
    club.let_pass(0);
    assert_eq!(peers[0].sync(), [ServerMessage::Events { clock: Millis(3000), events: Vec::new() }]);
    club.let_pass(27);
    peers[0].sync();
    assert_eq!(peers[0].view().progress().seats.0.map(|status| status.timeouts), [1, 0, 0, 0]);
}

#[test]
fn the_samples_of_a_visit_open_and_a_damaged_one_is_kept() {
    let is_hosted = |text: &str| {
        let home = folder_of(&[("visits/one.ron", text.as_bytes())]);
        let visit = RejoinRecord::latest(&Store::at(home.path()));
        let kept = home.path().join(if visit.is_some() { "visits/one.ron" } else { "visits/one.damaged-1" });
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
        visit.map(|visit| visit.is_hosted())
    };
    let guests = include_str!("../../samples/visit-1.ron");
    assert_eq!(
        [
            guests,
            include_str!("../../samples/visit-hosted-1.ron"),
            include_str!("../../samples/visit-2.ron"),
            &guests[..40]
        ]
        .map(is_hosted),
        [Some(false), Some(true), Some(false), None]
    );
}
