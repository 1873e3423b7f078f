//! Lays lines of pieces onto homes, and says how well they fit.

use std::{array::from_fn, ops::RangeInclusive};

use siguo_rules::{Cell, Draft, Layout, Rank};

use super::{
    line::{PieceLine, Token},
    spelling::is_misspelt_name,
};
use crate::{
    InvalidLayout, NAME_LIMIT,
    invalid::{Cause, slots},
};

const ARMY: usize = Cell::SLOTS.len();
/// Rows that are further than this from their lengths, in pieces a layout, are not a layout.
pub const MISFIT_LIMIT: usize = 5;
/// The row of the home that each typed row is: front row first, or back row first.
const ORDERS: [ReadingOrder; 2] = [[0, 1, 2, 3, 4, 5], [5, 4, 3, 2, 1, 0]];

type ReadingOrder = [usize; Cell::ROWS];

/// Layouts side by side, from the left.
#[derive(Default)]
pub struct Fit {
    pub layouts: Vec<Result<Layout, InvalidLayout>>,
    /// Pieces that are missing, extra or against a rule.
    slips: usize,
}

impl Fit {
    pub fn slips_each(&self) -> f32 {
        self.slips as f32 / self.layouts.len() as f32
    }

    pub fn is_legal(&self) -> bool {
        self.layouts.iter().all(Result::is_ok)
    }

    fn change_errors(&mut self, mut change: impl FnMut(&mut InvalidLayout)) {
        self.layouts.iter_mut().filter_map(|layout| layout.as_mut().err()).for_each(&mut change);
    }

    /// Names the cause where a line's count of pieces depends on how "Major General" is read.
    fn explain_unclear_name(&mut self, line: &PieceLine, wanted: usize) {
        if line.has_unclear_name(wanted) {
            self.change_errors(|invalid| {
                (invalid.cause, invalid.line) = (Cause::UnclearName, Some(line.number))
            });
        }
    }

    /// A misspelt name is the cause wherever its effects show. Other words are only mentioned, in a row at fault.
    fn quote_unread_word(&mut self, lines: &[&PieceLine], row_of: impl Fn(usize) -> Option<usize>) {
        let [Err(invalid)] = &mut self.layouts[..] else { return };
        let words = || {
            lines.iter().enumerate().flat_map(|(at, line)| line.unread_words().map(move |word| (at, word)))
        };
        let is_miscounted = matches!(invalid.cause, Cause::RowLength { .. } | Cause::PieceCount(_));
        let misspelt = words().find(|(_, word)| is_misspelt_name(word));
        let at_fault = || words().find(|&(at, _)| is_miscounted && invalid.line == Some(lines[at].number));
        if let Some((at, word)) = misspelt.or_else(at_fault) {
            (invalid.word, invalid.line) =
                (Some(word.chars().take(NAME_LIMIT).collect()), Some(lines[at].number));
            invalid.cause = row_of(at).filter(|_| misspelt.is_some()).map_or(invalid.cause, Cause::Misspelt);
        }
    }

