//! How far places are from each other, in moves.

use std::sync::LazyLock;

use crate::rules::{Board, BoardKind, Point, PointSet, movement};

/// Stands for any distance from here on.
pub const FAR: u8 = 11;
const MOST_TOLL: u8 = 3;

pub type Distances = [u8; Point::COUNT];

/// From each point, the moves to the nearest goal. Going through a held point costs its `toll` more.
pub fn approach(board: &Board, occupied: PointSet, goals: PointSet, toll: impl Fn(Point) -> u8) -> Distances {
    let closed = board.headquarters | (board.camps & occupied);
    let (mut distances, mut seen) = ([FAR; Point::COUNT], goals);
    let mut due = [PointSet::EMPTY; (FAR + MOST_TOLL) as usize];
    due[0] = goals;
    goals.iter().for_each(|goal| distances[goal.index()] = 0);
    for distance in 1..FAR {
        let reach = |all, point| all | movement::reach(board, &occupied, point, false);
        let reached = due[usize::from(distance - 1)].iter().fold(PointSet::EMPTY, reach) - seen;
        seen |= reached;
        reached.iter().for_each(|point| distances[point.index()] = distance);
        due[usize::from(distance)] |= reached - closed - occupied;
        for point in (reached - closed) & occupied {
            due[usize::from(distance + toll(point).min(MOST_TOLL))].insert(point);
        }
    }
    distances
}

/// The moves to `goal` over an empty board.
pub fn open_distances(board: BoardKind, goal: Point) -> &'static Distances {
    static TABLES: LazyLock<[Vec<Distances>; 2]> = LazyLock::new(|| {
        BoardKind::ALL.map(|kind| {
            Point::all()
                .map(|goal| approach(kind.graph(), PointSet::EMPTY, PointSet::of(goal), |_| 0))
                .collect()
        })
    });
    &TABLES[board as usize][goal.index()]
}
