//! A mistake as an exercise: which moves meet its point, and what follows one that does not.

use fastrand::Rng;
use siguo_ai::analysis::Outlook;
use siguo_rules::{GameState, Move};

use super::{Coach, case::Case, fault};
use crate::{
    Timeline,
    study::{Fault, Finding},
};

/// Every legal move is tried in so many worlds, and those that meet the point in more.
const FIRST_WORLDS: usize = 12;
const SECOND_WORLDS: usize = 64;
/// A position is no exercise unless fewer than this share of its quiet moves solve it.
const MOST_QUIET_ANSWERS: f32 = 0.1;
/// If this share of them meets the point at the first look, there is no use in a second.
const HOPELESS: f32 = 0.4;
const REFUTATION_LINES: usize = 24;

/// Empty if almost any move would do.
pub fn answers(case: &Case, fault: Fault, better: &Outlook, made: &Outlook, rng: &mut Rng) -> Vec<Move> {
    let view = case.search.view;
    let Some(victim) = view.piece_at(fault.victim()).map(|piece| piece.id) else { return Vec::new() };
    let legal = case.legal_moves();
    let is_quiet = |step: &Move| view.piece_at(step.to).is_none();
    let quiet_share = |moves: &[Move]| {
        moves.iter().copied().filter(is_quiet).count() as f32
            / legal.iter().copied().filter(is_quiet).count().max(1) as f32
    };
    let (good, bad) = (better.risk(victim), made.risk(victim));
    let meets_point =
        |outlook: &Outlook| (outlook.risk(victim) - good).abs() <= (outlook.risk(victim) - bad).abs();
    let is_rival = |outlook: &&Outlook| outlook.step != made.step && outlook.step != better.step;
    let first = case.expect(&legal, FIRST_WORLDS, rng);
    let hopeful =
        first.iter().filter(is_rival).filter(|outlook| meets_point(outlook) || !is_quiet(&outlook.step));
    let hopeful = Vec::from_iter([better.step].into_iter().chain(hopeful.map(|outlook| outlook.step)));
    if quiet_share(&hopeful) >= HOPELESS {
        return Vec::new();
    }
    let second = case.expect(&hopeful, SECOND_WORLDS, rng);
    let cost = better.score() - made.score();
    let passes = |outlook: &&Outlook| {
        let (lag, error) = second[0].lead_over(outlook);
        // Another attack that is just as good is not turned down for missing the point.
        if meets_point(outlook) { lag <= cost / 2.0 + error } else { lag <= 0.0 && !is_quiet(&outlook.step) }
    };
    let others = second.iter().filter(is_rival).filter(passes).map(|outlook| outlook.step);
    let answers = Vec::from_iter([better.step].into_iter().chain(others));
    if quiet_share(&answers) < MOST_QUIET_ANSWERS { answers } else { Vec::new() }
}

/// What follows a wrong answer under the real ranks, beginning with that move. If a piece of the seat's side usually
/// falls for less, the line ends with that.
pub fn refutation(timeline: &Timeline, finding: &Finding, tried: Move) -> Vec<Move> {
    let line = Coach::default().think(timeline, finding.step, |case, rng| {
        let view = case.search.view;
        let outlook = case.play_out(&[tried], REFUTATION_LINES, rng).remove(0);
        let own =
            view.rules().side(case.seat()).iter().flat_map(|seat| view.army(seat)).map(|piece| piece.id);
        let at_stake =
            finding.doubt().and_then(|doubt| view.piece_at(doubt.fault?.own)).map(|piece| piece.id);
        let doomed =
            own.filter(|&id| outlook.risk(id) >= 0.5 || Some(id) == at_stake && outlook.risk(id) >= 0.25);
        let falls = doomed.max_by(|&a, &b| outlook.loss(a).total_cmp(&outlook.loss(b))).into_iter().flat_map(
            |victim| {
                outlook
                    .lines
                    .iter()
                    .filter_map(move |line| Some(line.moves[..=line.fall_of(victim)?.0.in_move].to_vec()))
            },
        );
        falls.min_by_key(Vec::len).unwrap_or_else(|| fault::typical(outlook.lines.iter()))
    });
    line.unwrap_or_default()
}
