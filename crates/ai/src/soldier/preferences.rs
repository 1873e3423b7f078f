//! Small preferences between moves that start no fight.

use siguo_rules::{GameState, Mode, Move, Played, Point, PointKind, Rank, movement};

use super::assessment::Assessment;

/// How many of its own moves the soldier remembers, and what it costs to go back on one.
const MEMORY: usize = 12;
const RETURNING: f32 = 8.0;
const UNDOING: f32 = 25.0;
const TAKING_A_CAMP: f32 = 1.5;
const CROWDING_THE_PARTNER: f32 = 3.0;
/// An engineer that turns a corner, or a piece that stirs in the last rows, tells what it is not.
const TELLING: f32 = 3.0;

pub fn preferences(assessment: &Assessment, recent: &[Played], step: Move, rank: Rank) -> f32 {
    let (view, seat) = (assessment.view, assessment.seat);
    let Some(piece) = view.piece_at(step.from) else { return 0.0 };
    let goes_back = |played: &Played| played.piece == piece.id && played.step.from == step.to;
    let returns = recent.iter().filter(|played| goes_back(played)).count();
    let undoes = recent.first().is_some_and(goes_back);

    let in_camp = |at: Point| f32::from(at.kind() == PointKind::Camp);
    let with_partner = |at: Point| {
        let home = at.home().map(|(home, _)| home).filter(|&home| view.standing().contains(home));
        f32::from(home.is_some() && home == view.rules().partner(seat))
    };
    let turns = rank == Rank::Engineer
        && !movement::reach(assessment.board, &assessment.occupied, step.from, false).contains(step.to);
    let stirs = step.from == piece.id.start() && piece.id.cell().row() >= 4;
    let tells = view.rules().mode != Mode::Open && (turns || stirs);

    TAKING_A_CAMP * (in_camp(step.to) - in_camp(step.from))
        - CROWDING_THE_PARTNER * (with_partner(step.to) - with_partner(step.from))
        - TELLING * f32::from(tells)
        - RETURNING * returns as f32
        - UNDOING * f32::from(undoes)
}

/// The seat's latest moves, newest first.
pub fn recent_moves(assessment: &Assessment) -> Vec<Played> {
    let own = assessment.view.moves().iter().rev().filter(|played| played.piece.seat() == assessment.seat);
    own.take(MEMORY).copied().collect()
}
