//! Guests and hosts that drop out and come back.

use std::fs;

use siguo::{
    files::store::Store,
    host::{guest::Visit, hall::HallKind},
    net::{Denial, Entry, Goal, Order, TableId, ToGuest},
    rules::{Ending, Field, Seat::*, Terms, Viewer},
};

use super::support::{Client, Club, entry, unclocked};
use crate::support::folder_of;

fn drop_west(clients: &mut Vec<Client>) {
    drop(clients.remove(1));
    clients[0].await_roster(|roster| !roster.seated(West).unwrap().present);
}

#[test]
fn only_its_owner_takes_a_seat_back_and_knows_what_they_knew() {
    let club = Club::new();
    let mut clients = club.begin(club.table(unclocked()));
    club.play(&mut clients, 9);
    let (known, goal) = (clients[1].view().clone(), Goal::Table(clients[0].table));
    drop_west(&mut clients);
    let impostor = club.try_entry(Entry { name: "guest 2".into(), ..entry(7, goal) }).unwrap();
    assert_eq!(impostor.view().viewer(), Viewer::Spectator);
    club.let_pass(119);
    assert_eq!(club.enter(2, goal).view(), &known);
}

#[test]
fn the_old_links_late_end_does_not_mark_a_returned_player_absent() {
    let club = Club::new();
    let mut clients = club.begin(club.table(unclocked()));
    let mut returned = club.enter(2, Goal::Table(clients[0].table));
    assert_eq!(clients.remove(1).last_words(), Some(ToGuest::Farewell(Denial::Replaced)));
    club.let_pass(600);
    returned.sync();
    assert!(returned.roster.seated(West).unwrap().present && !returned.view().is_over());
}

#[test]
fn two_minutes_away_is_an_escape_of_which_the_player_still_learns() {
    let club = Club::new();
    let mut clients = club.begin(club.table(unclocked()));
    drop_west(&mut clients);
    club.let_pass(120);
    clients[0].sync();
    let escape = Some(Ending::Void { leaver: Some(West) });
    assert_eq!(clients[0].view().flow().ending, escape);
    club.let_pass(60);
    assert_eq!(club.enter(2, Goal::Table(clients[0].table)).view().flow().ending, escape);
}

#[test]
fn a_stand_in_plays_until_the_player_is_back() {
    let club = Club::new();
    let mut clients = club.begin(club.table(Terms { stand_in: true, ..unclocked() }));
    drop_west(&mut clients);
    club.play(&mut clients, 1);
    clients[0].await_moves(&club, 2, 200);
    clients.insert(1, club.enter(2, Goal::Table(clients[0].table)));
    club.sync(&mut clients);
    club.play(&mut clients, 3);
    (0..20).for_each(|_| club.let_pass(10));
    club.sync(&mut clients);
    assert_eq!((clients[1].view().moves().len(), clients[1].view().flow().turn), (5, West));
}

#[test]
fn a_table_that_everyone_has_left_is_gone_from_the_disk() {
    let club = Club::new();
    let mut clients = club.table(Terms { duel: true, ..unclocked() });
    drop(clients.pop());
    clients[0].await_roster(|roster| !roster.members[1].present);
    clients[0].order(Order::Leave);
    club.let_pass(119);
    assert_eq!(club.hall.tables(), 1);
    club.let_pass(1);
    assert_eq!((club.hall.tables(), club.folder.path().read_dir().unwrap().count()), (0, 0));
}

#[test]
fn a_restart_keeps_every_move_that_anyone_was_told_of() {
    let club = Club::new();
    let mut clients = club.table(unclocked());
    // Enough changes for the file to be written anew on the way.
    for _ in 0..300 {
        club.let_pass(1);
        clients[0].order(Order::Ready(false));
        clients[1..].iter_mut().for_each(|client| drop(client.sync()));
    }
    let mut clients = club.begin(clients);
    for _ in 0..6 {
        club.play(&mut clients, 1);
        assert_eq!(club.restarted().enter(3, Goal::Table(clients[0].table)).view(), clients[2].view());
    }
}

const SAMPLE: &str = include_str!("../../samples/network-1.table");

fn moves_kept(text: &str) -> Option<usize> {
    let club = Club::of(folder_of(&[("one.table", text.as_bytes())]), HallKind::Server);
    let files: Vec<_> =
        club.folder.path().read_dir().unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    assert!(!files.is_empty() && files.iter().all(|file| file == text.as_bytes()));
    assert_eq!(files.len(), 1 + usize::from(text.contains("g6-g17")));
    Some(club.try_entry(entry(1, Goal::Table(TableId(7)))).ok()?.view().moves().len())
}

#[test]
fn the_sample_opens_also_when_cut_short_and_a_damaged_file_is_kept() {
    assert_eq!(moves_kept(SAMPLE), Some(2));
    assert_eq!(moves_kept(&format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n\r\n"))), Some(2));
    assert_eq!(moves_kept(&SAMPLE[..SAMPLE.len() - 2]), Some(1));
    assert_eq!(moves_kept(&format!("{SAMPLE}(version:1,id:")), Some(2));
    assert_eq!(moves_kept(&SAMPLE.replace("g6-g7", "g6-g17")), Some(0));
    for damaged in
        [SAMPLE.replace("south g", "sooth g"), SAMPLE.replace("version:1", "version:2"), String::new()]
    {
        assert_eq!(moves_kept(&damaged), None);
    }
}

#[test]
fn the_samples_of_a_visit_open_and_a_damaged_one_is_kept() {
    let is_hosted = |text: &str| {
        let home = folder_of(&[("visits/one.ron", text.as_bytes())]);
        let visit = Visit::latest(&Store::at(home.path()));
        let kept = home.path().join(if visit.is_some() { "visits/one.ron" } else { "visits/one.damaged-1" });
        assert_eq!(fs::read_to_string(kept).unwrap(), text);
        visit.map(|visit| visit.is_hosted())
    };
    let guests = include_str!("../../samples/visit-1.ron");
    assert_eq!(
        [guests, include_str!("../../samples/visit-hosted-1.ron"), &guests[..40]].map(is_hosted),
        [Some(false), Some(true), None]
    );
}
