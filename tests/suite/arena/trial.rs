//! Testing one layout in computer games.

use std::sync::Mutex;

use siguo::{
    arena::{trial, trial::Report},
    rules::{Cell, Layout},
};

use crate::layouts::draft;

/// A lieutenant in front of the flag, and a mine on each side of it.
fn one_door() -> Layout {
    draft("连排连排连 兵○兵○兵 营营○团团 旅○炸○炸 旅排师师军 雷旗雷司雷").finished().unwrap()
}

#[test]
fn a_trial_reports_each_game_and_the_same_seed_gives_the_same_report() {
    let seen = Mutex::new(Vec::new());
    let report = trial::run(one_door(), 24, 1, |report| {
        seen.lock().unwrap().push(report.games());
        true
    });
    assert_eq!(seen.into_inner().unwrap(), (1..=24).collect::<Vec<_>>());
    assert_eq!(report, trial::run(one_door(), 24, 1, |_| true));
    assert_ne!(report, trial::run(one_door(), 24, 2, |_| true));
}

#[test]
fn a_bad_layout_scores_badly_and_loses_its_flag_through_its_open_door() {
    for (layout, door) in [(one_door(), Cell::new(4, 1)), (one_door().mirrored(), Cell::new(4, 3))] {
        let report = trial::run(layout, 40, 3, |_| true);
        assert!(report.score() < 0.5 && report.flags_lost >= 10, "{report:?}");
        assert!(report.attacked_from[door.index()] * 2 > report.flags_lost, "{report:?}");
        assert_eq!(report.attacked_from.iter().sum::<u32>(), report.flags_lost);
        let gates = [0, 2, 4].map(|column| report.entered_at[Cell::new(0, column).index()]);
        assert_eq!(gates.iter().sum::<u32>(), report.flags_lost);
    }
}

#[test]
fn it_stops_when_told_and_an_empty_report_claims_nothing() {
    assert_eq!(trial::run(one_door(), u32::MAX, 1, |report| report.games() < 3).games(), 3);
    let empty = trial::run(one_door(), 0, 1, |_| true);
    assert_eq!((empty.score(), empty.interval(), empty), (0.5, [0.0, 1.0], Report::default()));
}
