//! Testing one layout in computer games.

use std::sync::Mutex;

use siguo_arena::{
    Tally,
    trial::{Report, Route, Trial, swaps, swaps::Swap},
};
use siguo_layouts::library;
use siguo_rules::{Cell, Layout};

use crate::layouts::draft;

/// A lieutenant in front of the flag, and a mine on each side of it.
fn one_door() -> Layout {
    draft("连排连排连 兵○兵○兵 营营○团团 旅○炸○炸 旅排师师军 雷旗雷司雷").finished().unwrap()
}

#[test]
fn a_trial_reports_each_game_and_the_same_seed_gives_the_same_report() {
    let seen = Mutex::new(Vec::new());
    let report = Trial::of(one_door(), 8, 1).run(|report| {
        seen.lock().unwrap().push(report.games());
        true
    });
    assert_eq!(seen.into_inner().unwrap(), (1..=8).collect::<Vec<_>>());
    assert_eq!(report, Trial::of(one_door(), 8, 1).run(|_| true));
    assert_ne!(report, Trial::of(one_door(), 8, 2).run(|_| true));
}

#[test]
fn a_bad_layout_scores_badly_and_loses_its_flag_through_its_open_door() {
    for (layout, door) in [(one_door(), Cell::new(4, 1)), (one_door().mirrored(), Cell::new(4, 3))] {
        let report = Trial { in_both_seats: true, ..Trial::of(layout, 40, 3) }.run(|_| true);
        assert!(report.score() < 0.5 && report.flags_lost >= 10, "{report:?}");
        let through =
            |route: &&&Route| route.cells[route.cells.len() - 2] == door && route.cells[0].row() == 0;
        assert!(
            report.routes().iter().filter(through).map(|route| route.games).sum::<u32>() * 2
                > report.flags_lost
        );
        assert_eq!(report.routes().iter().map(|route| route.games).sum::<u32>(), report.flags_lost);
        assert_eq!(report.fates[Cell::new(5, door.column()).index()].falls, report.flags_lost);
    }
}

#[test]
fn it_stops_when_told_and_an_empty_report_claims_nothing() {
    assert_eq!(Trial::of(one_door(), u32::MAX, 1).run(|report| report.games() < 3).games(), 3);
    let empty = Trial::of(one_door(), 0, 1).run(|_| true);
    assert_eq!((empty.score(), empty.interval(), empty), (0.5, [0.0, 1.0], Report::default()));
}

#[test]
fn a_rival_layout_is_met_in_every_game() {
    let score =
        |against| Trial { against, ..Trial::of(library::all()[0].layout, 60, 1) }.run(|_| true).score();
    assert!(score(Some(one_door())) > score(None));
}

#[test]
fn a_swap_is_offered_only_past_its_error_and_the_search_can_be_called_off() {
    let report = |wins| {
        let mut report = Report::default();
        report.tally = Tally { wins, losses: 600 - wins, ..Tally::default() };
        report
    };
    let confirmed =
        |wins| Swap::confirmed([Cell::new(0, 0), Cell::new(0, 1)], &report(300), &report(wins)).is_some();
    assert_eq!([270, 330, 340].map(confirmed), [false, false, true]);
    assert_eq!(swaps::suggest(one_door(), None, 10, 1, |done, _| done < 3), None);
}
