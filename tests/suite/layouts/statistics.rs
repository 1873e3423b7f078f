//! The embedded figures, against the real games.

use siguo_layouts::{
    advice::{Kind, Tone},
    placement,
};
use siguo_replays::habits::Habits;
use siguo_rules::{Cell, Layout, Rank};

use super::{real_seats, survey};

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn the_counts_and_figures_follow_from_the_real_games() {
    let seats = real_seats();
    assert_eq!(&survey::placement(seats), placement::counts());
    assert_eq!(seats.iter().map(|played| played.habits).sum::<Habits>(), Habits::of_people());
    for (kind, evidence) in survey::evidence(seats) {
        assert_eq!(evidence, kind.among_people(), "{kind:?}");
    }
}

#[test]
fn what_is_warned_of_scores_less_in_the_lab() {
    for kind in Kind::ALL.into_iter().filter(|kind| kind.tone() == Tone::Warning) {
        assert!(kind.in_lab().difference.0 < 0.0, "{kind:?}");
    }
}

#[test]
fn shares_add_up_to_an_army_and_are_zero_where_the_rules_forbid() {
    for rank in Rank::ALL {
        let pieces: f32 = Cell::all().map(|cell| placement::share(rank, cell)).sum();
        assert!((pieces - rank.count() as f32).abs() < 1e-4, "{rank}");
        for cell in Cell::all().filter(|&cell| Layout::check_placement(rank, cell).is_err()) {
            assert_eq!(placement::share(rank, cell), 0.0);
        }
    }
}
