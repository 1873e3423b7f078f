//! Random games that are the same on every run.

use fastrand::Rng;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use siguo_rules::{BoardKind, GameState, Layout, Mode, Move, Position, RuleSet, Rules, Seat, Seating, Setup};

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let tables = &[
        (BoardKind::Cross, Seating::Four),
        (BoardKind::Cross, Seating::Four),
        (BoardKind::Cross, Seating::SouthNorth),
        (BoardKind::Cross, Seating::WestEast),
        (BoardKind::Classic, Seating::SouthNorth),
    ];
    (select(&RuleSet::OF_THE_HALLS), select(tables), select(&Mode::DEPLOYED))
        .prop_map(|(set, (board, seating), mode)| Rules { board, seating, mode, ..Rules::of(set) })
}

/// South moves first, or west where south does not play.
pub fn deal(rules: Rules, seed: u64) -> Setup {
    let mut rng = Rng::with_seed(seed);
    let first: Seat = rules.seats().iter().next().unwrap();
    Setup::new(rules, first, |_| Layout::random(&mut rng))
}

/// Attacks one time in three that it can, so that games get somewhere.
pub fn lively_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let moves = position.legal_moves();
    let attacks: Vec<Move> =
        moves.iter().copied().filter(|step| position.rank_at(step.to).is_some()).collect();
    if !attacks.is_empty() && rng.u8(..3) == 0 { rng.choice(attacks) } else { rng.choice(moves) }
}

/// The moves of a whole game, and where it ends.
pub fn playout(setup: &Setup, seed: u64) -> (Vec<Move>, Position) {
    let (mut position, mut rng, mut moves) = (Position::start(setup), Rng::with_seed(seed), Vec::new());
    while !position.is_over() {
        let step = lively_move(&position, &mut rng).expect("a seat without a move is skipped");
        position.play(step);
        moves.push(step);
    }
    (moves, position)
}

/// Each mode for four, then both modes for two on each board, with the rule sets taking turns.
pub fn tables() -> Vec<Rules> {
    let four = Mode::DEPLOYED.map(|mode| (BoardKind::Cross, Seating::Four, mode));
    let duels =
        BoardKind::ALL.map(|board| [Mode::Dark, Mode::Open].map(|mode| (board, Seating::SouthNorth, mode)));
    let kinds =
        four.into_iter().chain(duels.into_iter().flatten()).zip(RuleSet::OF_THE_HALLS.into_iter().cycle());
    kinds.map(|((board, seating, mode), set)| Rules { board, seating, mode, ..Rules::of(set) }).collect()
}
