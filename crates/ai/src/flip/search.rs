//! Alpha-beta search with a chance node for each flip at the root.
//!
//! Deeper in the tree a flip counts as a turn let go, since every tile on every point would leave no depth at all.

use std::time::{Duration, Instant};

use arrayvec::ArrayVec;
use fastrand::Rng;
use siguo_rules::{
    GameState, Move, Point, Rank, Seat, View,
    flip::{Colour, Position},
};

use super::evaluation::{self, Terms, gain};
use crate::{
    Budget, net,
    search::{ScoredMove, parameters::*},
};

/// Beyond any evaluation. A win that is further off is worth a little less.
const WIN: f32 = 40.0;
const A_PLY: f32 = 0.1;
const DEEPEST: u8 = 24;

/// How hard a search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: u8,
    pub positions: usize,
    pub time: Option<Duration>,
    /// It looks at this many flips, chosen at random.
    pub flips: usize,
    /// Up to this much is added to each move's logit by chance.
    pub noise: f32,
    /// This many of the best moves get true scores, and not only bounds.
    pub lines: usize,
}

impl Effort {
    pub const UNLIMITED: Self =
        Self { depth: DEEPEST, positions: usize::MAX, time: None, flips: usize::MAX, noise: 0.002, lines: 1 };

    pub fn of(budget: Budget) -> Self {
        let (nodes, time) = match budget {
            Budget::Full => (NODES_A_CORE, Some(MOST_TIME)),
            Budget::Nodes(nodes) => (nodes as usize, None),
            Budget::Millis(millis) => (usize::MAX, Some(Duration::from_millis(millis.into()))),
        };
        Self { positions: nodes.saturating_mul(FLIP_POSITIONS_A_NODE), time, ..Self::UNLIMITED }
    }
}

/// Counts positions, and says when the effort is spent.
pub struct Meter {
    left: usize,
    deadline: Option<Instant>,
}

impl Meter {
    pub fn new(effort: Effort) -> Self {
        Self { left: effort.positions, deadline: effort.time.map(|time| Instant::now() + time) }
    }

    pub fn count(&mut self) {
        self.left = self.left.saturating_sub(1);
        if self.left.is_multiple_of(256) && self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.left = 0;
        }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }
}

#[derive(Clone, Copy)]
struct Node {
    position: Position,
    to_move: Colour,
    quiet_moves: u32,
    ply: u8,
}

impl Node {
    /// `None` is a turn let go.
    fn after(&self, step: Option<Move>) -> Self {
        let mut next = Self { to_move: self.to_move.other(), ply: self.ply + 1, ..*self };
        if let Some(step) = step {
            next.quiet_moves =
                if self.position.occupied().contains(step.to) { 0 } else { self.quiet_moves + 1 };
            next.position.play(step);
        }
        next
    }

    fn loss(&self) -> f32 {
        A_PLY * f32::from(self.ply) - WIN
    }
}

/// What an earlier visit has found. The value lies between the bounds.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    depth: u8,
    bounds: [f32; 2],
    best: Option<Move>,
}

struct Candidate {
    step: Move,
    luck: f32,
    logit: f32,
}

pub struct Search<'a> {
    weights: &'a Terms,
    effort: Effort,
    meter: Meter,
    quiet_limit: u32,
    table: Vec<Entry>,
    /// How often a quiet move to each point has refuted another.
    history: [[u32; Point::COUNT]; 2],
}

impl<'a> Search<'a> {
    pub fn new(weights: &'a Terms, effort: Effort) -> Self {
        let history = [[0; Point::COUNT]; 2];
        Self { weights, effort, meter: Meter::new(effort), quiet_limit: u32::MAX, table: Vec::new(), history }
    }

    /// The logit of the seat to move, once all captures that pay have been made.
    pub fn settled(&mut self, view: &View) -> f32 {
        let node = view.flip().and_then(|game| Self::node(game.position, view.turn_state().turn, 0));
        node.map_or(0.0, |node| self.captures(&node, -WIN, WIN))
    }

