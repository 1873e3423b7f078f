//! Judges a seat's moves by what it knew.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_ai::analysis::Outlook;
use siguo_rules::{Move, PieceId, Seat};

use super::{case::Case, exercise, fault, losses};
use crate::{
    Timeline,
    study::{Doubt, Finding, Judgement},
};

/// The policy's favourites that are weighed against the move that was made, at least.
const RIVALS: usize = 4;
/// For each look: its worlds, the rivals that go on, and the lead that the best of them needs for that.
const LOOKS: [(usize, usize, f32); 2] = [(24, 3, 0.012), (64, 2, 0.02)];
/// Then they meet the move in this many fresh worlds, so that the luck that picked them accuses nobody.
pub(super) const VERDICT_WORLDS: usize = 200;
/// A mistake costs at least this much, or much more if there is no telling why.
const LEAST_COST: f32 = 0.035;
const LEAST_UNEXPLAINED_COST: f32 = 0.1;
/// Its cost is at least so many standard errors.
pub(super) const ERRORS: f32 = 2.0;
/// Judged side by side, which keeps the cores busier than one search does.
const MOVES_AT_ONCE: usize = 6;

#[derive(Clone, Copy)]
pub struct Coach {
    pub seed: u64,
    /// Multiplies every budget.
    pub effort: usize,
}

impl Default for Coach {
    fn default() -> Self {
        Self { seed: 0, effort: 1 }
    }
}

impl Coach {
    /// `go_on` hears the findings so far and how many of the seat's moves are done, of how many. It may call it off.
    pub fn review(
        self,
        timeline: &Timeline,
        seat: Seat,
        go_on: impl Fn(&[Finding], usize, usize) -> bool,
    ) -> Option<Vec<Finding>> {
        let is_own = |&step: &usize| timeline.move_after(step).is_some_and(|(mover, _)| mover == seat);
        let steps = Vec::from_iter((0..timeline.last_step()).filter(is_own));
        let mut findings = Vec::new();
        for (steps_now, done) in steps.chunks(MOVES_AT_ONCE).zip((0..).step_by(MOVES_AT_ONCE)) {
            go_on(&findings, done, steps.len()).then_some(())?;
            let finding = |&step| {
                Some(Finding { seat, step, judgement: Judgement::Doubt(self.judge(timeline, step)?) })
            };
            findings.par_extend(steps_now.par_iter().filter_map(finding));
        }
        losses::explain_all(self, timeline, seat, &steps, &mut findings);
        findings.sort_by_key(|finding| finding.step);
        Some(findings)
    }

    /// Of the move that follows a step, if it is a mistake.
    pub fn judge(self, timeline: &Timeline, step: usize) -> Option<Doubt> {
        self.think(timeline, step, |case, rng| {
            let moves = Vec::from_iter([case.made].into_iter().chain(rivals(case, rng)?));
            let mut outlooks = case.expect(&moves, VERDICT_WORLDS, rng);
            let made = outlooks.remove(0);
            outlooks.sort_by(|a, b| b.score().total_cmp(&a.score()));
            outlooks.retain(|better| {
                let (cost, error) = better.lead_over(&made);
                cost >= LEAST_COST.max(ERRORS * error)
            });
            let explained = outlooks.iter().find_map(|better| explained(case, better, &made, |_| true, rng));
            explained.or_else(|| {
                let better =
                    outlooks.first().filter(|best| best.score() - made.score() >= LEAST_UNEXPLAINED_COST)?;
                Some(fault::unexplained(case, better, &made, rng))
            })
        })?
    }

    /// Each step has luck of its own, so its verdict does not depend on the others.
    pub(super) fn think<T>(
        self,
        timeline: &Timeline,
        step: usize,
        think: impl FnOnce(&Case, &mut Rng) -> T,
    ) -> Option<T> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ step as u64).fork();
        Case::with(timeline, step, self.effort, |case| think(case, &mut rng))
    }
}

/// A mistake with its fault, about a piece that `matters`, and as an exercise if it makes one.
pub(super) fn explained(
    case: &Case,
    better: &Outlook,
    made: &Outlook,
    matters: impl Fn(PieceId) -> bool,
    rng: &mut Rng,
) -> Option<Doubt> {
    let doubt = fault::find(case, better, made, matters, rng)?;
    Some(Doubt { answers: exercise::answers(case, doubt.fault?, better, made, rng), ..doubt })
}

/// Moves that look better than the one made, at every look.
fn rivals(case: &Case, rng: &mut Rng) -> Option<Vec<Move>> {
    let candidates = case.search.candidates(RIVALS).into_iter().map(|candidate| candidate.step);
    let mut rivals = Vec::from_iter(candidates.filter(|&step| step != case.made));
    for (worlds, kept, least_lead) in LOOKS {
        let mut outlooks = case.expect(&[&[case.made][..], &rivals].concat(), worlds, rng);
        let made = outlooks.remove(0);
        outlooks.sort_by(|a, b| b.score().total_cmp(&a.score()));
        (outlooks.first()?.score() - made.score() >= least_lead).then_some(())?;
        rivals = outlooks.iter().take(kept).map(|outlook| outlook.step).collect();
    }
    Some(rivals)
}
