//! What is said of a draft, and which pieces it points at.

use std::collections::HashSet;

use fastrand::Rng;
use siguo_language::{Describe, Language};
use siguo_layouts::{
    advice,
    advice::{Kind, Tone},
};
use siguo_rules::{Cell, Draft, Layout, PointKind, Rank};

use super::{draft, part_of, real_seats};

fn said(rows: &str) -> Vec<(Kind, Vec<(usize, usize)>)> {
    let places =
        |advice: &advice::Advice| advice.cells.iter().map(|cell| (cell.row(), cell.column())).collect();
    advice::of(&draft(rows)).iter().map(|advice| (advice.kind, places(advice))).collect()
}

#[test]
fn a_sound_layout_and_an_empty_home_get_no_advice() {
    assert_eq!(said("旅司旅连营 兵○炸○师 连师○军团 排○兵○炸 排兵连雷雷 营排团旗雷"), []);
    assert_eq!(advice::of(&Draft::default()), []);
}

#[test]
fn each_kind_points_at_its_pieces() {
    let left_flank = vec![(0, 0), (0, 1), (1, 0), (2, 0), (2, 1), (3, 0)];
    for (rows, kind, cells) in [
        ("..... ..... ..... ..... 排.... 司....", Kind::BuriedLeader, vec![(5, 0)]),
        ("..... ..... ..... ..... ..... ...军.", Kind::FrozenPiece, vec![(5, 3)]),
        ("..... ..... ..... ..... ....雷 ....旅", Kind::WalledIn, vec![(5, 4), (4, 4)]),
        ("师.... 炸.... ..... ..... ..... .....", Kind::BombBehind, vec![(1, 0), (0, 0)]),
        ("..司军师 ....师 ..... ..... ..... .....", Kind::LightFlank, left_flank),
    ] {
        assert_eq!(said(rows), [(kind, cells)]);
    }
}

#[test]
fn every_warning_has_a_swap_that_mends_it() {
    let mut rng = Rng::with_seed(2);
    for layout in (0..40).map(|_| Layout::random(&mut rng)) {
        for warning in advice::of(&layout.into()).iter().filter(|advice| advice.kind.tone() == Tone::Warning)
        {
            let cells = warning.remedy(layout).unwrap_or_else(|| panic!("{warning:?}\n{layout}"));
            let (_, mended) = layout.swaps().find(|&(swap, _)| swap == cells).unwrap();
            assert!(!advice::of(&mended.into()).contains(warning));
        }
    }
}

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn the_first_warning_names_the_blunder_in_a_spoilt_layout_of_the_real_games() {
    /// A rank, and the cell where no veteran would put it.
    type Blunder = (Rank, fn(Layout, Cell) -> bool);
    let in_headquarters = |_, cell: Cell| cell.kind() == PointKind::Headquarters;
    let in_last_row = |_, cell: Cell| cell.row() == 5 && cell.kind() == PointKind::Post;
    let behind_a_mine = |layout: Layout, cell: Cell| {
        cell.row() == 5
            && cell.kind() == PointKind::Post
            && layout.at(Cell::new(4, cell.column())) == Some(Rank::Mine)
    };
    let blunders: [Blunder; 5] = [
        (Rank::Commander, in_headquarters),
        (Rank::Bomb, in_headquarters),
        (Rank::General, behind_a_mine),
        (Rank::MajorGeneral, behind_a_mine),
        (Rank::Commander, in_last_row),
    ];
    let spoil = |(seat, (rank, is_bad)): (&super::survey::Played, Blunder)| {
        let moved = |spoilt: Layout, cell| {
            spoilt.at(cell) == Some(rank) && seat.layout.at(cell) != Some(rank) && is_bad(spoilt, cell)
        };
        seat.layout
            .swaps()
            .find_map(|(cells, spoilt)| Some((spoilt, cells.into_iter().find(|&cell| moved(spoilt, cell))?)))
    };
    let spoilt =
        real_seats().iter().step_by(101).zip(blunders.into_iter().cycle()).filter_map(spoil).take(50);
    let is_named = |&(layout, cell): &(Layout, Cell)| {
        advice::of(&layout.into()).first().is_some_and(|first| first.cells[0] == cell)
    };
    let named = spoilt.filter(is_named).count();
    println!("named in {named} of 50");
    assert!(named >= 48);
}

#[test]
fn advice_on_part_of_a_layout_holds_for_the_whole() {
    let (mut rng, mut seen) = (Rng::with_seed(1), HashSet::new());
    for _ in 0..2000 {
        let layout = Layout::random(&mut rng);
        let (part, whole) = (part_of(layout, &mut rng), advice::of(&layout.into()));
        for early in advice::of(&part).into_iter().filter(|_| part.finished().is_none()) {
            let covers = |late: &advice::Advice| early.cells.iter().all(|cell| late.cells.contains(cell));
            assert!(whole.iter().any(|late| late.kind == early.kind && covers(late)), "{early:?}\n{layout}");
            seen.insert(early.kind);
        }
    }
    assert!(seen.len() >= 6, "{seen:?}");
}

#[test]
fn advice_names_its_subject_and_gives_its_figures() {
    let advice = &advice::of(&draft("..... ..... ..... ..... ..... ...军."))[0];
    assert!(advice.describe(Language::En).starts_with("The general in the headquarters can never move."));
    assert!(advice.describe(Language::Zh).starts_with("大本营里的军长整局都不能动"));
    let figures = advice.kind.evidence(Language::En).unwrap();
    assert!(figures.ends_with("points less."), "people's figure disagrees, and is left out: {figures}");
}
