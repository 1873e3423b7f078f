//! A layout that was found but cannot be played, and why.

use siguo_language::{Describe, Language, tr};
use siguo_rules::{Cell, Draft, Layout, LayoutError, Rank};

/// More missing ranks than this say nothing about the slip that was made.
const MISSING_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub struct InvalidLayout {
    /// As much as could be read, for the editor to repair.
    pub draft: Draft,
    pub name: String,
    pub(super) cause: Cause,
    /// It may have been meant as a piece.
    pub(super) word: Option<Box<str>>,
    /// Counted from 1. A `.jql` or `.jqs` has none.
    pub(super) line: Option<usize>,
    /// Its place among layouts side by side, counted from 1.
    pub(super) beside: Option<u16>,
    /// The slip could as well be that of the layout to its right.
    pub(super) may_be_neighbours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Rule(Cell, LayoutError),
    UnknownSign(Cell, char),
    UnknownCode(Cell, u32),
    Cut(Cell),
    RowLength {
        row: usize,
        found: usize,
    },
    /// In this row.
    Misspelt(usize),
    RowCount(usize),
    PieceCount(usize),
    UnclearName,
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
            Self::RowLength { row, .. } | Self::Misspelt(row) => Some(row),
            Self::RowCount(_) | Self::PieceCount(_) | Self::UnclearName => None,
        }
    }
}

impl InvalidLayout {
    pub(super) fn new(draft: Draft, cause: Cause) -> Self {
        Self {
            draft,
            name: String::new(),
            cause,
            word: None,
            line: None,
            beside: None,
            may_be_neighbours: false,
        }
    }

    /// The draft's layout, unless there was a `slip` in reading it or it breaks a rule.
    pub(super) fn judge(draft: Draft, slip: Option<Cause>) -> Result<Layout, Self> {
        let misplaced = || {
            let error = |(cell, rank)| Some(Cause::Rule(cell, Layout::check_placement(rank, cell).err()?));
            draft.pieces().find_map(error)
        };
        let gap = || {
            let row = Cell::SLOTS.into_iter().find(|&cell| draft.at(cell).is_none())?.row();
            Some(Cause::RowLength { row, found: slots(row).filter_map(|cell| draft.at(cell)).count() })
        };
        let surplus = || draft.errors().last().map(|(cell, error)| Cause::Rule(cell, error));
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
            Cause::Rule(cell, error) => at(cell, error.describe(language)),
            Cause::UnknownSign(cell, sign) => {
                at(cell, tr!(language, "layout-unknown-sign", sign = sign.to_string()))
            }
            Cause::UnknownCode(cell, code) => at(cell, tr!(language, "layout-unknown-code", code = code)),
            Cause::Cut(cell) => tr!(language, "layout-cut", row = cell.row() + 1),
            Cause::RowLength { row, found } => {
                tr!(language, "layout-row-length", row = row + 1, found = found, needed = slots(row).count())
            }
            Cause::Misspelt(row) => {
                tr!(
                    language,
                    "layout-misspelt",
                    row = row + 1,
                    word = self.word.as_deref().unwrap_or_default()
                )
            }
            Cause::RowCount(found) => tr!(language, "layout-row-count", found = found),
            Cause::UnclearName => tr!(language, "layout-unclear-name"),
            Cause::PieceCount(found) => tr!(language, "layout-piece-count", found = found),
        }
    }

    fn describe_missing(&self, language: Language) -> Option<String> {
        let missing: Vec<Rank> = Rank::ALL.into_iter().filter(|&rank| self.draft.spare(rank) > 0).collect();
        let names = missing.iter().map(|rank| rank.describe(language));
        let list = names.reduce(|list, next| tr!(language, "layout-and", list = list, next = next));
        // What a surplus piece has pushed out of the draft was typed all the same.
        let was_typed = match self.cause {
            Cause::RowLength { row, found } => found > slots(row).count(),
            Cause::PieceCount(found) => found > Cell::SLOTS.len(),
            cause => cause == Cause::UnclearName,
        };
        list.filter(|_| missing.len() <= MISSING_NAMED && !was_typed)
    }
}

impl Describe for InvalidLayout {
    fn describe(&self, language: Language) -> String {
        let mut cause = self.describe_cause(language);
        if let Some(ranks) = self.describe_missing(language) {
            cause = tr!(language, "layout-missing", cause = cause, ranks = ranks);
        }
        if let Some(word) = self.word.as_deref().filter(|_| !matches!(self.cause, Cause::Misspelt(_))) {
            cause = tr!(language, "layout-unread-word", cause = cause, word = word);
        }
        if self.may_be_neighbours {
            cause = tr!(language, "layout-unclear-split", cause = cause);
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
