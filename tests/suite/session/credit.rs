//! A career credits only what happened.

use siguo_ai::PlayStyle;
use siguo_career::{Feat, campaign::Stage};
use siguo_replays::{Timeline, games::Game, settlement};
use siguo_rules::{Defeat, Ending, Seat::*};
use siguo_session::Archive;

use super::*;

const WIN: [&str; 2] = ["west surrender", "east surrender"];

fn four() -> TableSetup {
    setup(TableOptions { move_seconds: None, ..TableOptions::default() }, &[South])
}

fn kept(store: &Store) -> (Game, Ending) {
    let reading = games::read_all(&files(store, "replays", "ron")[0]).unwrap();
    (reading.game, reading.stated.unwrap())
}

#[test]
fn a_game_from_a_chosen_seed_is_practice() {
    for (is_seed_known, games) in [(true, 0), (false, 1)] {
        let (_folder, store) = home();
        drop(begin_at(&store, TableSetup { is_seed_known, ..four() }));
        assert_eq!(
            (finish_with(&store, &WIN).totals().games(), kept(&store).0.practice),
            (games, is_seed_known)
        );
    }
}

#[test]
fn whoever_gives_up_earns_nothing_when_the_partner_wins() {
    let (_folder, store) = home();
    drop(begin_at(&store, Stage::of(1).unwrap().table()));
    let profile = finish_with(&store, &["south surrender", WIN[0], WIN[1]]);
    assert!(kept(&store).1.winners().contains(South));
    assert_eq!((profile.points(), profile.rating(), profile.stars(1)), (0, None, [false; 3]));
    assert!(profile.feats().is_empty());
}

#[test]
fn the_deciding_moment_can_be_a_surrender() {
    let (_folder, store) = home();
    drop(begin_at(&store, four()));
    finish_with(&store, &["south surrender", "north surrender"]);
    let timeline = Timeline::new(&kept(&store).0.record);
    let view = timeline.view(timeline.last_step(), siguo_replays::Perspective::FaceUp);
    let step = settlement::deciding_step(&timeline, &view).unwrap();
    assert_eq!(settlement::giving_up(&timeline, step), Some((South, Defeat::Surrendered)));
}

#[test]
fn a_marshal_that_had_to_hurry_is_credited_as_a_general() {
    let (_folder, store) = home();
    let mut table = four();
    for seat in [West, East] {
        table.occupants[seat] = Occupant::Computer(Level::Marshal.with(PlayStyle::Blitz));
    }
    drop(begin_at(&store, table));
    let profile = finish_with(&store, &WIN);
    assert_eq!((profile.points(), profile.feats().contains(&Feat::BeatMarshal)), (61, true));

    let ((_other, other), (game, ending)) = (home(), kept(&store));
    assert!(
        Career::new(other.clone())
            .keep(&games::GameId::fresh(), &Game { hurried: true, ..game }, ending)
            .is_safe
    );
    let profile = Profile::load(&other).unwrap();
    assert_eq!((profile.points(), profile.feats().contains(&Feat::BeatMarshal)), (52, false));
}

#[test]
fn new_games_have_a_date_and_a_rating_grows_less_sure_without_games() {
    let sample = include_str!("../../samples/profile-3.ron");
    let rating = |text: &str| {
        let folder = crate::support::folder_of(&[("profile.ron", text.as_bytes())]);
        Profile::load(&Store::at(folder.path())).unwrap().rating().unwrap()
    };
    let (dated, undated) = (rating(sample), rating(include_str!("../../samples/profile-2.ron")));
    assert!(dated.value == undated.value && dated.deviation > undated.deviation, "{dated:?} {undated:?}");

    let (_folder, store) = home();
    drop(begin_at(&store, four()));
    finish_with(&store, &WIN);
    let date = format!("date: Some({})", kept(&store).0.date);
    assert!(fs::read_to_string(store.path("profile.ron")).unwrap().contains(&date));
}

#[test]
fn a_game_from_a_chosen_seed_that_is_left_keeps_its_replay() {
    let (_folder, store) = home();
    drop(begin_at(&store, TableSetup { is_seed_known: true, ..four() }));
    assert_eq!(finish_with(&store, &["south leave"]).totals().games(), 0);
    assert_eq!(kept(&store).1, Ending::Void { leaver: Some(South) });
}
