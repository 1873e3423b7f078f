//! How a layout does against random legal ones.

use rayon::prelude::*;
use siguo_arena::{ArenaGame, Match, Tally};
use siguo_rules::{Layout, Viewer};

/// Both partners have the layout, and each opponent a new random one in each game.
pub fn against_random(layout: Layout, games: u32, seed: u64) -> Tally {
    let contest = Match::of_layouts(games, seed);
    let play = |deal| {
        let ArenaGame { table, side, .. } =
            contest.game_with(Match::separate_deal(deal), |seat, side, rng| {
                if side.contains(seat) { layout } else { Layout::random(rng) }
            });
        Tally::of(&table.view(Viewer::Spectator), side)
    };
    (0..games).into_par_iter().map(play).sum()
}
