//! The campaign's tables and stars.

use siguo_ai::Personality;
use siguo_career::{
    Feat,
    campaign::{STAGES, Stage},
};
use siguo_language::{Describe, Language};
use siguo_rules::{Layout, PointKind, Rank};

use super::*;

const WIN: [&str; 2] = ["west surrender", "east surrender"];

fn is_benched(layout: Layout) -> bool {
    layout.pieces().any(|(cell, rank)| rank == Rank::Commander && cell.kind() == PointKind::Headquarters)
}

#[test]
fn stars_take_a_win_without_help_and_outlast_a_loss() {
    let (_folder, store) = home();
    let begin = |number| begin_at(&store, Stage::of(number).unwrap().table());
    begin(3).ask(Request::Hinted);
    assert_eq!(finish_with(&store, &WIN).stars(3), [false; 3]);
    drop(begin(3));
    assert_eq!(finish_with(&store, &WIN).stars(3), [true, true, false], "both stand, but no flag was taken");
    drop(begin(3));
    let profile = finish_with(&store, &["south surrender", "north surrender"]);
    assert_eq!((profile.stars(3), profile.stars(1)), ([true, true, false], [false; 3]));
    assert!(profile.feats().into_iter().eq([Feat::Victory]), "recruits earn stars, but no other achievement");
}

#[test]
fn one_table_benches_the_commander_of_any_layout() {
    let mut rng = fastrand::Rng::with_seed(1);
    let layouts: Vec<Layout> = (0..500).map(|_| Layout::random(&mut rng)).collect();
    let benches =
        |number: &u8| layouts.iter().all(|&layout| is_benched(Stage::of(*number).unwrap().allowed(layout)));
    assert_eq!((1..=12).filter(benches).count(), 1);
}

#[test]
fn every_table_character_and_feat_has_its_texts() {
    for language in Language::ALL {
        let stages = STAGES.iter().flat_map(|stage| ["name", "about"].map(|part| stage.text(part, language)));
        let parts = ["name", "seal", "about", "start", "flag", "commander", "out"];
        let lines =
            Personality::characters().flat_map(|one| parts.map(|part| one.text(part, language).unwrap()));
        let feats = Feat::ALL.into_iter().flat_map(|feat| [feat.describe(language), feat.about(language)]);
        let is_key = |text: &String| {
            text.contains('-') && text.chars().all(|sign| sign.is_ascii_lowercase() || "-_".contains(sign))
        };
        assert_eq!(stages.chain(lines).chain(feats).find(is_key), None);
    }
}
