//! The best moves in a position, for an analysis board. The opinion is given again and again as the search goes on.

use fastrand::Rng;
use siguo_rules::{GameState, Position, View};

use crate::{
    Budget, flip,
    flip::search::Effort,
    knowledge::{Beliefs, Memory, Observer},
    models::BUILT_IN,
    search::{Allowance, ScoredMove, Search, Tree, World},
};

const ROUND: Budget = Budget::Nodes(2000);
const ROUNDS: usize = 40;
const SHOWN: usize = 3;
/// After these first rounds, only so many moves get more worlds.
const WIDE_ROUNDS: usize = 6;
const FINALISTS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opinion {
    /// For the seat to move, the best first.
    pub moves: Vec<ScoredMove>,
    /// How much of the search is done, from 0 to 1.
    pub done: f32,
}

/// `view` is that of the seat to move, or one that knows every rank; then so do all seats in the search.
/// `go_on` hears each opinion, and may call it off.
pub fn think(view: &View, go_on: impl Fn(&Opinion) -> bool) -> Opinion {
    let mut opinion = Opinion::default();
    let mut tell = |round: usize, moves: &[ScoredMove]| {
        let moves = moves.iter().copied().take(SHOWN).collect();
        opinion = Opinion { moves, done: (round + 1) as f32 / ROUNDS as f32 };
        go_on(&opinion)
    };
    match Position::of_open_view(view) {
        _ if view.is_over() => {}
        _ if view.flip().is_some() => {
            // Each search starts afresh, with more nodes than the one before.
            for rounds in [1, 2, 4, 8, 16, ROUNDS] {
                let effort = Effort { lines: SHOWN, ..Effort::of(Budget::Nodes(rounds as u32 * 1000)) };
                let mut search = flip::search::Search::new(&flip::evaluation::WEIGHTS, effort);
                if !tell(rounds - 1, &search.rank(view, view.turn_state().turn, &mut Rng::with_seed(0))) {
                    break;
                }
            }
        }
        Some(position) => {
            let world = World::open(position, Memory::of(view));
            let mut tree = Tree::new(&world, &BUILT_IN, &|_| 0.0);
            (0..ROUNDS).all(|round| tell(round, &tree.grow(&world, &BUILT_IN, Allowance::new(ROUND))));
        }
        None => in_sampled_worlds(view, tell),
    }
    opinion
}

fn in_sampled_worlds(view: &View, mut tell: impl FnMut(usize, &[ScoredMove]) -> bool) {
    let (observer, mut rng) = (&Observer::of(view), Rng::with_seed(0));
    let (seat, beliefs) = (view.turn_state().turn, &Beliefs::observed(view, observer));
    let search = Search { view, seat, observer, beliefs, models: &BUILT_IN };
    let mut moves = search.candidates(FINALISTS);
    (0..ROUNDS).all(|round| {
        let fresh = search.weigh(moves.clone(), ROUND, &mut rng);
        for mean in &mut moves {
            let score =
                fresh.iter().find(|scored| scored.step == mean.step).map_or(0.5, |scored| scored.score);
            mean.score += (score - mean.score) / (round + 1) as f32;
        }
        moves.sort_by(|a, b| b.score.total_cmp(&a.score));
        if round + 1 == WIDE_ROUNDS {
            moves.truncate(FINALISTS);
        }
        tell(round, &moves)
    });
}