    fn node(position: Position, seat: Seat, quiet_moves: u32) -> Option<Node> {
        Some(Node { position, to_move: position.colour_of(seat)?, quiet_moves, ply: 0 })
    }

    /// The moves that it has looked at, the best first.
    pub fn rank(&mut self, view: &View, seat: Seat, rng: &mut Rng) -> Vec<ScoredMove> {
        let Some(game) = view.flip() else { return Vec::new() };
        self.quiet_limit = view.rules().quiet_draw.map_or(u32::MAX, u32::from);
        let mut moves = game.legal_moves(seat);
        rng.shuffle(&mut moves);
        let candidate = |step| Candidate { step, luck: self.effort.noise * rng.f32(), logit: 0.0 };
        let mut candidates = Vec::from_iter(moves.into_iter().map(candidate));
        for depth in 1..=self.effort.depth {
            let mut flips = 0;
            let most_flips =
                self.effort.flips.min(FLIPS_KEPT[usize::from(depth - 1).min(FLIPS_KEPT.len() - 1)]);
            candidates.retain(|candidate| {
                flips += usize::from(candidate.step.is_flip());
                !candidate.step.is_flip() || flips <= most_flips
            });
            self.table.resize(1 << (2 * depth + 4).min(FLIP_TABLE_BITS), Entry::default());
            let judged =
                self.judge(&mut candidates, game.position, seat, view.turn_state().quiet_moves, depth);
            // Of a round that was cut short, the moves that it got to include the best so far.
            candidates[..judged].sort_by(|a, b| (b.logit + b.luck).total_cmp(&(a.logit + a.luck)));
            let is_decided = candidates.first().is_none_or(|best| best.logit.abs() > WIN / 2.0);
            if self.meter.is_spent() || is_decided || candidates.len() == 1 {
                break;
            }
        }
        let scored =
            |Candidate { step, logit, .. }| ScoredMove { step, share: 0.0, score: net::sigmoid(logit) };
        candidates.into_iter().map(scored).collect()
    }

    /// Returns how many it has got through. At the first depth that is all.
    fn judge(
        &mut self,
        candidates: &mut [Candidate],
        position: Position,
        seat: Seat,
        quiet: u32,
        depth: u8,
    ) -> usize {
        let mut best: Vec<f32> = vec![-WIN; self.effort.lines];
        for (index, candidate) in candidates.iter_mut().enumerate() {
            let logit = match Self::node(position, seat, quiet).filter(|_| !candidate.step.is_flip()) {
                Some(node) => {
                    // Just low enough that a move which only reaches this bound stays behind.
                    let alpha = best[best.len() - 1] - candidate.luck - 0.001;
                    -self.value(&node.after(Some(candidate.step)), depth - 1, -WIN, -alpha)
                }
                None => self.flip(position, seat, candidate.step.to, depth - 1),
            };
            if self.meter.is_spent() && depth > 1 {
                return index;
            }
            candidate.logit = logit;
            best.push(logit + candidate.luck);
            best.sort_by(|a, b| b.total_cmp(a));
            best.pop();
        }
        candidates.len()
    }

    /// The logit of the mean score over all that the flip can show.
    fn flip(&mut self, position: Position, seat: Seat, at: Point, depth: u8) -> f32 {
        let mut total = 0.0;
        for (tile, count) in position.hidden_tiles() {
            let mut next = position;
            next.turn_up(seat, at, tile);
            let node = Self::node(next, seat.opposite(), 0).map(|node| Node { ply: 1, ..node });
            let logit = node.map_or(0.0, |node| -self.value(&node, depth, -WIN, WIN));
            total += f64::from(count) / (1.0 + f64::from(-logit.clamp(-WIN / 2.0, WIN / 2.0)).exp());
        }
        let score = total / position.face_down().len() as f64;
        (score / (1.0 - score)).ln() as f32
    }

