//! Carries what has changed between two states of a study over to a third, entry by entry.
//!
//! The third is the file as it is now, which another window may have changed. A friend's copy is a change
//! from nothing. Ids differ between copies, so a node is known by the moves that lead to it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use siguo_language::{Describe, Language, tr};
use siguo_storage::disk::DiskError;

use super::{DRAWING_LIMIT, Drawing, Node, NodeId, Place, Play, Study, VARIATION_LIMIT, Variations};
use crate::games::COMMENT_LIMIT;

/// What there was no room for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unmerged {
    /// On this move of the game.
    Comment(u32),
    /// Of the node that this leads to.
    Text(Play),
    Nodes {
        first: Play,
        count: usize,
    },
    Shapes,
}

impl Describe for Unmerged {
    fn describe(&self, language: Language) -> String {
        let name = |play: &Play| match play {
            Play::Move(step) => step.to_string(),
            Play::SetUp(_) => tr!(language, "study-position"),
        };
        match self {
            Self::Comment(number) => {
                tr!(language, "record-comment-full", number = number, limit = COMMENT_LIMIT)
            }
            Self::Text(play) => tr!(language, "merge-text-full", play = name(play), limit = COMMENT_LIMIT),
            Self::Nodes { first, count } => {
                tr!(language, "merge-nodes-full", count = count, play = name(first), limit = VARIATION_LIMIT)
            }
            Self::Shapes => tr!(language, "merge-shapes-full", limit = DRAWING_LIMIT),
        }
    }
}

impl From<Unmerged> for DiskError {
    fn from(unmerged: Unmerged) -> Self {
        match unmerged {
            Unmerged::Comment(_) | Unmerged::Text(_) => Self::TextTooLong { limit: COMMENT_LIMIT },
            Unmerged::Nodes { .. } => Self::ListTooLong { limit: VARIATION_LIMIT },
            Unmerged::Shapes => Self::ListTooLong { limit: DRAWING_LIMIT },
        }
    }
}

const LINES: &str = "\n";
/// A name has one line.
const NAMES: &str = " / ";

/// Where both have written, the parts of both are kept. Returns whether there was room for that.
fn merge_text(own: &mut String, before: &str, after: &str, joint: &str) -> bool {
    let has = |text: &str, part: &str| text.split(joint).any(|known| known.trim() == part.trim());
    let merged = if own == before {
        after.to_owned()
    } else {
        let kept = own.split(joint).filter(|part| part.is_empty() || has(after, part) || !has(before, part));
        let added = after.split(joint).filter(|part| !has(own, part) && !has(before, part));
        Vec::from_iter(kept.filter(|_| !own.is_empty()).chain(added)).join(joint)
    };
    let fits = merged.chars().count() <= COMMENT_LIMIT;
    if fits {
        *own = merged;
    }
    fits
}

fn merge_shapes(own: &mut Drawing, before: &Drawing, after: &Drawing) -> Option<Unmerged> {
    if before == after {
        return None;
    }
    own.0.retain(|shape| after.0.contains(shape) || !before.0.contains(shape));
    for shape in after.0.iter().filter(|shape| !before.0.contains(shape)) {
        if !own.0.contains(shape) && !own.toggle(*shape) {
            return Some(Unmerged::Shapes);
        }
    }
    None
}

/// For the comments on the game itself.
pub fn merge_comments(
    own: &mut BTreeMap<u32, String>,
    before: &BTreeMap<u32, String>,
    after: &BTreeMap<u32, String>,
) -> Vec<Unmerged> {
    let mut unmerged = Vec::new();
    for &number in BTreeSet::from_iter(before.keys().chain(after.keys())) {
        let [before, after] = [before, after].map(|texts| texts.get(&number).map_or("", String::as_str));
        if !merge_text(own.entry(number).or_default(), before, after, LINES) {
            unmerged.push(Unmerged::Comment(number));
        }
    }
    own.retain(|_, text| !text.is_empty());
    unmerged
}

impl Study {
    pub fn merge(&mut self, before: &Self, after: &Self) -> Vec<Unmerged> {
        let mut unmerged = self.variations.merge(&before.variations, &after.variations);
        let blank = Drawing::default();
        for &step in BTreeSet::from_iter(before.drawings.keys().chain(after.drawings.keys())) {
            let [before, after] = [before, after].map(|study| study.drawings.get(&step).unwrap_or(&blank));
            unmerged.extend(merge_shapes(self.drawings.entry(step).or_default(), before, after));
        }
        self.drawings.retain(|_, drawing| !drawing.is_empty());
        for &seat in &after.reviewed {
            let review = |study: &Self| {
                let findings = study.findings.iter().filter(|finding| finding.seat == seat);
                study.reviewed.contains(&seat).then(|| Vec::from_iter(findings.cloned()))
            };
            // The coach wrote it and can write it again, so of two reviews one is enough.
            if review(self) == review(before) && review(before) != review(after) {
                self.keep_review(seat, review(after).unwrap_or_default());
            }
        }
        unmerged.dedup();
        unmerged
    }
}