    /// One layout, given its typed rows with their line numbers.
    fn place(order: ReadingOrder, rows: [(&[Token], usize); Cell::ROWS]) -> Self {
        let (mut draft, mut slip, mut slips) = (Draft::default(), None, 0);
        // With a piece for every cell, some stand in the camps. The same one in all five is a filler, such as 营.
        let is_full = |row: usize| rows[order[row]].0.len() == Cell::COLUMNS;
        let in_camp = |cell: Cell| is_full(cell.row()).then(|| rows[order[cell.row()]].0[cell.column()].sign);
        let mut in_camps = Cell::all().filter(|cell| cell.slot().is_none()).map(in_camp);
        let has_filler =
            in_camps.next().flatten().is_some_and(|first| in_camps.all(|sign| sign == Some(first)));
        for (row, (pieces, _)) in order.into_iter().zip(rows) {
            let cells = (0..Cell::COLUMNS).map(|column| Cell::new(row, column));
            let placed = cells.filter(|cell| is_full(row) || cell.slot().is_some()).zip(pieces);
            for (cell, piece) in placed.filter(|(cell, _)| !has_filler || cell.slot().is_some()) {
                draft.set(cell, piece.rank);
                slip = slip.or(piece.rank.is_none().then_some(Cause::UnknownSign(cell, piece.sign)));
            }
            let found = pieces.len();
            if found != length(row) && !(has_filler && is_full(row)) {
                slip = slip.or((!is_full(row)).then_some(Cause::RowLength { row, found }));
                slips += found.saturating_sub(length(row));
            }
        }
        // Both orders are their own inverse.
        let line = |invalid: &InvalidLayout| invalid.cause.row().map(|row| rows[order[row]].1);
        let layout = InvalidLayout::judge(draft, slip)
            .map_err(|invalid| InvalidLayout { line: line(&invalid), ..invalid });
        if layout.is_err() {
            let misplaced =
                draft.pieces().filter(|&(cell, rank)| Layout::check_placement(rank, cell).is_err());
            slips += misplaced.count() + Rank::ALL.map(|rank| draft.spare(rank)).iter().sum::<usize>();
        }
        Self { layouts: vec![layout], slips }
    }
}

fn length(row: usize) -> usize {
    slots(row).count()
}

fn best(fits: impl Iterator<Item = Fit>) -> Option<Fit> {
    let mut best: Option<Fit> = None;
    for fit in fits {
        if fit.slips == 0 {
            return Some(fit);
        }
        best = best.filter(|best| best.slips_each() <= fit.slips_each()).or(Some(fit));
    }
    best
}

/// How many layouts the lines may hold, by one reading or another.
fn widths(lines: &[&PieceLine]) -> RangeInclusive<usize> {
    let fewest: usize = lines.iter().filter_map(|line| line.counts().min()).sum();
    let most: usize = lines.iter().filter_map(|line| line.counts().max()).sum();
    ((fewest + ARMY / 2) / ARMY).max(1)..=(most + ARMY / 2) / ARMY
}

/// Six lines as the rows of one layout or of several, if they come near to that.
pub fn block(lines: &[&PieceLine; Cell::ROWS], misfit_limit: usize) -> Option<Fit> {
    let misfit = |&(width, order): &(usize, ReadingOrder)| -> usize {
        lines.iter().zip(order).map(|(line, row)| line.misfit(width * length(row))).sum()
    };
    let shapes = widths(lines).flat_map(|width| ORDERS.map(|order| (width, order)));
    let shapes: Vec<_> = shapes.filter(|shape| misfit(shape) <= misfit_limit * shape.0).collect();
    let least = shapes.iter().map(misfit).min()?;
    best(
        shapes.iter().filter(|shape| misfit(shape) == least).map(|&(width, order)| rows(lines, width, order)),
    )
}

fn rows(lines: &[&PieceLine; Cell::ROWS], width: usize, order: ReadingOrder) -> Fit {
    let lengths = order.map(length);
    let pieces = from_fn(|at| lines[at].pieces(width * lengths[at]));
    let mut fit = side_by_side(pieces, lengths, width, |shares| {
        Fit::place(order, from_fn(|at| (shares[at], lines[at].number)))
    });
    lines.iter().zip(lengths).for_each(|(line, length)| fit.explain_unclear_name(line, width * length));
    fit.quote_unread_word(lines, |at| Some(order[at]));
    fit
}

/// One line as a whole layout or several, if it comes near to that.
pub fn run(line: &PieceLine) -> Option<Fit> {
    let widths = widths(&[line]).filter(|width| line.misfit(width * ARMY) <= MISFIT_LIMIT);
    best(widths.flat_map(|width| ORDERS.map(|order| wrapped(line, width, order))))
}

