//! The editor's draft, with undo and redo.

use siguo_layouts::SavedDraft;
use siguo_rules::{Cell, Draft};

use crate::app::prelude::*;

#[derive(Default)]
pub struct History {
    pub now: SavedDraft,
    past: Vec<(Draft, Vec<Cell>)>,
    future: Vec<(Draft, Vec<Cell>)>,
}

impl History {
    pub fn new(now: SavedDraft) -> Self {
        Self { now, ..Self::default() }
    }

    pub fn change(&mut self, draft: Draft, mut pins: Vec<Cell>) {
        pins.retain(|&cell| draft.at(cell).is_some());
        if (draft, &pins) != (self.now.draft, &self.now.pins) {
            let before = self.exchange((draft, pins));
            self.past.push(before);
            self.future.clear();
        }
    }

    fn exchange(&mut self, (draft, pins): (Draft, Vec<Cell>)) -> (Draft, Vec<Cell>) {
        (std::mem::replace(&mut self.now.draft, draft), std::mem::replace(&mut self.now.pins, pins))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.past.pop() {
            let undone = self.exchange(step);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.future.pop() {
            let before = self.exchange(step);
            self.past.push(before);
        }
    }

    /// `pairing` is its own inverse, like a swap or a mirror. Pins go with their pieces.
    pub fn rearrange(&mut self, pairing: impl Fn(Cell) -> Cell) {
        let draft = Draft::from_fn(|cell| self.now.draft.at(pairing(cell)));
        self.change(draft, self.now.pins.iter().map(|&cell| pairing(cell)).collect());
    }

    pub fn swap(&mut self, a: Cell, b: Cell) {
        self.rearrange(|cell| {
            [(a, b), (b, a)].into_iter().find(|&(own, _)| own == cell).map_or(cell, |(_, other)| other)
        });
    }

    pub fn put(&mut self, cell: Cell, rank: Option<Rank>) {
        let mut draft = self.now.draft;
        draft.set(cell, rank);
        self.change(draft, self.now.pins.clone());
    }

    pub fn toggle_pin(&mut self, cell: Cell) {
        let mut pins = self.now.pins.clone();
        if pins.extract_if(.., |pin| *pin == cell).count() == 0 {
            pins.push(cell);
        }
        self.change(self.now.draft, pins);
    }

    /// What Fill keeps: the pinned pieces, or with no pins all of an unfinished draft.
    pub fn kept(&self) -> Draft {
        let SavedDraft { draft, pins, .. } = &self.now;
        let keeps_all = pins.is_empty() && draft.pieces().count() < Cell::SLOTS.len();
        Draft::from_fn(|cell| draft.at(cell).filter(|_| keeps_all || pins.contains(&cell)))
    }
}
