//! Monte Carlo tree search by the PUCT rule, for games in which every rank is open.

use std::num::NonZeroU32;

use rayon::prelude::*;
use siguo_rules::{GameState, Move};

use super::{Allowance, ScoredMove, World, parameters::*};
use crate::{computer::Bias, models::Models, net};

/// Most moves are never tried, so a move gets its node only at its first visit.
struct Edge {
    step: Move,
    prior: f32,
    node: Option<NonZeroU32>,
}

#[derive(Default)]
struct Node {
    step: Option<Move>,
    /// What a bias adds to the score of a first move.
    bonus: f32,
    visits: f32,
    /// Visits of this batch, whose scores are not known yet.
    pending: f32,
    /// Of the searcher's scores, from −½ to ½.
    total: f32,
    /// 1 if the searcher's side is to move here, and −1 if not.
    sign: f32,
    edges: Vec<Edge>,
}

struct Leaf {
    score: f32,
    sign: f32,
    edges: Vec<Edge>,
}

pub struct Tree {
    /// The root is the first, and its children follow in the order of its edges.
    nodes: Vec<Node>,
    edges: usize,
}

impl Tree {
    pub fn new(root: &World, models: &Models, bias: Bias) -> Self {
        let mut tree = Self { nodes: vec![Node::default()], edges: 0 };
        tree.back_up(&[0], tree.evaluate(root, models, &[0]));
        for index in 0..tree.edges {
            let (child, edge) = (tree.child(0, index), &mut tree.nodes[0].edges[index]);
            let bias = bias(edge.step);
            edge.prior *= (bias / TREE_TEMPERATURE).exp();
            tree.nodes[child].bonus = bias * WORTH_OF_BIAS * FLATTENING;
        }
        let first_moves = &mut tree.nodes[0].edges;
        let total: f32 = first_moves.iter().map(|edge| edge.prior).sum();
        first_moves.iter_mut().for_each(|edge| edge.prior /= total);
        tree
    }

    fn is_full(&self) -> bool {
        self.edges >= MOST_EDGES
    }

    /// Searches on, and returns the first moves, the one that it has looked at most first.
    pub fn grow(&mut self, root: &World, models: &Models, mut allowance: Allowance) -> Vec<ScoredMove> {
        while !self.is_full()
            && let count @ 1.. = allowance.next_batch(NODES_A_LEAF, LEAVES_A_CORE)
        {
            let paths: Vec<_> = (0..count).map(|_| self.descend()).collect();
            let is_new = |&(at, path): &(usize, &Vec<usize>)| !paths[..at].contains(path);
            let new: Vec<_> = paths.iter().enumerate().filter(is_new).map(|(_, path)| path).collect();
            let leaves: Vec<_> = new.par_iter().map(|path| self.evaluate(root, models, path)).collect();
            paths.iter().flatten().for_each(|&node| self.nodes[node].pending = 0.0);
            new.into_iter().zip(leaves).for_each(|(path, leaf)| self.back_up(path, leaf));
        }
        let merit = |(edge, node): &(&Edge, &Node)| node.visits + edge.prior;
        let mut first_moves: Vec<_> = self.nodes[0].edges.iter().zip(&self.nodes[1..]).collect();
        first_moves.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let scored = |(edge, node): (&Edge, &Node)| {
            let flat = 0.5 + node.total / node.visits.max(1.0);
            let score = net::sigmoid((flat / (1.0 - flat)).ln() / FLATTENING);
            ScoredMove { step: edge.step, share: edge.prior, score }
        };
        first_moves.into_iter().map(scored).collect()
    }

    /// The node that an edge leads to, which is made if there is none yet.
    fn child(&mut self, parent: usize, index: usize) -> usize {
        let next = self.nodes.len();
        let edge = &mut self.nodes[parent].edges[index];
        if let Some(node) = edge.node {
            return node.get() as usize;
        }
        edge.node = NonZeroU32::new(next as u32);
        let step = Some(edge.step);
        self.nodes.push(Node { step, ..Node::default() });
        next
    }

    /// The nodes from the root to the leaf that most deserves a visit.
    fn descend(&mut self) -> Vec<usize> {
        let (mut path, mut at, unmade) = (Vec::new(), 0, Node::default());
        loop {
            path.push(at);
            self.nodes[at].pending += 1.0;
            let parent = &self.nodes[at];
            let curiosity = EXPLORATION * (parent.visits + parent.pending).sqrt();
            let untried = parent.sign * parent.total / parent.visits - UNTRIED_COST;
            let appeal = |edge: &Edge| {
                let child = edge.node.map_or(&unmade, |node| &self.nodes[node.get() as usize]);
                let score =
                    if child.visits > 0.0 { parent.sign * child.total / child.visits } else { untried };
                let is_taken = child.visits == 0.0 && child.pending > 0.0;
                score + child.bonus + curiosity * edge.prior / (1.0 + child.visits + child.pending)
                    - f32::from(is_taken)
            };
            match parent.edges.iter().map(appeal).enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((index, _)) => at = self.child(at, index),
                None => return path,
            }
        }
    }

    fn evaluate(&self, root: &World, models: &Models, path: &[usize]) -> Leaf {
        let (mut world, searcher) = (root.clone(), root.position.turn_state().turn);
        path.iter().filter_map(|&node| self.nodes[node].step).for_each(|step| world.play(step));
        let is_ours = world.position.rules().side(searcher).contains(world.position.turn_state().turn);
        let mut edges = Vec::new();
        if !world.position.is_over() {
            let choices = world.choices();
            let priors = choices.shares(&models.under(world.position.rules()).policy, TREE_TEMPERATURE);
            edges = choices
                .moves
                .into_iter()
                .zip(priors)
                .map(|(step, prior)| Edge { step, prior, node: None })
                .collect();
        }
        let score =
            net::sigmoid(world.logit_with_edge(models, searcher, root.edge_of(searcher)) * FLATTENING) - 0.5;
        Leaf { score, sign: if is_ours { 1.0 } else { -1.0 }, edges }
    }

    fn back_up(&mut self, path: &[usize], Leaf { mut score, sign, edges }: Leaf) {
        self.edges += edges.len();
        let leaf = &mut self.nodes[path[path.len() - 1]];
        (leaf.sign, leaf.edges) = (sign, edges);
        for &node in path.iter().rev() {
            self.nodes[node].visits += 1.0;
            self.nodes[node].total += score;
            score *= DISCOUNT;
        }
    }
}