fn wrapped(line: &PieceLine, width: usize, order: ReadingOrder) -> Fit {
    let mut fit = side_by_side([line.pieces(width * ARMY)], [ARMY], width, |[mut share]| {
        let found = share.len();
        let row = |row| (share.split_off(..length(row).min(share.len())).unwrap_or_default(), line.number);
        let mut fit = Fit::place(order, order.map(row));
        // Without line ends there is no telling which row is short or long.
        if found != ARMY {
            let draft = fit.layouts.remove(0).map_or_else(|invalid| invalid.draft, Draft::from);
            let invalid = InvalidLayout::new(draft, Cause::PieceCount(found));
            fit.layouts.push(Err(InvalidLayout { line: Some(line.number), ..invalid }));
            fit.slips += found.saturating_sub(ARMY);
        }
        fit
    });
    fit.explain_unclear_name(line, width * ARMY);
    fit.quote_unread_word(&[line], |_| None);
    fit
}

/// Shares out lines among `width` layouts, so that one layout's slip spares its neighbours.
/// Where the spacing does not show whose a slip is, it goes to the first layout that leaves the others legal.
fn side_by_side<'a, const LINES: usize>(
    mut rests: [&'a [Token]; LINES],
    lengths: [usize; LINES],
    width: usize,
    place: impl Fn([&'a [Token]; LINES]) -> Fit,
) -> Fit {
    let take = |rests: &mut [&'a [Token]; LINES], left, is_blamed| {
        from_fn(|at| next_share(&mut rests[at], lengths[at], left, is_blamed))
    };
    let mut all = Fit::default();
    for left in (1..=width).rev() {
        let mut after_blame = rests;
        let (share, blamed) = (take(&mut rests, left, false), take(&mut after_blame, left, true));
        let (mut fit, mut others) = (place(share), after_blame);
        if share.map(<[_]>::len) != blamed.map(<[_]>::len)
            && (1..left).rev().all(|left| place(take(&mut others, left, false)).is_legal())
        {
            let may_be_neighbours = fit.is_legal();
            (fit, rests) = (place(blamed), after_blame);
            fit.change_errors(|invalid| invalid.may_be_neighbours = may_be_neighbours);
        }
        all.layouts.append(&mut fit.layouts);
        all.slips += fit.slips;
    }
    all
}

/// Takes the first of `left` layouts' shares of a line: by count if that works out, or else up to the widest
/// gap near there. Of equal gaps, a layout that `is_blamed` takes the one that is furthest from its count.
fn next_share<'a>(rest: &mut &'a [Token], wanted: usize, left: usize, is_blamed: bool) -> &'a [Token] {
    let off = rest.len().abs_diff(wanted * left).min(wanted);
    let ends = if rest.len() < wanted * left { wanted - off..=wanted } else { wanted..=wanted + off };
    let preference = |end: usize| if is_blamed { end.abs_diff(wanted) } else { off - end.abs_diff(wanted) };
    let widest = ends.filter(|&end| end < rest.len()).max_by_key(|&end| (rest[end].gap, preference(end)));
    rest.split_off(..widest.filter(|_| left > 1).unwrap_or(rest.len())).unwrap_or_default()
}

/// Lines that are meant as exactly one layout, however far from it they are.
pub fn single(lines: &[&PieceLine]) -> Result<Layout, InvalidLayout> {
    let only = |fit: Option<Fit>| fit.and_then(|mut fit| fit.layouts.pop()).expect("one layout was placed");
    if let Ok(lines) = lines.try_into() {
        return only(best(ORDERS.into_iter().map(|order| rows(lines, 1, order))));
    }
    let joined = PieceLine::joined(lines);
    let layout = only(best(ORDERS.into_iter().map(|order| wrapped(&joined, 1, order))));
    layout.map_err(|invalid| InvalidLayout { cause: Cause::RowCount(lines.len()), ..invalid })
}
