//! Finds the layouts among a page's titles and remarks, holding only a few lines at a time.

use std::{collections::VecDeque, ops::Range};

use siguo_rules::{Cell, Layout, Rank};
use siguo_storage::text;

use super::{
    caption::{Block, add_captions},
    fit,
    fit::Fit,
    line::PieceLine,
};
use crate::{Found, InvalidLayout, LayoutFileError, SavedLayout};

/// A layout's last row may start a rival, which needs five more.
const LOOKAHEAD: usize = 2 * Cell::ROWS - 1;
/// Fewer stray lines or pieces than these are a remark, and not what is left of a layout.
const STRAY_LINES: usize = 2;
const STRAY_PIECES: usize = 12;
/// A legend gives a rank by at most this many names.
const MOST_NAMES: usize = 6;
/// Nobody would repair more, and looking for each one's cause is slow.
const BAD_LIMIT: usize = 1000;

/// What lies between a line with pieces and the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Apart {
    No,
    Blank,
    Prose,
}

struct Candidate {
    line: PieceLine,
    apart: Apart,
    /// The layouts that start here, once that has been tried.
    start: Option<Option<Start>>,
}

struct Start {
    fit: Fit,
    lines: usize,
    /// Zero when every layout is legal. Of rivals for a line, the lowest wins.
    doubt: f32,
}

#[derive(Default)]
struct Page {
    queue: VecDeque<Candidate>,
    /// Neighbouring lines that started no layout.
    strays: Vec<Candidate>,
    blocks: Vec<Block>,
    found: Vec<Found>,
    invalid: usize,
}

pub fn read_page(text: &str) -> Result<Vec<Found>, LayoutFileError> {
    let (mut page, mut apart) = (Page::default(), Apart::Prose);
    for (text, number) in text::lines(text).zip(1..) {
        if !text.contains(char::is_alphanumeric) {
            apart = apart.max(Apart::Blank);
            continue;
        }
        let line = PieceLine::read(text, number);
        if line.may_be_row() {
            page.queue.push_back(Candidate { line, apart, start: None });
            apart = Apart::No;
            page.settle(LOOKAHEAD);
            page.check_limit()?;
        } else {
            apart = Apart::Prose;
        }
    }
    page.settle(1);
    page.settle_strays();
    page.check_limit()?;
    add_captions(text, &page.blocks, &mut page.found);
    Ok(page.found)
}

impl Page {
    const fn check_limit(&self) -> Result<(), LayoutFileError> {
        if self.invalid > BAD_LIMIT { Err(LayoutFileError::TooManyBad { limit: BAD_LIMIT }) } else { Ok(()) }
    }

    /// Decides on the first line in the queue, for as long as there are this many.
    fn settle(&mut self, least: usize) {
        while self.queue.len() >= least {
            let starts = self.doubt(0).is_some_and(|(doubt, lines)| {
                doubt == 0.0 || !(1..lines).any(|at| self.doubt(at).is_some_and(|rival| rival.0 < doubt))
            });
            let Some(mut first) = self.queue.pop_front() else { return };
            if starts || first.apart == Apart::Prose || self.strays.len() == Cell::COUNT {
                self.settle_strays();
            }
            match first.start.take().flatten().filter(|_| starts) {
                Some(Start { fit, lines, .. }) => {
                    let last = self
                        .queue
                        .drain(..lines - 1)
                        .next_back()
                        .map_or(first.line.number, |row| row.line.number);
                    self.keep(fit.layouts, first.line.number..last + 1);
                }
                None => self.strays.push(first),
            }
        }
    }

    /// The doubt of the layouts that start at a line, and how many lines they take.
    fn doubt(&mut self, at: usize) -> Option<(f32, usize)> {
        if self.queue[at].start.is_none() {
            let run =
                fit::run(&self.queue[at].line).map(|fit| Start { doubt: fit.slips_each(), fit, lines: 1 });
            let block = if run.as_ref().is_some_and(|run| run.doubt == 0.0) { None } else { self.block(at) };
            let is_legend = |lines| is_legend(self.queue.range(at..at + lines).map(|row| &row.line));
            let starts =
                run.into_iter().chain(block).filter(|start| start.doubt == 0.0 || !is_legend(start.lines));
            self.queue[at].start = Some(starts.min_by(|a, b| a.doubt.total_cmp(&b.doubt)));
        }
        self.queue[at].start.as_ref()?.as_ref().map(|start| (start.doubt, start.lines))
    }

    fn block(&self, at: usize) -> Option<Start> {
        self.queue.get(at + Cell::ROWS - 1)?;
        let spacing = || self.queue.range(at + 1..at + Cell::ROWS).map(|row| row.apart);
        // Lines scattered through prose are rows only if each has its exact length.
        let scattered = spacing().filter(|&apart| apart == Apart::Prose).count() > 1;
        let misfit_limit = if scattered { 0 } else { fit::MISFIT_LIMIT };
        let fit = fit::block(&std::array::from_fn(|row| &self.queue[at + row].line), misfit_limit)?;
        if fit.is_legal() {
            return Some(Start { fit, lines: Cell::ROWS, doubt: 0.0 });
        }
        // Rows are spaced evenly, so a wider break speaks against their being one layout.
        let usual = spacing().min()?;
        let breaks = spacing().filter(|&apart| apart > usual).count();
        Some(Start { doubt: fit.slips_each() + 2.0 * breaks as f32, fit, lines: Cell::ROWS })
    }

    /// Strays are a layout with too few or too many rows, or else titles and remarks.
    fn settle_strays(&mut self) {
        let strays = std::mem::take(&mut self.strays);
        let lines: Vec<&PieceLine> = strays.iter().map(|stray| &stray.line).collect();
        if lines.len() >= STRAY_LINES
            && PieceLine::joined(&lines).sure_pieces().len() >= STRAY_PIECES
            && !is_legend(lines.iter().copied())
        {
            self.keep(vec![fit::single(&lines)], lines[0].number..lines[lines.len() - 1].number + 1);
        }
    }

    fn keep(&mut self, layouts: Vec<Result<Layout, InvalidLayout>>, lines: Range<usize>) {
        let width = layouts.len();
        self.blocks.push(Block { lines, found: self.found.len()..self.found.len() + width });
        for (layout, number) in layouts.into_iter().zip(1..) {
            self.invalid += usize::from(layout.is_err());
            self.found.push(match layout {
                Ok(layout) => Ok(SavedLayout::new("", layout)),
                Err(invalid) => Err(InvalidLayout { beside: (width > 1).then_some(number), ..invalid }),
            });
        }
    }
}

/// A legend explains each rank once, or goes through the ranks in order. What is left of a layout does neither.
fn is_legend<'a>(lines: impl Iterator<Item = &'a PieceLine>) -> bool {
    let mut ranks: Vec<Rank> = lines.flat_map(PieceLine::mentions).filter_map(|token| token.rank).collect();
    let mentions = ranks.len();
    ranks.dedup();
    if mentions > MOST_NAMES * ranks.len() {
        return false;
    }
    let has_repeat = (1..ranks.len()).any(|at| ranks[..at].contains(&ranks[at]));
    let strengths: Vec<u8> = ranks.into_iter().filter_map(Rank::strength).collect();
    let steps_in_order =
        strengths.windows(2).filter(|pair| pair[0] == pair[1] + 1 || pair[1] == pair[0] + 1).count();
    !has_repeat || steps_in_order >= 6 && 4 * steps_in_order >= 3 * strengths.len()
}
