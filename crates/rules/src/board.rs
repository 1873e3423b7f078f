//! The two boards as graphs of roads and railway lines.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Cell, Point, PointKind, PointSet, Seat, shadows::Shadows};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardKind {
    #[default]
    Cross,
    Classic,
}

crate::enum_words!(BoardKind: Cross = "cross", Classic = "classic");

impl BoardKind {
    #[inline]
    pub fn graph(self) -> &'static Board {
        static CROSS: LazyLock<Board> = LazyLock::new(Board::cross);
        static CLASSIC: LazyLock<Board> = LazyLock::new(Board::classic);
        match self {
            Self::Cross => &CROSS,
            Self::Classic => &CLASSIC,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Track {
    Road,
    Rail,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub ends: [Point; 2],
    pub track: Track,
}

/// The points met going one way along one line, nearest first.
type Ray = ArrayVec<Point, 12>;

#[derive(Clone, Default)]
struct Exits {
    neighbours: PointSet,
    rail_neighbours: PointSet,
    rays: ArrayVec<Ray, 6>,
    /// Every point of the rays.
    in_line: PointSet,
    /// Those with another behind them.
    blockers: PointSet,
}

pub struct Board {
    pub points: PointSet,
    pub camps: PointSet,
    pub headquarters: PointSet,
    pub edges: Vec<Edge>,
    pub lines: Vec<Vec<Point>>,
    exits: [Exits; Point::COUNT],
    shadows: Shadows,
}

impl Board {
    /// Points one step away, by road or rail.
    #[inline]
    pub fn neighbours(&self, point: Point) -> PointSet {
        self.exits[point.index()].neighbours
    }

    #[inline]
    pub fn rail_neighbours(&self, point: Point) -> PointSet {
        self.exits[point.index()].rail_neighbours
    }

    #[inline]
    pub fn rays(&self, point: Point) -> &[Ray] {
        &self.exits[point.index()].rays
    }

    /// Every point that a run along one line gets to, up to and including the first piece in its way.
    #[inline]
    pub fn runs(&self, from: Point, occupied: PointSet) -> PointSet {
        let Exits { in_line, blockers, .. } = self.exits[from.index()];
        (blockers & occupied).iter().fold(in_line, |open, piece| open - self.shadows.behind(from, piece))
    }

    fn cross() -> Self {
        let mut lines = Vec::new();
        for (fixed, span) in [(6, 1..=15), (8, 5..=11), (10, 1..=15)] {
            lines.push(span.clone().filter_map(|column| Point::at(fixed, column)).collect());
            lines.push(span.filter_map(|row| Point::at(row, fixed)).collect());
        }
        for seat in Seat::ALL {
            lines.push(flank(seat, 0).rev().chain(flank(seat.clockwise(1), 4)).collect());
        }
        Self::new(&Seat::ALL, lines)
    }

    fn classic() -> Self {
        let across = |column| flank(Seat::South, column).rev().chain(flank(Seat::North, 4 - column));
        let homes = [Seat::South, Seat::North];
        let middle = homes.map(|seat| Point::in_home(seat, Cell::new(0, 2)));
        Self::new(&homes, vec![across(0).collect(), across(4).collect(), middle.to_vec()])
    }

    /// `lines` are those that leave a home; each home's two railway rows are added here.
    fn new(homes: &[Seat], mut lines: Vec<Vec<Point>>) -> Self {
        for &seat in homes {
            for row in [0, 4] {
                let cells = (0..Cell::COLUMNS).map(|column| Cell::new(row, column));
                lines.push(cells.map(|cell| Point::in_home(seat, cell)).collect());
            }
        }
        let mut board = Self {
            points: PointSet::EMPTY,
            camps: PointSet::EMPTY,
            headquarters: PointSet::EMPTY,
            edges: Vec::new(),
            lines: Vec::new(),
            exits: std::array::from_fn(|_| Exits::default()),
            shadows: Shadows::default(),
        };
        lines.into_iter().for_each(|line| board.lay_line(line));
        homes.iter().for_each(|&seat| board.lay_roads(seat));
        let of_kind = |kind| board.points.iter().filter(|point| point.kind() == kind).collect();
        (board.camps, board.headquarters) = (of_kind(PointKind::Camp), of_kind(PointKind::Headquarters));
        board
    }

    fn lay_line(&mut self, line: Vec<Point>) {
        for pair in line.windows(2) {
            self.join(pair[0], pair[1], Track::Rail);
        }
        for (place, point) in line.iter().enumerate() {
            let back: Ray = line[..place].iter().rev().copied().collect();
            let ahead: Ray = line[place + 1..].iter().copied().collect();
            self.lay_ray(*point, back);
            self.lay_ray(*point, ahead);
        }
        self.lines.push(line);
    }

    fn lay_ray(&mut self, from: Point, ray: Ray) {
        let exits = &mut self.exits[from.index()];
        for (place, &point) in ray.iter().enumerate() {
            exits.in_line.insert(point);
            self.shadows.add(from, point, ray[place + 1..].iter().copied().collect());
        }
        exits.blockers |= ray.iter().rev().skip(1).copied().collect();
        if !ray.is_empty() && !exits.rays.contains(&ray) {
            exits.rays.push(ray);
        }
    }

    fn lay_roads(&mut self, seat: Seat) {
        for a in Cell::all() {
            for b in Cell::all() {
                let apart = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
                if matches!((apart, a.kind()), ((0, 1) | (1, 0), _) | ((1, 1), PointKind::Camp)) {
                    self.join(Point::in_home(seat, a), Point::in_home(seat, b), Track::Road);
                }
            }
        }
    }

    /// Leaves an existing edge alone, so rails are laid first.
    fn join(&mut self, a: Point, b: Point, track: Track) {
        if self.neighbours(a).contains(b) {
            return;
        }
        self.edges.push(Edge { ends: [a, b], track });
        for (from, to) in [(a, b), (b, a)] {
            self.points.insert(from);
            let exits = &mut self.exits[from.index()];
            exits.neighbours.insert(to);
            if track == Track::Rail {
                exits.rail_neighbours.insert(to);
            }
        }
    }
}

/// The railway down one side of a home, front first.
fn flank(seat: Seat, column: usize) -> impl DoubleEndedIterator<Item = Point> {
    (0..5).map(move |row| Point::in_home(seat, Cell::new(row, column)))
}