    fn value(&mut self, node: &Node, depth: u8, mut alpha: f32, beta: f32) -> f32 {
        if depth == 0
            || node.position.living(node.to_move, Rank::Flag) == 0
            || node.quiet_moves >= self.quiet_limit
        {
            return self.captures(node, alpha, beta);
        }
        self.meter.count();
        let key = node.position.key(node.to_move) ^ u64::from(node.quiet_moves);
        let slot = key as usize & (self.table.len() - 1);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        match known.filter(|entry| entry.depth >= depth).map(|entry| entry.bounds) {
            _ if self.meter.is_spent() => return 0.0,
            Some([low, high]) if low >= beta || low == high => return low,
            Some([_, high]) if high <= alpha => return high,
            _ => {}
        }

        let first_alpha = alpha;
        let (mut best, mut best_step) = (node.loss(), None);
        for (index, step) in self.ordered(node, known.and_then(|entry| entry.best)).into_iter().enumerate() {
            let next = node.after(step);
            let is_late = index >= FLIP_MOVES_UNREDUCED && depth >= 3 && next.quiet_moves > 0;
            // A later move is first only asked whether it beats the best, and a late quiet one less deeply.
            let mut value = match index {
                0 => f32::INFINITY,
                _ => -self.value(&next, depth - 1 - u8::from(is_late), -alpha - 0.001, -alpha),
            };
            if value > alpha && (index == 0 || is_late || value < beta) {
                value = -self.value(&next, depth - 1, -beta, -alpha);
            }
            if value > best {
                (best, best_step) = (value, step);
            }
            alpha = alpha.max(best);
            if alpha >= beta {
                step.into_iter().for_each(|step| {
                    self.history[node.to_move.index()][step.to.index()] += u32::from(depth).pow(2)
                });
                break;
            }
        }
        let bounds = [if best > first_alpha { best } else { -WIN }, if best < beta { best } else { WIN }];
        self.table[slot] = Entry { key, depth, bounds, best: best_step };
        best
    }

    /// The move that was best before, the captures that gain most, a turn let go, and then the rest.
    fn ordered(&self, node: &Node, known: Option<Move>) -> ArrayVec<Option<Move>, 400> {
        let position = &node.position;
        let mut moves: ArrayVec<_, 400> = position.steps(node.to_move).map(Some).collect();
        if !position.face_down().is_empty() {
            moves.push(None);
        }
        let appeal = |step: &Option<Move>| match *step {
            None => 1 << 28,
            Some(_) if *step == known => u32::MAX,
            Some(step) if position.occupied().contains(step.to) => {
                (1 << 29) + ((gain(position, step) + 1.0) * 1000.0) as u32
            }
            Some(step) => self.history[node.to_move.index()][step.to.index()],
        };
        moves.sort_by_cached_key(|step| std::cmp::Reverse(appeal(step)));
        moves
    }

    /// Quiescence search: the side to move may stand, or make a capture that does not cost more than it takes.
    fn captures(&mut self, node: &Node, mut alpha: f32, beta: f32) -> f32 {
        let Node { position, to_move, quiet_moves, .. } = node;
        self.meter.count();
        if position.living(*to_move, Rank::Flag) == 0 {
            return node.loss();
        }
        if *quiet_moves >= self.quiet_limit {
            return 0.0;
        }
        if position.face_down().is_empty() && position.steps(*to_move).next().is_none() {
            return node.loss();
        }
        // A lead fades as the draw for lack of fights comes near, which makes the leader get on with it.
        let fading = 1.0 - FLIP_FADING * *quiet_moves as f32 / self.quiet_limit.min(200) as f32;
        let mut best = evaluation::logit(self.weights, position, *to_move) * fading.max(0.1);
        if best >= beta {
            return best;
        }
        let attacks = position.steps(*to_move).filter(|step| position.occupied().contains(step.to));
        let mut attacks: ArrayVec<_, 400> =
            attacks.map(|step| (step, gain(position, step))).filter(|&(_, gain)| gain > 0.0).collect();
        attacks.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (step, _) in attacks.into_iter().take(FLIP_CAPTURES_TRIED) {
            alpha = alpha.max(best);
            best = best.max(-self.captures(&node.after(Some(step)), -beta, -alpha));
            if best >= beta {
                break;
            }
        }
        best
    }
}
