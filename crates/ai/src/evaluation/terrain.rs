//! How far places are from each other, in moves.

use std::sync::LazyLock;

use siguo_rules::{Board, BoardKind, Point, PointSet, movement};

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

/// How many moves more it takes to go on through each point.
pub struct Tolls([u8; Point::COUNT]);

impl Tolls {
    /// `toll` is that of a held point. No way leads through a headquarters or a held camp.
    pub fn new(&Reach { board, occupied, .. }: &Reach, toll: impl Fn(Point) -> u8) -> Self {
        let mut tolls = [0; Point::COUNT];
        occupied.iter().for_each(|point| tolls[point.index()] = toll(point).min(MOST_TOLL));
        (board.headquarters | (board.camps & occupied)).iter().for_each(|point| tolls[point.index()] = FAR);
        Self(tolls)
    }
}

/// From each point, the moves to the nearest goal.
pub fn approach(reach: &Reach, goals: PointSet, Tolls(tolls): &Tolls) -> Distances {
    let (mut distances, mut seen) = ([FAR; Point::COUNT], goals);
    let mut due = [PointSet::EMPTY; 2 * FAR as usize + 1];
    for goal in goals {
        distances[goal.index()] = 0;
        due[1] |= reach.from(goal);
    }
    for distance in 1..FAR {
        let reached = due[usize::from(distance)] - seen;
        seen |= reached;
        reached.iter().for_each(|point| {
            distances[point.index()] = distance;
            due[usize::from(distance + 1 + tolls[point.index()])] |= reach.from(point);
        });
    }
    distances
}

/// For each goal, the moves to it over an empty board.
pub fn open_distances(board: BoardKind) -> &'static [Distances] {
    static TABLES: LazyLock<[Vec<Distances>; 2]> = LazyLock::new(|| {
        BoardKind::ALL.map(|kind| {
            let reach = Reach::new(kind.graph(), PointSet::EMPTY);
            let tolls = Tolls::new(&reach, |_| 0);
            Point::all().map(|goal| approach(&reach, PointSet::of(goal), &tolls)).collect()
        })
    });
    &TABLES[board as usize]
}
