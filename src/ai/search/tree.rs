//! Monte Carlo tree search by the PUCT rule, for games in which every rank is open.

use std::ops::Range;

use rayon::prelude::*;

use super::{Allowance, ScoredMove, WORTH_OF_BIAS, World};
use crate::{
    ai::{computer::Bias, models::Models, net},
    rules::{GameState, Move},
};

/// A leaf is shown to both the policy and the value, which takes as long as this many moves of a rollout.
const NODES_A_LEAF: usize = 2;
const LEAVES_A_CORE: usize = 3;
const EXPLORATION: f32 = 0.25;
/// A move that has not been tried is taken to be this much worse than its position.
const UNTRIED_COST: f32 = 0.03;
/// Above 1, the search looks at more moves than the policy would play.
const TEMPERATURE: f32 = 1.4;
/// Scores are flattened by this, so that a side that is far ahead still tells better from worse.
const FLATTENING: f32 = 0.6;
/// A result counts this much less for each move that it lies ahead, so that a win is not put off.
const DISCOUNT: f32 = 0.998;

struct Node {
    step: Option<Move>,
    prior: f32,
    /// What a bias adds to the score of a first move.
    bonus: f32,
    visits: f32,
    /// Visits of this batch, whose scores are not known yet.
    pending: f32,
    /// Of the searcher's scores, from −½ to ½.
    total: f32,
    /// 1 if the searcher's side is to move here, and −1 if not.
    sign: f32,
    children: Range<usize>,
}

struct Leaf {
    score: f32,
    sign: f32,
    children: Vec<Node>,
}

impl Node {
    fn new(step: Option<Move>, prior: f32) -> Self {
        Self { step, prior, bonus: 0.0, visits: 0.0, pending: 0.0, total: 0.0, sign: 1.0, children: 0..0 }
    }
}

pub struct Tree(Vec<Node>);

impl Tree {
    pub fn new(root: &World, models: &Models, bias: Bias) -> Self {
        let mut tree = Self(vec![Node::new(None, 1.0)]);
        tree.back_up(&[0], tree.evaluate(root, models, &[0]));
        let first_moves = &mut tree.0[1..];
        for node in first_moves.iter_mut() {
            let bias = node.step.map_or(0.0, bias);
            (node.prior, node.bonus) =
                (node.prior * (bias / TEMPERATURE).exp(), bias * WORTH_OF_BIAS * FLATTENING);
        }
        let total: f32 = first_moves.iter().map(|node| node.prior).sum();
        first_moves.iter_mut().for_each(|node| node.prior /= total);
        tree
    }

    /// Searches on, and returns the first moves, the one that it has looked at most first.
    pub fn grow(&mut self, root: &World, models: &Models, mut allowance: Allowance) -> Vec<ScoredMove> {
        while let count @ 1.. = allowance.next_batch(NODES_A_LEAF, LEAVES_A_CORE) {
            let paths: Vec<_> = (0..count).map(|_| self.descend()).collect();
            let is_new = |&(at, path): &(usize, &Vec<usize>)| !paths[..at].contains(path);
            let new: Vec<_> = paths.iter().enumerate().filter(is_new).map(|(_, path)| path).collect();
            let leaves: Vec<_> = new.par_iter().map(|path| self.evaluate(root, models, path)).collect();
            paths.iter().flatten().for_each(|&node| self.0[node].pending = 0.0);
            new.into_iter().zip(leaves).for_each(|(path, leaf)| self.back_up(path, leaf));
        }
        let merit = |node: &Node| node.visits + node.prior;
        let mut first_moves: Vec<&Node> = self.0[self.0[0].children.clone()].iter().collect();
        first_moves.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let scored = |node: &Node| {
            let flat = 0.5 + node.total / node.visits.max(1.0);
            let score = net::sigmoid((flat / (1.0 - flat)).ln() / FLATTENING);
            Some(ScoredMove { step: node.step?, share: node.prior, score })
        };
        first_moves.into_iter().filter_map(scored).collect()
    }

    /// The nodes from the root to the leaf that most deserves a visit.
    fn descend(&mut self) -> Vec<usize> {
        let (mut path, mut at) = (Vec::new(), 0);
        loop {
            path.push(at);
            self.0[at].pending += 1.0;
            let parent = &self.0[at];
            let curiosity = EXPLORATION * (parent.visits + parent.pending).sqrt();
            let untried = parent.sign * parent.total / parent.visits - UNTRIED_COST;
            let appeal = |child: &Node| {
                let score =
                    if child.visits > 0.0 { parent.sign * child.total / child.visits } else { untried };
                let is_taken = child.visits == 0.0 && child.pending > 0.0;
                score + child.bonus + curiosity * child.prior / (1.0 + child.visits + child.pending)
                    - f32::from(is_taken)
            };
            let appeals = parent.children.clone().map(|child| (appeal(&self.0[child]), child));
            match appeals.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, child)) => at = child,
                None => return path,
            }
        }
    }

    fn evaluate(&self, root: &World, models: &Models, path: &[usize]) -> Leaf {
        let (mut world, searcher) = (root.clone(), root.position.turn_state().turn);
        path.iter().filter_map(|&node| self.0[node].step).for_each(|step| world.play(step));
        let is_ours = world.position.rules().side(searcher).contains(world.position.turn_state().turn);
        let mut children = Vec::new();
        if !world.position.is_over() {
            let choices = world.choices();
            let priors = choices.shares(&models.under(world.position.rules()).policy, TEMPERATURE);
            children.extend(
                choices.moves.into_iter().zip(priors).map(|(step, prior)| Node::new(Some(step), prior)),
            );
        }
        let score = net::sigmoid(world.logit(models, searcher) * FLATTENING) - 0.5;
        Leaf { score, sign: if is_ours { 1.0 } else { -1.0 }, children }
    }

    fn back_up(&mut self, path: &[usize], Leaf { mut score, sign, children }: Leaf) {
        let (first, leaf) = (self.0.len(), path[path.len() - 1]);
        self.0.extend(children);
        (self.0[leaf].sign, self.0[leaf].children) = (sign, first..self.0.len());
        for &node in path.iter().rev() {
            self.0[node].visits += 1.0;
            self.0[node].total += score;
            score *= DISCOUNT;
        }
    }
}
