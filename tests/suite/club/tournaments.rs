//! Pairings, standings, and rounds that run by themselves.

use std::collections::BTreeSet;

use fastrand::Rng;
use siguo_club::tournament::Tournament;
use siguo_language::Language;
use siguo_protocol::{
    Denial,
    club::{Decision, Deed, GameKind, Order},
};

use super::{Device, World};

fn started(entrants: u32, is_swiss: bool) -> Tournament {
    let mut tournament = Tournament::new("杯".into(), GameKind::DuelDark, is_swiss);
    (0..entrants).for_each(|person| tournament.enlist(vec![person]).unwrap());
    tournament.start().unwrap();
    tournament
}

#[test]
fn from_3_to_64_entrants_each_plays_once_a_round_and_nobody_twice() {
    let mut rng = Rng::with_seed(1);
    for (entrants, is_swiss, withdraws) in
        (3..=64).flat_map(|count| [0, 1, 2, 3].map(|bits| (count, bits & 1 == 1, bits > 1)))
    {
        let (mut tournament, mut met) = (started(entrants, is_swiss), BTreeSet::new());
        while !tournament.is_over {
            let (round, pairings) = (tournament.rounds.len(), tournament.rounds.last().unwrap().clone());
            let mut paired = Vec::from_iter(
                pairings.iter().flat_map(|pairing| [Some(pairing.first), pairing.second]).flatten(),
            );
            paired.sort_unstable();
            assert_eq!(
                paired,
                Vec::from_iter(
                    (0..entrants as usize).filter(|&place| !tournament.entrants[place].has_withdrawn)
                )
            );
            for (pairing, board) in pairings.iter().zip(1..) {
                let is_new = met.insert(BTreeSet::from([Some(pairing.first), pairing.second]));
                assert!(
                    is_new || pairing.second.is_none() && withdraws && !is_swiss,
                    "{entrants} {is_swiss} {round}"
                );
                assert_eq!(
                    tournament.decide(round, board, Decision::ALL[rng.usize(..4)]).is_ok(),
                    pairing.second.is_some()
                );
            }
            if withdraws {
                tournament.withdraw(rng.u32(..entrants));
            }
            tournament.advance();
        }
        if !withdraws {
            let games = met.iter().filter(|pair| !pair.contains(&None)).count() as u32;
            assert_eq!(
                games,
                if is_swiss {
                    tournament.round_count() as u32 * (entrants / 2)
                } else {
                    entrants * (entrants - 1) / 2
                }
            );
        }
    }
}

#[test]
fn a_tie_is_broken_by_whom_one_has_beaten() {
    let mut tournament = started(4, false);
    // 0 and 1 both win twice, and 0 beats 1. 2 beats 0, and 3 beats 2.
    let wins = [(0, 1), (0, 3), (1, 2), (1, 3), (2, 0), (3, 2)];
    while !tournament.is_over {
        for (pairing, board) in tournament.rounds.last().unwrap().clone().iter().zip(1..) {
            let result = if wins.contains(&(pairing.first, pairing.second.unwrap())) {
                Decision::First
            } else {
                Decision::Second
            };
            tournament.decide(tournament.rounds.len(), board, result).unwrap();
        }
        tournament.advance();
    }
    let table = Vec::from_iter(
        tournament.standings().iter().map(|standing| (standing.entrant, standing.points, standing.quality)),
    );
    assert_eq!(table, [(0, 4, 12), (1, 4, 8), (2, 2, 8), (3, 2, 4)]);
}

#[test]
fn rounds_open_by_themselves_outlive_a_restart_and_punish_a_no_show() {
    let world = World::new();
    let mut players = ["=1+1", "小李", "阿珍"].map(|name| world.join(name));
    world.order(Order::Found { kind: GameKind::DuelDark, swiss: false }, "迎春杯");
    players
        .iter_mut()
        .for_each(|player| drop(player.ask(Deed::Enlist { tournament: 1, partner: None }, "").unwrap()));
    world.order(Order::Start { tournament: 1 }, "");
    assert_eq!(
        world.join("晚到").ask(Deed::Enlist { tournament: 1, partner: None }, ""),
        Err(Denial::EntriesClosed)
    );
    players[1..].iter_mut().for_each(Device::sit_down);

    let world = world.killed();
    let rejoin = |world: &World, place: usize| world.greet(players[place].secret, "").unwrap();
    let mut pair = [rejoin(&world, 1), rejoin(&world, 2)];
    world.let_pass(0);
    for player in &mut pair {
        let table = player.hall().go.unwrap();
        assert_eq!(player.enter(siguo_protocol::Goal::Table(table)), None);
    }
    world.let_pass(91);
    pair[1].surrender();
    let world = world.killed();
    world.let_pass(0);
    assert_eq!(world.database.tournament(1).unwrap().rounds[0][0].result, Some(Decision::First));

    let mut present = rejoin(&world, 0);
    world.let_pass(20);
    present.sit_down();
    [180, 20, 180].into_iter().for_each(|seconds| world.let_pass(seconds));
    let tournament = world.database.tournament(1).unwrap();
    assert!(tournament.is_over && tournament.rounds[2][0].result == Some(Decision::Neither));
    world.order(Order::Decide { tournament: 1, round: 3, board: 1, result: Decision::Draw }, "");
    let csv = world.database.tournament(1).unwrap().to_csv(&world.database, Language::En).unwrap();
    assert_eq!(csv, "\u{feff}No.,Name,Points,S-B,Wins\n1,'=1+1,5,9,1\n1,小李,5,9,1\n3,阿珍,2,0,0\n");
}

#[test]
fn a_pair_enters_only_when_both_have_agreed() {
    let world = World::new();
    let [mut one, mut other] = ["老王", "小李"].map(|name| world.join(name));
    world.order(Order::Found { kind: GameKind::FourDark, swiss: true }, "双人赛");
    assert_eq!(one.ask(Deed::Enlist { tournament: 1, partner: None }, ""), Err(Denial::NeedsPartner));
    one.ask(Deed::Enlist { tournament: 1, partner: Some(other.id) }, "").unwrap();
    assert!(world.database.tournament(1).unwrap().entrants.is_empty());
    let accept = other.hall().notes[0].actions[1].deed.clone();
    other.ask(accept, "").unwrap();
    assert_eq!(world.database.tournament(1).unwrap().entrants[0].people, [one.id, other.id]);
}
