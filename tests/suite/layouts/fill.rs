//! Filling a draft in a style.

use std::collections::HashSet;

use fastrand::Rng;
use siguo_layouts::{Form, Style};
use siguo_rules::{Draft, Layout};

use super::{draft, part_of, traits::Grid};

#[test]
fn an_empty_home_is_filled_in_every_form_of_the_style_and_never_twice_alike() {
    let mut rng = Rng::with_seed(1);
    for style in Style::ALL {
        let layouts: HashSet<Layout> =
            (0..100).map(|_| siguo_layouts::fill(&Draft::default(), style, &mut rng).unwrap()).collect();
        assert_eq!(layouts.len(), 100);
        for &layout in &layouts {
            assert!(style.forms().any(|form| Grid(layout).has_form(form)), "{style}:\n{layout}");
        }
        for form in style.forms() {
            assert!(layouts.iter().filter(|&&layout| Grid(layout).has_form(form)).count() >= 15, "{form}");
        }
    }
}

#[test]
fn any_part_of_any_legal_layout_is_kept_and_completed() {
    let mut rng = Rng::with_seed(2);
    for style in Style::ALL.into_iter().cycle().take(300) {
        let pinned = part_of(Layout::random(&mut rng), &mut rng);
        let layout = siguo_layouts::fill(&pinned, style, &mut rng).unwrap_or_else(|| panic!("{pinned:?}"));
        assert!(pinned.pieces().all(|(cell, rank)| layout.at(cell) == Some(rank)), "{pinned:?}");
    }
}

#[test]
fn the_style_grows_round_the_pinned_pieces() {
    let mut rng = Rng::with_seed(3);
    for (rows, form) in [
        ("..... ..... ..... ..... ..... ...旗.", Form::Fortress),
        ("....司 ..... ..... ..... ..... .旗...", Form::Blitz),
        ("..... 军.... ..... ..... ..... .....", Form::Attack),
        ("师.... 炸.... ..... ..... ..... .....", Form::BombsBehind),
        ("..... ..... ..... ..... .军... .旗...", Form::FalseMine),
    ] {
        for _ in 0..10 {
            let layout = siguo_layouts::fill(&draft(rows), form.style(), &mut rng).unwrap();
            assert!(Grid(layout).has_form(form), "{form}:\n{layout}");
        }
    }
}

#[test]
fn a_draft_with_no_legal_completion_gives_none() {
    for rows in [
        "炸.... ..... ..... ..... ..... .....",
        "司司... ..... ..... ..... ..... .....",
        "..... .排... ..... ..... ..... .....",
        "..... ..... ..... ..... ..... .排.排.",
        "..... ..... ..... ..... 连连连营营 排.排..",
        "..... 司.军.师 师旅.旅团 团.营.营 连连连排排 雷旗雷雷.",
    ] {
        for style in Style::ALL {
            assert_eq!(siguo_layouts::fill(&draft(rows), style, &mut Rng::with_seed(4)), None, "{rows}");
        }
    }
}

#[test]
fn a_seed_always_deploys_the_same_layout() {
    let expected = draft("军团营连司 炸○炸○兵 兵师○连师 旅○排○排 兵雷排雷旅 营连雷旗团");
    assert_eq!(Some(siguo_layouts::deploy(&mut Rng::with_seed(1))), expected.finished());
}
