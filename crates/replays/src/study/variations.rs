//! The tree of variations that grows from a game. The game itself is always the main line.

use std::iter::successors;

use serde::{Deserialize, Serialize};
use siguo_rules::{Diagram, Move, UnknownWord};

use super::drawing::Drawing;

/// Moves and positions in all.
pub const VARIATION_LIMIT: usize = 2000;

pub type NodeId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// A step of the game.
    Game(usize),
    Node(NodeId),
}

/// What leads to a node.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Play {
    Move(Move),
    SetUp(Diagram),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    /// Greater than its parent's, so that no file can hold a cycle.
    pub id: NodeId,
    pub after: Place,
    pub play: Play,
    /// Of the variation that starts here.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    #[serde(default, skip_serializing_if = "Drawing::is_empty")]
    pub drawing: Drawing,
}

/// Flat, so that a file has a line for each node. Of siblings, the first is the one that a line goes on with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Variations(Vec<Node>);

impl TryFrom<String> for Play {
    type Error = UnknownWord;

    fn try_from(text: String) -> Result<Self, UnknownWord> {
        if text.contains(',') { text.parse().map(Self::SetUp) } else { text.trim().parse().map(Self::Move) }
    }
}

impl From<Play> for String {
    fn from(play: Play) -> Self {
        match play {
            Play::Move(step) => step.to_string(),
            Play::SetUp(diagram) => diagram.to_string(),
        }
    }
}

impl Node {
    pub(super) fn new(id: NodeId, after: Place, play: Play) -> Self {
        let (name, comment, drawing) = Default::default();
        Self { id, after, play, name, comment, drawing }
    }
}

impl Variations {
    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.0.iter().find(|node| node.id == id)
    }

    pub fn get_mut(&mut self, id: NodeId) -> Option<&mut Node> {
        self.0.iter_mut().find(|node| node.id == id)
    }

    pub fn children(&self, place: Place) -> impl Iterator<Item = &Node> {
        self.0.iter().filter(move |node| node.after == place && place < Place::Node(node.id))
    }

    /// The node itself first.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        successors(self.get(id), |node| match node.after {
            Place::Node(parent) if parent < node.id => self.get(parent),
            _ => None,
        })
    }

    /// From where it leaves the game, through the node, and on by first children.
    pub fn line_through(&self, id: NodeId) -> Vec<&Node> {
        let mut line: Vec<&Node> = self.ancestors(id).collect();
        line.reverse();
        line.extend(successors(self.get(id), |node| self.children(Place::Node(node.id)).next()).skip(1));
        line
    }

    /// The node that starts the innermost variation that holds this one.
    pub fn head(&self, id: NodeId) -> Option<&Node> {
        let starts = |node: &&Node| {
            matches!(node.after, Place::Game(_))
                || !node.name.is_empty()
                || self.children(node.after).count() > 1
        };
        self.ancestors(id).find(starts)
    }

    /// Finds it if it is there already. `None` if the tree is full.
    pub fn add(&mut self, after: Place, play: Play) -> Option<NodeId> {
        if let Some(known) = self.children(after).find(|node| node.play == play) {
            return Some(known.id);
        }
        // Past the parents of orphans too, which a new node must not adopt.
        let parent = |node: &Node| if let Place::Node(parent) = node.after { parent } else { 0 };
        let last = self.0.iter().map(|node| node.id.max(parent(node))).max();
        let id = last.unwrap_or(0).checked_add(1).filter(|_| self.0.len() < VARIATION_LIMIT)?;
        self.0.push(Node::new(id, after, play));
        Some(id)
    }

    /// The nearest node on the way to this one that is not the first of its siblings.
    pub fn promotable(&self, id: NodeId) -> Option<NodeId> {
        let is_behind =
            |node: &&Node| self.children(node.after).next().is_some_and(|first| first.id != node.id);
        self.ancestors(id).find(is_behind).map(|node| node.id)
    }

    pub fn promote(&mut self, id: NodeId) {
        self.promotable(id).into_iter().for_each(|id| self.put_first(id));
    }

    pub(super) fn position(&self, id: NodeId) -> Option<usize> {
        self.0.iter().position(|node| node.id == id)
    }

    pub(super) fn put_first(&mut self, id: NodeId) {
        if let Some(at) = self.position(id) {
            self.0[..=at].rotate_right(1);
        }
    }

    /// With all that follows it.
    pub fn delete(&mut self, id: NodeId) {
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            doomed.extend(self.children(Place::Node(id)).map(|child| child.id));
            self.0.retain(|node| node.id != id);
        }
    }

    /// Undoes what led from `earlier` to `later`. What was written or added since stays.
    pub fn undo(&mut self, earlier: &Self, later: &Self) {
        self.merge(later, earlier);
    }
}
