//! What games do to a career.

use siguo::{
    career::{Award, Profile, Stats, win_points},
    rules::{Mode, Rank, Seat::*},
};

use super::*;

/// A game of south's that these actions ended just before its process died.
fn ended_by(store: &Store, options: TableOptions, actions: &[&str]) -> Profile {
    drop(begin(store, options, &[South]));
    let lines: String = actions.iter().map(|action| format!("90.000 {action}\n")).collect();
    fs::write(only_journal(store), fs::read_to_string(only_journal(store)).unwrap() + &lines).unwrap();
    assert!(unfinished(store).is_empty() && files(store, "saves", "table").is_empty());
    Profile::load(store).unwrap()
}

#[test]
fn each_kind_of_ending_has_its_price() {
    let (_folder, store) = home();
    let four = TableOptions::default();
    ended_by(&store, duel(), &["south surrender"]);
    ended_by(&store, duel(), &["north surrender"]);
    ended_by(&store, duel(), &["north surrender"]);
    ended_by(&store, duel(), &["south offer_draw", "north accept_draw"]);
    let before = ended_by(&store, duel(), &["south surrender"]);
    assert_eq!(ended_by(&store, four, &["west leave"]), before);
    ended_by(&store, four, &["south leave"]);
    let profile = ended_by(&store, duel(), &["south leave"]);

    assert_eq!(profile.curve(), [0, 0, 20, 40, 40, 30, 30, 20]);
    let totals = Stats { wins: 2, draws: 1, losses: 2, escapes: 2, unrated: 0 };
    assert_eq!((profile.totals(), profile.title()), (totals, Rank::Lieutenant));
    let modes: Vec<_> = profile.by_mode().into_iter().map(|(key, stats)| (key, stats.games())).collect();
    assert_eq!(modes, [((true, Mode::Dark), 6), ((false, Mode::Dark), 1)]);
    assert!(win_points(1200) > win_points(1000) && win_points(0) > 0);
}

#[test]
fn help_unrates_a_game_and_only_a_lone_person_is_credited() {
    let (_folder, store) = home();
    ended_by(&store, duel(), &["north surrender"]);
    let mut screen = begin(&store, duel(), &[South]);
    screen.client.send(Request::Assisted);
    drop(screen);
    screen = resume(&store);
    let unrated = Award { change: 0, points: 20, rated: false, promoted: None };
    assert_eq!(screen.surrender().award, Some(unrated));
    assert_eq!(begin(&store, duel(), &[South, North]).surrender().award, None);
    let lost = begin(&store, duel(), &[South]).surrender();
    assert_eq!(lost.award, Some(Award { change: -10, points: 10, rated: true, promoted: None }));

    let stats = Stats { wins: 1, losses: 1, unrated: 1, ..Stats::default() };
    assert_eq!(Profile::peek(&store).by_layout(), [(lost.game.record.setup.layouts[South].unwrap(), stats)]);
}
