//! What makes a position a test of each theme, and its right answers.

use std::cell::Cell;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use siguo_ai::{
    Budget,
    knowledge::{Beliefs, Observer},
    models::BUILT_IN,
    proof,
    proof::after,
    raid::Raid,
    search::{ScoredMove, Search},
};
use siguo_rules::{GameState, Mode, Move, PointKind, Position, Rank, Rules, Seating, View};

/// Where a glance finds a trap, every move is searched deeply. Falling for it must cost this much score.
const GLANCE: Budget = Budget::Nodes(3_000);
const DEEP: Budget = Budget::Nodes(200_000);
const TRAPS_COST: f32 = 0.04;

/// The first five are proved, with all ranks open. The last two are searched, in four dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    EngineersRaid,
    TwoAttackers,
    MineForPartner,
    GuardOfTheMine,
    WonEnding,
    BaitByACamp,
    ChasingBomb,
}

impl Theme {
    pub const WANTED: [(Self, usize); 7] = [
        (Self::EngineersRaid, 30),
        (Self::TwoAttackers, 30),
        (Self::MineForPartner, 25),
        (Self::GuardOfTheMine, 35),
        (Self::WonEnding, 30),
        (Self::BaitByACamp, 25),
        (Self::ChasingBomb, 25),
    ];

    pub fn suits(self, rules: &Rules) -> bool {
        match (rules.mode, rules.seating) {
            (Mode::Open, Seating::Four) => self < Self::WonEnding,
            (Mode::Open, _) => self == Self::WonEnding,
            _ => self > Self::WonEnding,
        }
    }

    /// `None` if the position is no test of it.
    pub fn answers(self, position: &Position, view: &View) -> Option<Vec<Move>> {
        let (seat, moves) = (position.turn_state().turn, position.legal_moves());
        let those = |is_right: &dyn Fn(Move) -> bool| {
            let answers: Vec<Move> = moves.iter().copied().filter(|&step| is_right(step)).collect();
            (1..=moves.len() / 4).contains(&answers.len()).then_some(answers)
        };
        let (raids, effort) = (|victims| Raid::all_on(position, victims), &Cell::new(usize::MAX));
        let is_on = |step: &Move, from, to| {
            (position.rank_at(step.from), position.rank_at(step.to)) == (Some(from), Some(to))
        };
        if moves.iter().any(|step| position.rank_at(step.to) == Some(Rank::Flag)) {
            return None;
        }
        match self {
            Self::EngineersRaid | Self::TwoAttackers | Self::MineForPartner => {
                raids(position.rules().enemies(seat)).find_map(|raid| {
                    let raiders = raid.raiders(position);
                    let digs = moves
                        .iter()
                        .any(|step| raid.doors.contains(step.to) && is_on(step, Rank::Engineer, Rank::Mine));
                    let has_partner = !(raiders & position.occupancy()[seat.opposite()]).is_empty();
                    let theme = match raiders.len() {
                        _ if digs && has_partner => Self::MineForPartner,
                        _ if digs => Self::EngineersRaid,
                        2.. => Self::TwoAttackers,
                        _ => return None,
                    };
                    let mut waiting = *position;
                    waiting.pass();
                    let is_urgent = theme == self
                        && raid.succeeds(position, 7, effort)
                        && !raid.succeeds(&waiting, 6, effort);
                    is_urgent
                        .then(|| those(&|step| raid.succeeds(&after(position, step), 6, effort)))
                        .flatten()
                })
            }
            Self::GuardOfTheMine => raids(position.rules().side(seat)).find_map(|raid| {
                let is_mined = raid.doors.iter().any(|at| position.rank_at(at) == Some(Rank::Mine));
                let is_near =
                    raid.raiders(position).iter().any(|at| position.rank_at(at) == Some(Rank::Engineer));
                let falls = |step| raid.succeeds(&after(position, step), 7, effort);
                let is_at_stake = is_mined
                    && is_near
                    && moves.iter().rev().take(3).filter(|&&step| falls(step)).count() >= 2;
                is_at_stake.then(|| those(&|step| !falls(step))).flatten()
            }),
            Self::WonEnding => {
                let is_ripe = position.occupancy().all().len() <= 20
                    && raids(position.rules().enemies(seat)).next().is_some();
                let is_won = is_ripe
                    && !proof::wins_within(position, seat, 2)
                    && proof::wins_within(position, seat, 3);
                is_won.then(|| those(&|step| proof::is_winning(position, step, 3))).flatten()
            }
            Self::BaitByACamp | Self::ChasingBomb => {
                let bite = *moves.iter().find(|step| self.is_trap(position, view, **step))?;
                let answers = |candidates, budget| {
                    Some(sound_moves(view, bite, candidates, budget)).filter(|sound| !sound.contains(&bite))
                };
                answers(2, GLANCE).and_then(|_| answers(usize::MAX, DEEP))
            }
        }
    }

    /// A commander or a general would meet a bomb that has just moved up, at once or after taking the bait.
    fn is_trap(self, position: &Position, view: &View, step: Move) -> bool {
        let (Some(attacker), Some(target)) = (position.rank_at(step.from), position.rank_at(step.to)) else {
            return false;
        };
        let mut recent = view.moves().iter().rev().take(3);
        let is_bomb = |at| {
            position.piece_at(at).is_some_and(|(id, rank)| {
                rank == Rank::Bomb && id.seat() != view.turn_state().turn.opposite()
            })
        };
        attacker <= Rank::General
            && match self {
                Self::ChasingBomb => target == Rank::Bomb && recent.any(|played| played.step.to == step.to),
                _ => {
                    let is_beside = |at| position.board().neighbours(step.to).contains(at);
                    (Rank::Colonel..=Rank::Engineer).contains(&target)
                        && recent
                            .map(|played| played.step.to)
                            .any(|at| at.kind() == PointKind::Camp && is_beside(at) && is_bomb(at))
                }
            }
    }
}

/// Of the policy's first `candidates` and the `bite`, those that cost less than a trap does.
fn sound_moves(view: &View, bite: Move, candidates: usize, budget: Budget) -> Vec<Move> {
    let (seat, observer) = (view.turn_state().turn, &Observer::of(view));
    let search =
        Search { view, seat, observer, beliefs: &Beliefs::observed(view, observer), models: &BUILT_IN };
    let mut candidates = search.candidates(candidates);
    if candidates.iter().all(|candidate| candidate.step != bite) {
        candidates.push(ScoredMove {
            step: bite,
            share: candidates.last().map_or(1.0, |last| last.share),
            score: 0.5,
        });
    }
    let weighed = search.weigh(candidates, budget, &mut Rng::with_seed(1));
    let best = weighed.iter().map(|scored| scored.score).fold(0.0, f32::max);
    weighed.iter().filter(|scored| scored.score >= best - TRAPS_COST).map(|scored| scored.step).collect()
}
