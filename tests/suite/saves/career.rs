//! What games do to a career.

use siguo::{
    files::profile::{Award, Profile, Stats},
    host::win_points,
    rules::{Entry, Mode, Rank, Seat::*},
};

use super::*;

/// A game of south's that these actions ended just before its process died.
fn ended_by(store: &Store, rules: Rules, actions: &[(Seat, Action)]) -> Profile {
    drop(begin(store, rules, &[South]));
    let mut game = only_save(store);
    game.record.entries.extend(actions.iter().map(|&(seat, action)| Entry {
        at: Millis::ZERO,
        seat,
        action,
    }));
    fs::write(&files(store, "saves", "ron")[0], games::to_ron(&game, None)).unwrap();
    assert_eq!(Sitting::latest(store), None);
    Profile::load(store).unwrap()
}

#[test]
fn each_kind_of_ending_has_its_price() {
    let (_folder, store) = home();
    let four = Rules::default();
    ended_by(&store, duel(), &[(South, Action::Surrender)]);
    ended_by(&store, duel(), &[(North, Action::Surrender)]);
    ended_by(&store, duel(), &[(North, Action::Surrender)]);
    ended_by(&store, duel(), &[(South, Action::OfferDraw), (North, Action::AcceptDraw)]);
    let before = ended_by(&store, duel(), &[(South, Action::Surrender)]);
    assert_eq!(ended_by(&store, four, &[(West, Action::Leave)]), before);
    ended_by(&store, four, &[(South, Action::Leave)]);
    let profile = ended_by(&store, duel(), &[(South, Action::Leave)]);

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
    ended_by(&store, duel(), &[(North, Action::Surrender)]);
    Profile::rename(&store, "老王").unwrap();
    let mut screen = begin(&store, duel(), &[South]);
    screen.link.send(Request::Assisted);
    drop(screen);
    let sitting = resume(&store);
    assert_eq!(sitting.owner(), ("老王".into(), Rank::Lieutenant));
    screen = Screen::open(sitting);
    let unrated = Award { change: 0, points: 20, rated: false, promoted: None };
    assert_eq!(screen.end_by(Action::Surrender).award, Some(unrated));
    assert_eq!(begin(&store, duel(), &[South, North]).end_by(Action::Surrender).award, None);
    let lost = begin(&store, duel(), &[South]).end_by(Action::Surrender);
    assert_eq!(lost.award, Some(Award { change: -10, points: 10, rated: true, promoted: None }));

    let stats = Stats { wins: 1, losses: 1, unrated: 1, ..Stats::default() };
    assert_eq!(Profile::peek(&store).by_layout(), [(lost.game.record.setup.layouts[South].unwrap(), stats)]);
}
