//! Lays lines of pieces onto homes, and says how well they fit.

use std::cmp::Reverse;

use super::line::{Line, Token};
use crate::{
    files::layouts::{Bad, Cause, bad::slots},
    rules::{Cell, Draft, Layout, Rank},
};

const ARMY: usize = Cell::SLOTS.len();
/// Rows that are further than this from their lengths, in pieces a layout, are not a layout.
pub const MISFIT_LIMIT: usize = 5;
/// The row of the home that each typed row is: front row first, or back row first.
const ORDERS: [Order; 2] = [[0, 1, 2, 3, 4, 5], [5, 4, 3, 2, 1, 0]];

type Order = [usize; Cell::ROWS];

/// Layouts side by side, from the left.
#[derive(Default)]
pub struct Fit {
    pub layouts: Vec<Result<Layout, Bad>>,
    /// Pieces that are missing, extra or against a rule.
    slips: usize,
}

impl Fit {
    pub fn slips_each(&self) -> f32 {
        self.slips as f32 / self.layouts.len() as f32
    }

    /// Adds a layout, given its typed rows with their line numbers.
    fn place(&mut self, order: Order, rows: [(&[Token], usize); Cell::ROWS]) {
        let (mut draft, mut slip) = (Draft::default(), None);
        for (row, (pieces, _)) in order.into_iter().zip(rows) {
            let (found, needed) = (pieces.len(), slots(row).count());
            // With a piece for every cell, some stand in the camps.
            let fills_camps = found == Cell::COLUMNS;
            let cells = (0..Cell::COLUMNS).map(|column| Cell::new(row, column));
            for (cell, piece) in cells.filter(|cell| fills_camps || cell.slot().is_some()).zip(pieces) {
                draft.set(cell, piece.rank);
                slip = slip.or(piece.rank.is_none().then_some(Cause::UnknownSign(cell, piece.sign)));
            }
            if found != needed {
                slip = slip.or((!fills_camps).then_some(Cause::RowLength { row, found }));
                self.slips += found.saturating_sub(needed);
            }
        }
        // Both orders are their own inverse.
        let line = |bad: &Bad| bad.cause.row().map(|row| rows[order[row]].1);
        let layout = Bad::judge(draft, slip).map_err(|bad| Bad { line: line(&bad), ..bad });
        if layout.is_err() {
            let misplaced =
                draft.pieces().filter(|&(cell, rank)| Layout::check_placement(rank, cell).is_err());
            self.slips += misplaced.count() + Rank::ALL.map(|rank| draft.spare(rank)).iter().sum::<usize>();
        }
        self.layouts.push(layout);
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

/// How many layouts the lines may hold, by each reading.
fn widths(lines: &[&Line]) -> impl Iterator<Item = usize> + use<> {
    let width =
        |reading: usize| (lines.iter().map(|line| line.counts()[reading]).sum::<usize>() + ARMY / 2) / ARMY;
    let widths: [usize; 4] = std::array::from_fn(width);
    (0..widths.len())
        .filter(move |&at| widths[at] > 0 && !widths[..at].contains(&widths[at]))
        .map(move |at| widths[at])
}

/// Six lines as the rows of one layout or of several, if they come near to that.
pub fn block(lines: &[&Line; Cell::ROWS], misfit_limit: usize) -> Option<Fit> {
    let misfit = |&(width, order): &(usize, Order)| -> usize {
        lines.iter().zip(order).map(|(line, row)| line.misfit(width * length(row))).sum()
    };
    let shapes = widths(lines).flat_map(|width| ORDERS.map(|order| (width, order)));
    let shapes: Vec<_> = shapes.filter(|shape| misfit(shape) <= misfit_limit * shape.0).collect();
    let least = shapes.iter().map(misfit).min()?;
    best(
        shapes.iter().filter(|shape| misfit(shape) == least).map(|&(width, order)| rows(lines, width, order)),
    )
}

fn rows(lines: &[&Line; Cell::ROWS], width: usize, order: Order) -> Fit {
    let pieces: [Vec<Token>; Cell::ROWS] =
        std::array::from_fn(|at| lines[at].pieces(width * length(order[at])));
    let (mut fit, mut rests) = (Fit::default(), pieces.each_ref().map(Vec::as_slice));
    for left in (1..=width).rev() {
        let row = |at: usize| (next_share(&mut rests[at], length(order[at]), left), lines[at].number);
        fit.place(order, std::array::from_fn(row));
    }
    fit
}

/// One line as a whole layout or several, if it comes near to that.
pub fn run(line: &Line) -> Option<Fit> {
    let widths = widths(&[line]).filter(|width| line.misfit(width * ARMY) <= MISFIT_LIMIT);
    best(widths.flat_map(|width| ORDERS.map(|order| wrapped(line, width, order))))
}

fn wrapped(line: &Line, width: usize, order: Order) -> Fit {
    let (mut fit, pieces) = (Fit::default(), line.pieces(width * ARMY));
    let mut rest = pieces.as_slice();
    for left in (1..=width).rev() {
        let mut share = next_share(&mut rest, ARMY, left);
        let found = share.len();
        let mut row =
            |row| (share.split_off(..length(row).min(share.len())).unwrap_or_default(), line.number);
        fit.place(order, order.map(&mut row));
        // Without line ends there is no telling which row is short or long.
        if found != ARMY {
            let draft = fit.layouts.pop().map(|layout| layout.map_or_else(|bad| bad.draft, Draft::from));
            let bad = Bad::new(draft.unwrap_or_default(), Cause::PieceCount(found));
            fit.layouts.push(Err(Bad { line: Some(line.number), ..bad }));
            fit.slips += found.saturating_sub(ARMY);
        }
    }
    fit
}

/// Takes the first of `left` layouts' shares of a line: by count if that works out, or else up to the
/// widest gap near there, so that one layout's slip spares its neighbours.
fn next_share<'a>(rest: &mut &'a [Token], wanted: usize, left: usize) -> &'a [Token] {
    let off = rest.len().abs_diff(wanted * left).min(wanted);
    let ends = if rest.len() < wanted * left { wanted - off..=wanted } else { wanted..=wanted + off };
    let widest = ends
        .filter(|&end| end < rest.len())
        .max_by_key(|&end| (rest[end].gap, Reverse(end.abs_diff(wanted))));
    rest.split_off(..widest.filter(|_| left > 1).unwrap_or(rest.len())).unwrap_or_default()
}

/// Lines that are meant as exactly one layout, however far from it they are.
pub fn single(lines: &[&Line]) -> Result<Layout, Bad> {
    let only = |fit: Option<Fit>| fit.and_then(|mut fit| fit.layouts.pop()).expect("one layout was placed");
    if let Ok(lines) = lines.try_into() {
        return only(best(ORDERS.into_iter().map(|order| rows(lines, 1, order))));
    }
    let joined = Line::joined(lines);
    let layout = only(best(ORDERS.into_iter().map(|order| wrapped(&joined, 1, order))));
    layout.map_err(|bad| Bad { cause: Cause::RowCount(lines.len()), ..bad })
}