impl Variations {
    /// For each node of `other` that this tree has too, its id here.
    fn ids_of(&self, other: &Self) -> HashMap<NodeId, NodeId> {
        let mut ids = HashMap::new();
        for node in other.parents_first() {
            let parent = translate(node.after, &ids);
            let own = parent.and_then(|parent| self.children(parent).find(|own| own.play == node.play));
            ids.extend(own.map(|own| (node.id, own.id)));
        }
        ids
    }

    fn parents_first(&self) -> Vec<&Node> {
        let mut nodes = Vec::from_iter(self.nodes());
        nodes.sort_by_key(|node| node.id);
        nodes
    }

    pub(super) fn merge(&mut self, before: &Self, after: &Self) -> Vec<Unmerged> {
        let (earlier, mut ids) = (before.ids_of(after), self.ids_of(after));
        self.remove_deleted(before, after);
        let old = |node: &Node| before.get(*earlier.get(&node.id)?);
        let is_changed = |node: &Node| {
            old(node).is_none_or(|old| {
                (&old.name, &old.comment, &old.drawing) != (&node.name, &node.comment, &node.drawing)
            })
        };
        // A line that the other window has deleted comes back, as far as something new is written in it.
        let mut wanted = BTreeSet::new();
        for node in after.parents_first().into_iter().rev() {
            if is_changed(node) || wanted.contains(&Place::Node(node.id)) {
                wanted.extend([Place::Node(node.id), node.after]);
            }
        }
        let (mut unmerged, mut left_out) = (Vec::new(), Vec::new());
        for node in after.parents_first().into_iter().filter(|node| wanted.contains(&Place::Node(node.id))) {
            let is_known = ids.contains_key(&node.id);
            let id = translate(node.after, &ids).and_then(|parent| self.add(parent, node.play.clone()));
            let Some(own) = id.and_then(|id| self.get_mut(id)) else {
                left_out.push(&node.play);
                continue;
            };
            ids.insert(node.id, own.id);
            let blank = Node::new(node.id, node.after, node.play.clone());
            let old = old(node).filter(|_| is_known).unwrap_or(&blank);
            if !(merge_text(&mut own.name, &old.name, &node.name, NAMES)
                & merge_text(&mut own.comment, &old.comment, &node.comment, LINES))
            {
                unmerged.push(Unmerged::Text(node.play.clone()));
            }
            unmerged.extend(merge_shapes(&mut own.drawing, &old.drawing, &node.drawing));
        }
        // Lines that were put in another order are so here too. A new one that comes last says nothing.
        for parent in BTreeSet::from_iter(after.nodes().iter().map(|node| node.after)) {
            let age = |node: &Node| old(node).and_then(|old| before.position(old.id)).unwrap_or(usize::MAX);
            if !after.children(parent).map(age).is_sorted() {
                let siblings = Vec::from_iter(after.children(parent).filter_map(|node| ids.get(&node.id)));
                siblings.into_iter().rev().for_each(|&id| self.put_first(id));
            }
        }
        let count = left_out.len();
        unmerged.splice(..0, left_out.first().map(|&first| Unmerged::Nodes { first: first.clone(), count }));
        unmerged
    }

    /// A node stays if it has words, shapes or moves after it that whoever deleted it has not seen.
    fn remove_deleted(&mut self, before: &Self, after: &Self) {
        let (kept, ids) = (after.ids_of(before), self.ids_of(before));
        for old in before.parents_first().into_iter().rev().filter(|old| !kept.contains_key(&old.id)) {
            let Some(own) = ids.get(&old.id).and_then(|&id| self.get(id)) else { continue };
            if (&own.name, &own.comment, &own.drawing) == (&old.name, &old.comment, &old.drawing)
                && self.children(Place::Node(own.id)).next().is_none()
            {
                self.delete(own.id);
            }
        }
    }
}

fn translate(place: Place, ids: &HashMap<NodeId, NodeId>) -> Option<Place> {
    match place {
        Place::Node(id) => ids.get(&id).copied().map(Place::Node),
        game => Some(game),
    }
}
