//! What a network is told: a few of many numbered inputs, each with a value.

use super::weights::{SCALE, fixed};

/// Inputs for several runs at once. They form a tree, so that what runs share is summed only once.
#[derive(Clone, Default)]
pub struct Inputs {
    /// An input's number, and its value in parts of [`SCALE`].
    pub values: Vec<(u16, i16)>,
    pub nodes: Vec<Node>,
    next: u16,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// Its parent is the last node before it that is one less deep.
    pub depth: u8,
    /// Each leaf is one run.
    pub is_leaf: bool,
    pub end: u32,
}

pub const MOST_DEPTH: usize = 3;

/// Inputs are numbered in the order in which they are written, so that order is part of the weights' format.
impl Inputs {
    pub fn start(&mut self, first_input: u16) {
        self.next = first_input;
    }

    /// Goes on at `limit`, which the inputs so far must not have passed.
    #[inline]
    pub fn end_part(&mut self, limit: u16) {
        assert!(self.next <= limit, "inputs up to {} pass {limit}", self.next);
        self.next = limit;
    }

    /// Ends a node, whose inputs must all lie below `limit`.
    #[inline]
    pub fn close(&mut self, depth: u8, is_leaf: bool, limit: u16) {
        self.end_part(limit);
        self.nodes.push(Node { depth, is_leaf, end: self.values.len() as u32 });
    }

    /// One more input for the node that was closed last.
    pub fn add(&mut self, input: u16, value: f32) {
        self.values.push((input, fixed(value)));
        self.nodes.last_mut().expect("a node has been closed").end += 1;
    }

    #[inline]
    pub fn value(&mut self, value: f32) {
        self.values([value]);
    }

    /// Zeros are left out, without a branch that the processor would have to guess.
    #[inline(always)]
    pub fn values<const N: usize>(&mut self, values: [f32; N]) {
        let (before, first) = (self.values.len(), self.next);
        self.values.extend_from_slice(&[(0, 0); N]);
        let (room, mut count) = (&mut self.values[before..], 0);
        for (offset, value) in (0..).zip(values.map(fixed)) {
            room[count] = (first + offset, value);
            count += usize::from(value != 0);
        }
        self.values.truncate(before + count);
        self.next += N as u16;
    }

    #[inline]
    pub fn flag(&mut self, on: bool) {
        self.value(f32::from(u8::from(on)));
    }

    /// One of `count` inputs is on; the last stands for anything beyond it too.
    #[inline]
    pub fn one_of(&mut self, index: usize, count: usize) {
        self.values.push((self.next + index.min(count - 1) as u16, SCALE as i16));
        self.next += count as u16;
    }

    #[inline]
    pub fn maybe(&mut self, index: Option<usize>, count: usize) {
        self.one_of(index.unwrap_or(0), count);
        self.values.truncate(self.values.len() - usize::from(index.is_none()));
    }

    /// A count by its order of magnitude: nothing for 0, then 1, 2–3, 4–7 and so on.
    #[inline]
    pub fn magnitude(&mut self, amount: u32, count: usize) {
        self.maybe(amount.checked_ilog2().map(|power| power as usize), count);
    }

    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.next += count as u16;
    }
}
