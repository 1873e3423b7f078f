//! Points and ratings.

use fastrand::Rng;
use siguo_club::Database;
use siguo_protocol::{DealId, TableId, Ticket, club::GameKind};
use siguo_replays::games::{Game, Player};
use siguo_rules::{Action, BySeat, Defeat, Ending, Entry, Millis, Record, Seat};
use siguo_session::{FinishedGame, TicketHash};

use super::World;
use crate::support::seeded::{deal, playout};

/// A game of so many moves, which South's side wins. The players are in the order of the seats.
fn record(database: &Database, kind: GameKind, players: &[u8], moves: usize, date: i64) {
    let rules = kind.options().rules();
    let setup = deal(rules, 5);
    let entry = |step| Entry { at: Millis::ZERO, seat: Seat::South, action: Action::Move(step) };
    let entries = playout(&setup, 5).0.into_iter().take(moves).map(entry).collect();
    let holder = |seat| {
        rules
            .seats()
            .iter()
            .position(|other| other == seat)
            .map(|place| TicketHash::of(Ticket([players[place]; 16])))
    };
    let finished = FinishedGame {
        id: DealId(date as u64),
        table: TableId(0),
        is_private: false,
        game: Game { date, ..Game::new(Record { setup, entries }, |_| Player::Named(String::new())) },
        ending: Ending::Won {
            winners: rules.side(Seat::South),
            last: rules.enemies(Seat::South).iter().next().unwrap(),
            cause: Defeat::FlagTaken,
        },
        holders: BySeat::from_fn(holder),
    };
    database.record(&finished).unwrap();
}

fn club_of(count: u8) -> World {
    let world = World::new();
    (0..count).for_each(|number| {
        drop(world.database.admit(Ticket([number; 16]), &format!("第{number}位"), false).unwrap())
    });
    world
}

#[test]
fn short_wins_and_a_fourth_over_one_person_in_a_day_earn_nothing() {
    let World { database, .. } = &club_of(3);
    let mut last = (0, 1000.0);
    let mut gains = |loser, moves, date| {
        record(database, GameKind::DuelDark, &[0, loser], moves, date);
        let member = database.member(1).unwrap();
        let now = (member.points, database.rating(&member, GameKind::DuelDark).unwrap().rating);
        let before = std::mem::replace(&mut last, now);
        assert_eq!(now.0 > before.0, now.1 > before.1);
        now.0 > before.0
    };
    let earned = [(2, 19, 1), (1, 20, 2), (1, 20, 3), (1, 20, 4), (1, 20, 5), (2, 20, 6), (1, 20, 90_000)]
        .map(|(loser, moves, date)| gains(loser, moves, date));
    assert_eq!(earned, [false, true, true, true, false, true, true]);
}

#[test]
fn a_season_of_games_in_pairs_finds_the_members_order() {
    let (World { database, .. }, mut rng) = (&club_of(12), Rng::with_seed(1));
    let season = || {
        for day in 1..=700 {
            let mut all = Vec::from_iter(0..12_u8);
            rng.shuffle(&mut all);
            // Each is 60 points stronger than the one before.
            let lead = 60.0 * (f64::from(all[0] + all[2]) - f64::from(all[1] + all[3]));
            all[..4].rotate_left(usize::from(rng.f64() > 1.0 / (1.0 + 10_f64.powf(-lead / 400.0))));
            record(database, GameKind::FourDark, &all, 40, day * 86_400);
        }
        Ok(())
    };
    database.atomically(season).unwrap();
    let order =
        Vec::from_iter(database.ladder(GameKind::FourDark).unwrap().iter().map(|rung| rung.member.id));
    let wrong = (0..12)
        .flat_map(|high| (high..12).map(move |low| (high, low)))
        .filter(|&(high, low)| order[high] < order[low])
        .count();
    println!("{wrong} of 66 pairs in the wrong order: {order:?}");
    assert!(wrong <= 6);
}
