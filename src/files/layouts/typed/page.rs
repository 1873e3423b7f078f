//! Finds the layouts among a page's titles and remarks, holding only a few lines at a time.

use std::collections::VecDeque;

use super::{
    fit::{self, Fit},
    line::Line,
    title::Titles,
};
use crate::{
    files::{
        layouts::{Bad, Card, Found, LayoutFileError},
        text,
    },
    rules::{Cell, Layout},
};

/// A layout's last row may start a rival, which needs five more.
const LOOKAHEAD: usize = 2 * Cell::ROWS - 1;
/// Fewer stray lines or pieces than these are a remark, and not what is left of a layout.
const STRAY_LINES: usize = 2;
const STRAY_PIECES: usize = 12;
/// Nobody would repair more, and looking for each one's cause is slow.
const BAD_LIMIT: usize = 1000;

/// What lies between a line with pieces and the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Apart {
    No,
    Blank,
    Prose,
}

struct Candidate<'a> {
    line: Line,
    text: &'a str,
    apart: Apart,
    /// The lines without pieces that lead up to it.
    lead: Titles<'a>,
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
struct Page<'a> {
    queue: VecDeque<Candidate<'a>>,
    /// Neighbouring lines that started no layout.
    strays: Vec<Candidate<'a>>,
    titles: Titles<'a>,
    found: Vec<Found>,
    bad: usize,
}

pub fn read_page(text: &str) -> Result<Vec<Found>, LayoutFileError> {
    let (mut page, mut apart, mut lead) = (Page::default(), Apart::Prose, Titles::default());
    for (text, number) in text::lines(text).zip(1..) {
        if !text.contains(char::is_alphanumeric) {
            apart = apart.max(Apart::Blank);
            lead.pass_blank();
            continue;
        }
        let line = Line::read(text, number);
        if line.has_piece() {
            page.queue.push_back(Candidate { line, text, apart, lead, start: None });
            (apart, lead) = (Apart::No, Titles::default());
            page.settle(LOOKAHEAD);
            page.check_limit()?;
        } else {
            apart = Apart::Prose;
            lead.pass_text(text);
        }
    }
    page.settle(1);
    page.settle_strays();
    page.check_limit().map(|()| page.found)
}

impl Page<'_> {
    const fn check_limit(&self) -> Result<(), LayoutFileError> {
        if self.bad > BAD_LIMIT { Err(LayoutFileError::TooManyBad { limit: BAD_LIMIT }) } else { Ok(()) }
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
                    self.queue.drain(..lines - 1);
                    self.titles.pass(first.lead);
                    if lines == 1 {
                        self.titles.pass_label(first.text);
                    }
                    self.keep(fit.layouts);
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
            let starts = run.into_iter().chain(block);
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
        if fit.layouts.iter().all(Result::is_ok) {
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
        let lines: Vec<&Line> = strays.iter().map(|stray| &stray.line).collect();
        if lines.len() >= STRAY_LINES && is_much_of_an_army(&lines) {
            self.titles.pass(strays[0].lead);
            self.keep(vec![fit::single(&lines)]);
            return;
        }
        for stray in strays {
            self.titles.pass(stray.lead);
            self.titles.pass_text(stray.text);
        }
    }

    fn keep(&mut self, layouts: Vec<Result<Layout, Bad>>) {
        let (width, names) = (layouts.len(), self.titles.take_names(layouts.len()));
        for ((layout, name), number) in layouts.into_iter().zip(names).zip(1..) {
            self.bad += usize::from(layout.is_err());
            self.found.push(match layout {
                Ok(layout) => Ok(Card::new(name, layout)),
                Err(bad) => Err(Bad { name, beside: (width > 1).then_some(number), ..bad }),
            });
        }
    }
}

/// A list of the ranks is not, since it names each once.
fn is_much_of_an_army(lines: &[&Line]) -> bool {
    let pieces = Line::joined(lines).sure_pieces();
    let repeats = |at: usize| pieces[..at].iter().any(|earlier| earlier.rank == pieces[at].rank);
    pieces.len() >= STRAY_PIECES && (1..pieces.len()).any(repeats)
}
