//! The way a move goes, for drawing it.

use std::collections::VecDeque;

use super::{Board, Move, Point, PointSet};

/// The points that a legal move passes, both ends included.
///
/// It takes no rank, so it cannot give one away: a run that any piece could make is drawn as that run.
pub fn route(board: &Board, occupied: PointSet, Move { from, to }: Move) -> Vec<Point> {
    if from == to {
        return vec![to];
    }
    if board.neighbours(from).contains(to) {
        return vec![from, to];
    }
    for ray in board.rays(from) {
        if let Some(end) = ray.iter().position(|&point| point == to || occupied.contains(point))
            && ray[end] == to
        {
            return [&[from], &ray[..=end]].concat();
        }
    }
    round_corners(board, occupied, from, to).unwrap_or_else(|| vec![from, to])
}

fn round_corners(board: &Board, occupied: PointSet, from: Point, to: Point) -> Option<Vec<Point>> {
    let mut seen = PointSet::of(from);
    let mut paths = VecDeque::from([vec![from]]);
    while let Some(path) = paths.pop_front() {
        for next in board.rail_neighbours(*path.last()?) - seen {
            seen.insert(next);
            let longer = [path.as_slice(), &[next]].concat();
            if next == to {
                return Some(longer);
            }
            if !occupied.contains(next) {
                paths.push_back(longer);
            }
        }
    }
    None
}
