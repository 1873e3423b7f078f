//! Judges a seat's moves by what it knew, and tells a mistake from bad luck.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_ai::{
    Budget, analysis,
    analysis::{Comparison, Pair, Reason},
    evaluation::{Exchange, WORTH},
    knowledge::{Beliefs, Observer},
    models::BUILT_IN,
    search::Search,
};
use siguo_rules::{Diagram, GameState, Move, Outcome, PieceId, Rank, Seat, View};

use crate::{
    Perspective, Timeline,
    study::{Doubt, Finding, Judgement, Play},
};

/// For each look: the moves that it weighs besides the one made, its nodes, and the cost that sends a move on.
const LOOKS: [(usize, u32, f32); 2] = [(usize::MAX, 1200, 0.015), (3, 2000, 0.025)];
/// Then the best of them and the one made meet in this many fresh worlds, so that the luck that picked it accuses nobody.
const PAIRS: usize = 128;
/// Judged side by side, which keeps the cores busier than one search does.
const MOVES_AT_ONCE: usize = 6;
/// A move is doubtful if it costs this much even after so many standard errors are taken off.
const LEAST_COST: f32 = 0.03;
const ERRORS: f32 = 1.5;
/// The lines that are played out under the true ranks, to find one to show.
const TRUE_PAIRS: usize = 24;
/// An attack was unlucky if its piece had at most this chance of falling.
const BAD_LUCK: f32 = 0.34;

#[derive(Clone, Copy)]
pub struct Coach {
    pub seed: u64,
    /// Multiplies every budget.
    pub effort: u32,
}

impl Default for Coach {
    fn default() -> Self {
        Self { seed: 0, effort: 1 }
    }
}

/// One move, and the ranks that its seat did not know.
struct Case<'a> {
    search: Search<'a>,
    made: Move,
    truth: &'a [Rank; PieceId::COUNT],
}

impl Coach {
    /// `go_on` hears the findings so far and how many of the seat's moves are done, of how many. It may call it off.
    pub fn review(
        self,
        timeline: &Timeline,
        seat: Seat,
        go_on: impl Fn(&[Finding], usize, usize) -> bool,
    ) -> Option<Vec<Finding>> {
        let own_move = |step| Some((step, timeline.move_after(step).filter(|&(mover, _)| mover == seat)?.1));
        let moves: Vec<_> = (0..timeline.last_step()).filter_map(own_move).collect();
        let mut truth = [Rank::Flag; PieceId::COUNT];
        for piece in timeline.view(0, Perspective::FaceUp).pieces() {
            truth[piece.id.index()] = piece.rank.expect("the view is face up");
        }
        let (mut view, mut findings, mut rng) =
            (timeline.knowledge(0, seat), Vec::new(), Rng::with_seed(self.seed));
        let mut observer = Observer::of(&view);
        for (moves_now, done) in moves.chunks(MOVES_AT_ONCE).zip((0..).step_by(MOVES_AT_ONCE)) {
            go_on(&findings, done, moves.len()).then_some(())?;
            let know = |&(step, made): &(usize, Move)| {
                timeline.advance_knowledge(&mut view, step);
                observer.follow(&view);
                (step, made, view.clone(), observer.clone(), rng.fork())
            };
            let judge = |(step, made, view, observer, mut rng)| {
                let (view, observer) = (&view, &observer);
                let search = Search {
                    view,
                    seat,
                    observer,
                    beliefs: &Beliefs::observed(view, observer),
                    models: &BUILT_IN,
                };
                Some(Finding {
                    seat,
                    step,
                    judgement: self.judge(&Case { search, made, truth: &truth }, &mut rng)?,
                })
            };
            findings.par_extend(Vec::from_iter(moves_now.iter().map(know)).into_par_iter().filter_map(judge));
        }
        Some(findings)
    }

    /// Whether a move in an exercise is as good as the coach's own.
    pub fn accepts(view: &View, tried: Move, better: Move) -> bool {
        tried == better || analysis::compare(view, better, Some(tried)).gain() < LEAST_COST / 2.0
    }

    fn judge(self, case: &Case, rng: &mut Rng) -> Option<Judgement> {
        let Some(better) = self.rival(case, rng) else { return case.bad_luck() };
        let pairs = PAIRS * self.effort as usize;
        let comparison = Comparison::new(&case.search, better, Some(case.made), None, pairs, rng);
        match comparison.gain() {
            cost if cost - ERRORS * comparison.error() >= LEAST_COST => {
                case.doubt(better, &comparison, rng).map(Judgement::Doubt)
            }
            // Too near to call it either a mistake or sound.
            cost if cost >= LEAST_COST => None,
            _ => case.bad_luck(),
        }
    }

    /// A move that looks better than the one made, at every look.
    fn rival(self, Case { search, made, .. }: &Case, rng: &mut Rng) -> Option<Move> {
        let (mut weighed, mut rival) = (search.candidates_with(*made, 1), None);
        for (rivals, nodes, least_cost) in LOOKS {
            let own = weighed.remove(weighed.iter().position(|scored| scored.step == *made)?);
            weighed.truncate(rivals);
            weighed.push(own);
            weighed = search.weigh(weighed, Budget::Nodes(nodes * self.effort), rng);
            weighed.sort_by(|a, b| b.score.total_cmp(&a.score));
            let cost = weighed[0].score - weighed.iter().find(|scored| scored.step == *made)?.score;
            rival = Some((cost >= least_cost).then_some(weighed[0].step)?);
        }
        rival
    }
}

impl Case<'_> {
    fn bad_luck(&self) -> Option<Judgement> {
        let (view, Move { from, to }) = (self.search.view, self.made);
        let (rank, target) = (view.rank_at(from)?, view.piece_at(to)?.id);
        let (met, odds) = (self.truth[target.index()], self.search.beliefs.odds(target));
        let is_unlucky = WORTH[rank.index()] >= WORTH[Rank::Colonel.index()]
            && Outcome::of(rank, met).attacker_falls()
            && 1.0 - Exchange::attacking(rank, odds).wins <= BAD_LUCK;
        is_unlucky.then(|| Judgement::BadLuck { met, one_in: odds[met.index()].recip().round() as u16 })
    }

    /// The lines to show bear out the reason. They are played under the true ranks, if those allow that.
    fn doubt(&self, better: Move, comparison: &Comparison, rng: &mut Rng) -> Option<Doubt> {
        let (cost, reason) = (comparison.gain(), Reason::of(comparison));
        let typical = |comparison: &Comparison| {
            let shows_it = |pair: &&Pair| {
                pair.gain() >= cost / 2.0 && reason.is_none_or(|reason| reason.claim.support(pair) > 0.0)
            };
            let mut pairs: Vec<&Pair> = comparison.0.iter().filter(shows_it).collect();
            pairs.sort_by(|a, b| a.gain().total_cmp(&b.gain()));
            pairs.get(pairs.len() / 2).map(|&pair| pair.clone())
        };
        let real = typical(&Comparison::new(
            &self.search,
            better,
            Some(self.made),
            Some(self.truth),
            TRUE_PAIRS,
            rng,
        ));
        let (is_guess, pair) = (real.is_none(), real.or_else(|| typical(comparison))?);
        let pieces = pair.start.pieces().map(|(id, rank, at)| (id.seat(), rank, at)).collect();
        Some(Doubt {
            cost: (cost * 100.0).round() as u8,
            reason,
            better: pair.line.shortened(),
            refutation: pair.other.shortened(),
            guess: is_guess.then_some(Play::SetUp(Diagram { turn: self.search.seat, pieces })),
        })
    }
}
