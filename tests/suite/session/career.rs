//! What games do to a career.

use siguo_ai::PlayStyle;
use siguo_career::{Award, Feat, Profile, Stats, win_points};
use siguo_rules::{Defeat, Ending, Mode, Rank, Seat::*, SeatSet};
use siguo_session::{Archive, Stake};

use super::*;

fn ended_by(store: &Store, options: TableOptions, actions: &[&str]) -> Profile {
    drop(begin(store, options, &[South]));
    finish_with(store, actions)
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

    assert_eq!(profile.curve(), [0, 0, 20, 40, 40, 30, 10, 0]);
    let totals = Stats { wins: 2, draws: 1, losses: 2, escapes: 2, unrated: 0 };
    assert_eq!((profile.totals(), profile.title()), (totals, Rank::Engineer));
    let modes: Vec<_> = profile.by_mode().into_iter().map(|(key, stats)| (key, stats.games())).collect();
    assert_eq!(modes, [((true, Mode::Dark), 6), ((false, Mode::Dark), 1)]);
    assert!(win_points(1200) > win_points(1000) && win_points(0) > 0);
}

#[test]
fn help_forfeits_a_gain_but_erases_no_loss_and_only_a_lone_person_is_credited() {
    let (_folder, store) = home();
    (0..2).for_each(|_| drop(ended_by(&store, duel(), &["north surrender"])));
    let helped = || {
        begin(&store, duel(), &[South]).ask(Request::Hinted);
        assert_eq!(unfinished(&store).len(), 1);
    };
    helped();
    let before = Profile::peek(&store);
    let won = finish_with(&store, &["north surrender"]);
    assert_eq!((won.points(), won.rating(), won.totals().unrated), (40, before.rating(), 1));

    helped();
    let Award { change, points, rated, rating, .. } = resume(&store).surrender().award.unwrap();
    assert_eq!((change, points, rated), (-10, 30, true));
    assert!(rating.is_some_and(|(before, after)| after.value < before));
    assert_eq!(begin(&store, duel(), &[South, North]).surrender().award, None);
    assert_eq!(Profile::peek(&store).totals(), Stats { wins: 2, losses: 1, unrated: 1, ..Stats::default() });
}

#[test]
fn a_loss_without_points_shows_its_cost() {
    let (_folder, store) = home();
    let Award { change, points, .. } = begin(&store, duel(), &[South]).surrender().award.unwrap();
    assert_eq!((change, points), (-10, 0));
}

#[test]
fn the_rating_moves_most_at_a_surprise_and_each_character_has_a_record() {
    let after_beating = |level: Level| {
        let (_folder, store) = home();
        let character = level.with(PlayStyle::Bluff);
        let mut table = setup(duel(), &[South]);
        table.occupants[North] = Occupant::Computer(character);
        drop(begin_at(&store, table));
        let profile = finish_with(&store, &["north surrender"]);
        assert_eq!(profile.record(character), [Stats::default(), Stats { wins: 1, ..Stats::default() }]);
        assert_eq!(profile.feats().contains(&Feat::BeatMarshal), level == Level::Marshal);
        profile.rating().unwrap().value
    };
    let [easy, hard] = [Level::Recruit, Level::Marshal].map(after_beating);
    assert!(1000 < easy && easy + 100 < hard, "{easy} {hard}");
}

#[test]
fn a_forfeit_stands_until_the_real_result_takes_its_place_and_absence_is_a_loss() {
    let (_other, other) = home();
    let screen = begin(&other, duel(), &[South]);
    let game = screen.surrender().game;
    let setup = game.record.setup;
    let stake = Stake {
        game: siguo_protocol::DealId(7),
        seat: South,
        rules: setup.rules,
        players: game.players.clone(),
        army: setup.layouts[South],
        commitments: BySeat::default(),
        is_out: false,
        is_excused: false,
    };
    // In this record the player has not given up.
    let mut game = game.clone();
    game.record.entries.clear();
    let won = Ending::Won { winners: SeatSet::of(South), last: North, cause: Defeat::Surrendered };
    let none = Stats::default();
    for (ending, absent, totals) in [
        (won, SeatSet::EMPTY, Stats { wins: 1, ..none }),
        (won, SeatSet::of(South), Stats { losses: 1, ..none }),
        (Ending::Void { leaver: Some(North) }, SeatSet::EMPTY, none),
        (Ending::Void { leaver: Some(North) }, SeatSet::of(South), Stats { losses: 1, ..none }),
    ] {
        let (_folder, store) = home();
        let career = Career::new(store.clone());
        (0..2).for_each(|_| career.forfeit(&stake).unwrap());
        assert_eq!(Profile::peek(&store).totals(), Stats { escapes: 1, ..none });
        assert!(career.keep(&stake.replay_id(), &games::Game { absent, ..game.clone() }, ending).is_safe);
        assert_eq!(Profile::peek(&store).totals(), totals);
    }
}
