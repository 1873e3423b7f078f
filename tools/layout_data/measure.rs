//! How the library does with a player that searches.

use rayon::prelude::*;
use siguo_ai::Level;
use siguo_arena::{ArenaGame, Contender, Match, Tally};
use siguo_layouts::library;
use siguo_rules::{Layout, Rules, Viewer};

/// Four `general`s. Two partners have layouts of the library, and their enemies real ones.
pub fn with_search(real: &[Layout], games: u32, seed: u64) -> Tally {
    let general = Contender::Own(Level::General.plain());
    let contest = Match::new(general.clone(), general, Rules::default(), games, seed);
    let play = |deal| {
        let ArenaGame { table, side, .. } =
            contest.game_with(Match::separate_deal(deal), |seat, side, rng| {
                if side.contains(seat) {
                    library::all()[rng.usize(..library::all().len())].layout
                } else {
                    real[rng.usize(..real.len())]
                }
            });
        Tally::of(&table.view(Viewer::Spectator), side)
    };
    (0..games).into_par_iter().map(play).sum()
}
