//! The built-in layouts.

use std::{collections::HashSet, fs};

use siguo_language::{Describe, Language};
use siguo_layouts::{Form, Style, advice, library};
use siguo_rules::{Layout, Rank};

use super::{draft, real_seats, sample, traits::Grid};

#[test]
fn each_style_has_twenty_in_all_its_forms() {
    let count = |form| library::all().iter().filter(|entry| entry.form == form).count();
    assert_eq!(Form::ALL.map(count), [10, 10, 20, 20, 20, 7, 7, 6]);
    for style in Style::ALL {
        assert_eq!(library::all().iter().filter(|entry| entry.style == style).count(), 20);
    }
}

#[test]
fn names_are_distinct_and_every_text_is_whole() {
    for language in Language::ALL {
        let names: HashSet<String> = library::all().iter().map(|entry| entry.name(language)).collect();
        assert_eq!(names.len(), 100);
        let abouts = library::all().iter().map(|entry| entry.about(language));
        let styles =
            Style::ALL.into_iter().flat_map(|style| [style.describe(language), style.about(language)]);
        for text in names.into_iter().chain(abouts).chain(styles) {
            assert!(!text.contains(['-', '{', '$']) && !text.contains("  "), "{text}");
            assert!(!text.contains(" a engineer"), "{text}");
            assert_eq!(
                text.contains(|sign: char| sign.is_ascii_alphabetic()),
                language == Language::En,
                "{text}"
            );
        }
    }
}

#[test]
fn the_idea_and_the_weakness_are_true_of_the_cells() {
    for entry in library::all() {
        let (grid, about) = (Grid(entry.layout), entry.about(Language::En));
        assert!(grid.has_form(entry.form) && grid.has_weakness(entry.weakness), "{about}\n{}", entry.layout);
        let (side, name) =
            (|rank| grid.side_of(rank).unwrap(), |rank: Rank| rank.describe(Language::En).to_lowercase());
        let (flag, guard) = (side(Rank::Flag), name(grid.guard()));
        let particulars = match entry.form {
            Form::BombsBehind | Form::BombsNear => {
                format!("row {} on the {}.", grid.one(Rank::Commander).0 + 1, side(Rank::Commander))
            }
            Form::Attack => {
                format!("{} railway and the general the {}", side(Rank::Commander), side(Rank::General))
            }
            Form::Blitz => format!("mass on the {}", side(Rank::Commander)),
            Form::Fortress => format!("flag on the {flag}, and the {} watches", name(grid.strongest(flag))),
            Form::FalseFlag => format!("flag is on the {flag}, behind a {guard}."),
            Form::FalseMine => {
                format!("flag on the {flag} has a mine on each side, and in front a {guard} poses")
            }
            Form::EmptyFort => format!("flag on the {flag} hides behind a mere {guard}."),
        };
        assert!(
            about.contains(&particulars) && about.ends_with(&entry.weakness.describe(Language::En)),
            "{about}"
        );
    }
}

#[test]
fn any_two_differ_in_eight_cells_mirrors_included() {
    let difference =
        |a: Layout, b: Layout| (0..25).filter(|&slot| a.ranks()[slot] != b.ranks()[slot]).count();
    for (index, a) in library::all().iter().enumerate() {
        for b in &library::all()[..index] {
            assert!(difference(a.layout, b.layout).min(difference(a.layout, b.layout.mirrored())) >= 8);
        }
    }
}

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn none_is_in_the_real_games_or_the_samples() {
    let seats = real_seats();
    let mut theirs: HashSet<Layout> = seats.iter().map(|seat| seat.layout).collect();
    for file in fs::read_dir(sample("layouts/expected")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let rows: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
        theirs.extend(rows.chunks(6).map(|rows| draft(&rows.concat()).finished().unwrap()));
    }
    for entry in library::all() {
        assert!(!theirs.contains(&entry.layout) && !theirs.contains(&entry.layout.mirrored()));
    }
}

#[test]
fn none_draws_a_warning() {
    let warned = library::all().iter().filter(|entry| advice::burden(entry.layout) > 0);
    assert_eq!(Vec::from_iter(warned.map(|entry| advice::of(&entry.layout.into()))), [[]; 0]);
}

#[test]
fn each_has_a_lab_score() {
    assert!(library::all().iter().all(|entry| entry.lab.is_some()));
}
