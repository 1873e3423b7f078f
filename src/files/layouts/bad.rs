//! A layout that was found but cannot be played, and why.

use crate::{
    language::{Describe, Language},
    rules::{Cell, Draft, Layout, LayoutFault, Rank},
    tr,
};

/// More missing ranks than this say nothing about the slip that was made.
const MISSING_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Bad {
    /// As much as could be read, for the editor to repair.
    pub draft: Draft,
    pub name: String,
    pub(super) cause: Cause,
    /// Counted from 1. A `.jql` has none.
    pub(super) line: Option<usize>,
    /// Its place among layouts side by side, counted from 1.
    pub(super) beside: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::files) enum Cause {
    Rule(Cell, LayoutFault),
    UnknownSign(Cell, char),
    UnknownCode(Cell, u8),
    Cut(Cell),
    RowLength { row: usize, found: usize },
    RowCount(usize),
    PieceCount(usize),
}

/// The cells of a row that start with a piece.
pub(super) fn slots(row: usize) -> impl Iterator<Item = Cell> {
    Cell::SLOTS.into_iter().filter(move |cell| cell.row() == row)
}

impl Cause {
    pub(super) fn row(self) -> Option<usize> {
        match self {
            Self::Rule(cell, _)
            | Self::UnknownSign(cell, _)
            | Self::UnknownCode(cell, _)
            | Self::Cut(cell) => Some(cell.row()),
            Self::RowLength { row, .. } => Some(row),
            Self::RowCount(_) | Self::PieceCount(_) => None,
        }
    }
}

impl Bad {
    pub(super) fn new(draft: Draft, cause: Cause) -> Self {
        Self { draft, name: String::new(), cause, line: None, beside: None }
    }

    /// The draft's layout, unless there was a `slip` in reading it or it breaks a rule.
    pub(in crate::files) fn judge(draft: Draft, slip: Option<Cause>) -> Result<Layout, Self> {
        let misplaced = || {
            let fault = |(cell, rank)| Some(Cause::Rule(cell, Layout::check_placement(rank, cell).err()?));
            draft.pieces().find_map(fault)
        };
        let gap = || {
            let row = Cell::SLOTS.into_iter().find(|&cell| draft.at(cell).is_none())?.row();
            Some(Cause::RowLength { row, found: slots(row).filter_map(|cell| draft.at(cell)).count() })
        };
        let surplus = || draft.faults().last().map(|(cell, fault)| Cause::Rule(cell, fault));
        match slip.or_else(misplaced).or_else(gap).or_else(surplus) {
            Some(cause) => Err(Self::new(draft, cause)),
            None => Ok(draft.finished().expect("a draft without a gap or a fault is finished")),
        }
    }

    fn describe_cause(&self, language: Language) -> String {
        let at = |cell: Cell, cause: String| {
            tr!(language, "layout-at-cell", row = cell.row() + 1, column = cell.column() + 1, cause = cause)
        };
        match self.cause {
            Cause::Rule(cell, fault) => at(cell, fault.describe(language)),
            Cause::UnknownSign(cell, sign) => {
                at(cell, tr!(language, "layout-unknown-sign", sign = sign.to_string()))
            }
            Cause::UnknownCode(cell, code) => at(cell, tr!(language, "layout-unknown-code", code = code)),
            Cause::Cut(cell) => tr!(language, "layout-cut", row = cell.row() + 1),
            Cause::RowLength { row, found } => {
                tr!(language, "layout-row-length", row = row + 1, found = found, needed = slots(row).count())
            }
            Cause::RowCount(found) => tr!(language, "layout-row-count", found = found),
            Cause::PieceCount(found) => tr!(language, "layout-piece-count", found = found),
        }
    }

    fn describe_missing(&self, language: Language) -> Option<String> {
        let missing: Vec<Rank> = Rank::ALL.into_iter().filter(|&rank| self.draft.spare(rank) > 0).collect();
        let names = missing.iter().map(|rank| rank.describe(language));
        let list = names.reduce(|list, next| tr!(language, "layout-and", list = list, next = next));
        list.filter(|_| missing.len() <= MISSING_NAMED)
    }
}

impl Describe for Bad {
    fn describe(&self, language: Language) -> String {
        let mut cause = self.describe_cause(language);
        if let Some(ranks) = self.describe_missing(language) {
            cause = tr!(language, "layout-missing", cause = cause, ranks = ranks);
        }
        match (self.line, self.beside) {
            (Some(line), Some(number)) => {
                tr!(language, "layout-at-line-beside", line = line, number = number, cause = cause)
            }
            (Some(line), None) => tr!(language, "layout-at-line", line = line, cause = cause),
            (None, _) => cause,
        }
    }
}
