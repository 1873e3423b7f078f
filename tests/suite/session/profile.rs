//! `profile.ron`.

use siguo_career::{Credit, Profile, Verdict, threshold};
use siguo_language::{Describe, Language};
use siguo_protocol::limits::NAME;
use siguo_replays::games::GameId;
use siguo_rules::{Layout, Mode, Rank};
use siguo_storage::{checksum::Checksum, disk::DiskError};

use super::*;

const SAMPLE: &str = include_str!("../../samples/profile-1.ron");

fn win(layout_seed: u64) -> Credit {
    let layout = Layout::random(&mut fastrand::Rng::with_seed(layout_seed));
    Credit {
        date: None,
        id: GameId::fresh(),
        duel: false,
        mode: Mode::Dark,
        layout: Some(layout),
        verdict: Verdict::Win,
        points: Some(20),
        details: None,
    }
}

#[test]
fn the_sample_reads_as_editors_save_it_and_is_written_back_unchanged() {
    let (_folder, store) = home();
    for text in [SAMPLE.to_owned(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        fs::write(store.path("profile.ron"), text).unwrap();
        let profile = Profile::load(&store).unwrap();
        assert_eq!((profile.name.as_str(), profile.curve()), ("老王", vec![0, 20, 10, 10]));
        Profile::rename(&store, " 老\n王 ").unwrap();
        assert_eq!(
            fs::read_to_string(store.path("profile.ron")).unwrap(),
            Checksum::default().stamp(SAMPLE.into())
        );
    }
    Profile::rename(&store, &"长".repeat(99)).unwrap();
    assert_eq!(Profile::peek(&store).name.chars().count(), NAME);
}

#[test]
fn the_sample_of_version_2_gives_stars_a_rating_and_a_record_with_each_character() {
    let ((_folder, store), text) = (home(), include_str!("../../samples/profile-2.ron"));
    fs::write(store.path("profile.ron"), text).unwrap();
    Profile::rename(&store, "老王").unwrap();
    assert_eq!(
        fs::read_to_string(store.path("profile.ron")).unwrap(),
        Checksum::default().stamp(text.into())
    );
    let profile = Profile::load(&store).unwrap();
    assert_eq!((profile.curve(), profile.stars(1)), (vec![0, 20, 34, 24], [true, true, false]));
    let [with, against] = profile.record("officer/patient".parse().unwrap());
    assert_eq!([with.wins, with.losses, against.wins, against.losses], [1, 0, 0, 1]);
    assert!(profile.rating().is_some());
}

#[test]
fn every_title_is_reached_in_order_and_a_repeated_credit_changes_nothing() {
    let (_folder, store) = home();
    let mut titles = vec![Profile::load(&store).unwrap().title()];
    for game in 0..61 {
        let credit = win(u64::from(game % 3 > 0));
        let award = Profile::credit(&store, credit.clone()).unwrap();
        assert_eq!(Profile::credit(&store, credit).unwrap(), award);
        assert!(award.promoted.is_none_or(|title| threshold(title) == award.points));
        titles.extend(award.promoted);
    }
    titles.reverse();
    assert_eq!(titles, Rank::ALL[..9]);
    let layouts: Vec<_> =
        Profile::peek(&store).by_layout().into_iter().map(|(key, stats)| (key, stats.wins)).collect();
    assert_eq!(layouts, [(win(1).layout.unwrap(), 40), (win(0).layout.unwrap(), 21)]);
}

#[test]
fn copies_that_credit_at_once_lose_nothing() {
    let (_folder, store) = home();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..10).for_each(|_| assert_eq!(Profile::credit(&store, win(0)).unwrap().change, 20))
            });
        }
    });
    assert_eq!(Profile::load(&store).unwrap().points(), 800);
}

#[test]
fn a_damaged_profile_is_kept_and_reported_once_and_a_newer_one_is_left_alone() {
    let (_folder, store) = home();
    let (path, damaged) = (store.path("profile.ron"), SAMPLE.replace('旗', "雷"));
    fs::write(&path, &damaged).unwrap();
    assert!(begin(&store, duel(), &[Seat::South]).surrender().award.is_some());
    assert!(store.take_reports()[0].describe(Language::En).contains("profile.damaged-1"));
    assert_eq!(fs::read_to_string(store.path("profile.damaged-1")).unwrap(), damaged);
    assert_eq!(unfinished(&store), []);
    assert_eq!(Profile::load(&store).unwrap().totals().losses, 1);

    let newer = SAMPLE.replace("version: 1", "version: 4");
    fs::write(&path, &newer).unwrap();
    assert!(Profile::load(&store).is_err() && Profile::credit(&store, win(0)).is_err());
    assert!(matches!(Profile::rename(&store, "x"), Err(DiskError::Newer { version: 4 })));
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}
