//! How far places are from each other, in moves.

use std::sync::LazyLock;

use crate::rules::{Board, BoardKind, Point, PointSet, movement};

/// Stands for any distance from here on.
pub const FAR: u8 = 11;
const MOST_TOLL: u8 = 3;

pub type Distances = [u8; Point::COUNT];

/// Where a piece that turns no corner gets to from each point.
pub struct Reach {
    board: &'static Board,
    occupied: PointSet,
    from: [PointSet; Point::COUNT],
}

impl Reach {
    pub fn new(board: &'static Board, occupied: PointSet) -> Self {
        let mut from = [PointSet::EMPTY; Point::COUNT];
        board.points.iter().for_each(|at| from[at.index()] = movement::reach(board, &occupied, at, false));
        Self { board, occupied, from }
    }

    #[inline]
    pub fn from(&self, point: Point) -> PointSet {
        self.from[point.index()]
    }

    /// The same, if the piece on `gone` had left it.
    #[inline]
    pub fn without(&self, point: Point, gone: Point) -> PointSet {
        let reach = self.from(point);
        if !reach.contains(gone) {
            return reach;
        }
        movement::reach(self.board, &(self.occupied - PointSet::of(gone)), point, false) - PointSet::of(gone)
    }
}

/// From each point, the moves to the nearest goal. Going through a held point costs its `toll` more.
pub fn approach(reach: &Reach, goals: PointSet, toll: impl Fn(Point) -> u8) -> Distances {
    let &Reach { board, occupied, .. } = reach;
    let closed = board.headquarters | (board.camps & occupied);
    let (mut distances, mut seen) = ([FAR; Point::COUNT], goals);
    let mut due = [PointSet::EMPTY; (FAR + MOST_TOLL) as usize];
    due[0] = goals;
    goals.iter().for_each(|goal| distances[goal.index()] = 0);
    for distance in 1..FAR {
        if due[usize::from(distance - 1)].is_empty() {
            continue;
        }
        let reach = |all, point| all | reach.from(point);
        let reached = due[usize::from(distance - 1)].iter().fold(PointSet::EMPTY, reach) - seen;
        seen |= reached;
        reached.iter().for_each(|point| distances[point.index()] = distance);
        due[usize::from(distance)] |= reached - closed - occupied;
        ((reached - closed) & occupied).iter().for_each(|point| {
            due[usize::from(distance + toll(point).min(MOST_TOLL))].insert(point);
        });
    }
    distances
}

/// For each goal, the moves to it over an empty board.
pub fn open_distances(board: BoardKind) -> &'static [Distances] {
    static TABLES: LazyLock<[Vec<Distances>; 2]> = LazyLock::new(|| {
        BoardKind::ALL.map(|kind| {
            let reach = Reach::new(kind.graph(), PointSet::EMPTY);
            Point::all().map(|goal| approach(&reach, PointSet::of(goal), |_| 0)).collect()
        })
    });
    &TABLES[board as usize]
}
