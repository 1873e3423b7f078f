//! What is said of a draft, and which pieces it points at.

use std::collections::HashSet;

use fastrand::Rng;
use siguo_language::{Describe, Language};
use siguo_layouts::{advice, advice::Kind};
use siguo_rules::{Draft, Layout};

use super::{draft, part_of};

fn said(rows: &str) -> Vec<(Kind, Vec<(usize, usize)>)> {
    let places =
        |advice: &advice::Advice| advice.cells.iter().map(|cell| (cell.row(), cell.column())).collect();
    advice::of(&draft(rows)).iter().map(|advice| (advice.kind, places(advice))).collect()
}

#[test]
fn a_sound_layout_and_an_empty_home_get_no_advice() {
    assert_eq!(said("旅司旅连营 兵○炸○师 连师○军团 排○兵○炸 排兵连雷团 营排雷旗雷"), []);
    assert_eq!(advice::of(&Draft::default()), []);
}

#[test]
fn each_kind_points_at_its_pieces() {
    let left_flank = vec![(0, 0), (0, 1), (1, 0), (2, 0), (2, 1), (3, 0)];
    for (rows, kind, cells) in [
        ("..... ..... ..... ..... .团... .旗...", Kind::OpenFlag, vec![(5, 1), (4, 1)]),
        ("..... ..... ..... ..... ..... ...军.", Kind::FrozenPiece, vec![(5, 3)]),
        ("..... ..... ..... ..... ....雷 ....连", Kind::WalledIn, vec![(5, 4), (4, 4)]),
        ("师.... 炸.... ..... ..... ..... .....", Kind::BombBehind, vec![(1, 0), (0, 0)]),
        ("..司军师 ....师 ..... ..... ..... .....", Kind::LightFlank, left_flank),
        ("..... ..... ..... 兵.兵.兵 ..... .....", Kind::EngineersBack, vec![(3, 0), (3, 2), (3, 4)]),
    ] {
        assert_eq!(said(rows), [(kind, cells)]);
    }
}

#[test]
fn mines_further_out_also_close_the_way_to_the_flag() {
    let open = |rows| said(rows).iter().any(|(kind, _)| *kind == Kind::OpenFlag);
    assert!(!open("..... ..... ..... ..... 雷雷雷.. 排旗排.."));
    assert!(open("..... ..... ..... ..... 雷雷.雷. 排旗排.."));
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
    assert_eq!(seen.len(), Kind::ALL.len());
}

#[test]
fn advice_names_its_subject_and_gives_its_figures() {
    let advice = &advice::of(&draft("..... ..... ..... ..... ..... ...军."))[0];
    assert_eq!(advice.describe(Language::En), "The general in the headquarters can never move.");
    assert_eq!(advice.describe(Language::Zh), "大本营里的军长整局都不能动。");
    assert_eq!(
        advice.evidence(Language::En),
        "0.4% of real layouts do this. They scored 77.2%, the others 49.9%."
    );
}
