//! Stars and achievements, which follow from a career's games.

use std::collections::BTreeSet;

use siguo_ai::{Level, Personality};
use siguo_rules::Mode;

use super::{
    Credit, Details, Verdict,
    campaign::{STAGES, Stage},
    feat::Feat,
};

const STREAK: usize = 5;

/// Each may have been earned in another game.
pub(super) fn stars(games: &[Credit], id: u8) -> [bool; 3] {
    let wins = games.iter().filter_map(|game| game.details.as_ref());
    let wins = wins.filter(|won| won.campaign == Some(id) && won.feats.contains(&Feat::Victory));
    let is_earned = |feat| wins.clone().any(|won| won.feats.contains(&feat));
    Stage::of(id).map_or([false; 3], |stage| stage.stars().map(is_earned))
}

/// Anything can be done against recruits.
fn is_worthy(details: &&Details) -> bool {
    details
        .enemies
        .iter()
        .flat_map(|word| word.parse())
        .all(|enemy: Personality| enemy.level >= Level::Officer)
}

pub(super) fn feats(games: &[Credit]) -> BTreeSet<Feat> {
    let all_stars: Vec<_> = STAGES.iter().map(|stage| stars(games, stage.id)).collect();
    let verdicts: Vec<_> = games
        .iter()
        .filter(|game| game.mode != Mode::Flip)
        .map(|game| game.verdict)
        .filter(|&kind| kind != Verdict::Unrated)
        .collect();
    let long_ones = [
        (Feat::Victory, verdicts.contains(&Verdict::Win)),
        (Feat::Streak, verdicts.windows(STREAK).any(|run| run == [Verdict::Win; STREAK])),
        (Feat::Campaign, all_stars.iter().all(|stars| stars[0])),
        (Feat::AllStars, all_stars.iter().all(|&stars| stars == [true; 3])),
    ];
    let in_games = games
        .iter()
        .flat_map(|game| &game.details)
        .filter(is_worthy)
        .flat_map(|details| details.feats.iter().copied());
    in_games.chain(long_ones.into_iter().filter_map(|(feat, is_done)| is_done.then_some(feat))).collect()
}
