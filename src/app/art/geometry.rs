//! Where each point lies in the window, in physical pixels.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use siguo_language::{Language, tr};
use siguo_rules::{BoardKind, Cell, Point, PointSet, Seat};

use super::Pixels;

/// Room beyond the outermost points for their tiles and the coordinates, in pitches.
const MARGIN: Vec2 = vec2(0.82, 0.86);
/// Extra room between the homes and the centre, so that the arcs show.
const MOAT: f32 = 0.25;
const HOME_HALF_SPAN: Vec2 = vec2(2.0, 2.3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    pub board: BoardKind,
    pub bottom: Seat,
    /// Tiles in the side arms turn with their arm.
    pub turned: bool,
    /// Only the south home is shown, for the layout editor.
    pub home_only: bool,
    middle: Pixels,
    pub pitch: Pixels,
    pub tile: Pixels,
}

impl Geometry {
    pub fn fit(area: Rect, board: BoardKind, bottom: Seat, turned: bool) -> Self {
        let turned = turned && board == BoardKind::Cross;
        let (narrowest, widest) = match board {
            BoardKind::Classic => (1.3, 1.4),
            BoardKind::Cross if turned => (1.0, 1.0),
            BoardKind::Cross => (1.2, 1.32),
        };
        let room = area.size() / ((half_span(board) + MARGIN) * 2.0);
        let down = room.y.min(room.x / narrowest).floor().max(4.0);
        let across = room.x.min(down * widest).floor().max(4.0);
        let height = (down * 0.76).min(across * if turned { 0.66 } else { 0.61 });
        let tile = (vec2(height * 4.0 / 3.0, height) / 2.0).round() * 2.0;
        let [middle, pitch, tile] = [area.center().to_vec2(), vec2(across, down), tile].map(Pixels::round);
        Self { board, bottom, turned, home_only: false, middle, pitch, tile }
    }

    pub fn fit_home(area: Rect) -> Self {
        let room = area.size() / ((HOME_HALF_SPAN + MARGIN) * 2.0);
        let down = room.y.min(room.x / 1.3).floor().max(4.0);
        let tile = (vec2(down * 0.96, down * 0.72) / 2.0).round() * 2.0;
        let [middle, pitch, tile] =
            [area.center().to_vec2(), vec2(down * 1.3, down), tile].map(Pixels::round);
        Self {
            board: BoardKind::Cross,
            bottom: Seat::South,
            turned: false,
            home_only: true,
            middle,
            pitch,
            tile,
        }
    }

    pub fn points(&self) -> PointSet {
        match self.home_only {
            true => Cell::all().map(|cell| Point::in_home(Seat::South, cell)).collect(),
            false => self.board.graph().points,
        }
    }

    /// Columns right of and rows below the middle of the board, as it is turned on the screen.
    fn offset(&self, point: Point) -> Vec2 {
        let (row, column) = point.grid();
        let mut offset = vec2(column as f32 - 8.0, row as f32 - 8.0);
        if self.home_only {
            return offset - vec2(0.0, 5.5);
        }
        let spread = |along: f32| if along.abs() >= 3.0 { along + MOAT * along.signum() } else { along };
        match self.board {
            BoardKind::Cross => offset = vec2(spread(offset.x), spread(offset.y)),
            BoardKind::Classic => offset.y -= 2.0 * offset.y.signum(),
        }
        (0..self.bottom.index()).fold(offset, |offset, _| vec2(offset.y, -offset.x))
    }

    pub fn place(&self, offset: Vec2) -> Pos2 {
        self.middle.vec().to_pos2() + offset * self.pitch.vec()
    }

    pub fn centre(&self, point: Point) -> Pos2 {
        self.place(self.offset(point))
    }

    pub fn bounds(&self) -> Rect {
        let span = if self.home_only { HOME_HALF_SPAN } else { half_span(self.board) };
        let half = ((span + MARGIN) * self.pitch.vec()).ceil();
        Rect::from_center_size(self.place(Vec2::ZERO), half * 2.0)
    }

    /// Which side of the screen a seat is on, named as if the bottom were south.
    pub fn side(&self, seat: Seat) -> Seat {
        seat.clockwise(4 - self.bottom.index())
    }

    /// Quarter turns clockwise of a tile on this point.
    pub fn turns(&self, point: Point) -> i8 {
        match point.home().filter(|_| self.turned).map(|(seat, _)| self.side(seat)) {
            Some(Seat::West) => 1,
            Some(Seat::East) => -1,
            _ => 0,
        }
    }

    pub fn tile_at(&self, point: Point) -> Vec2 {
        if self.turns(point) == 0 { self.tile.vec() } else { self.tile.vec().yx() }
    }

    pub fn point_at(&self, position: Pos2) -> Option<Point> {
        let is_under =
            |&point: &Point| Rect::from_center_size(self.centre(point), self.pitch.vec()).contains(position);
        self.points().iter().find(is_under)
    }

    /// The nearest point in a direction on the screen, for the arrow keys.
    pub fn towards(&self, from: Point, heading: Vec2) -> Option<Point> {
        let apart = |point| self.offset(point) - self.offset(from);
        let cost = |&point: &Point| {
            (apart(point).dot(heading) + 3.0 * apart(point).dot(heading.rot90()).abs()) as u32
        };
        self.points().iter().filter(|&point| apart(point).dot(heading) > 0.0).min_by_key(cost)
    }

    /// A route as a line on the screen, curved along the arcs.
    pub fn path(&self, route: &[Point]) -> Vec<Pos2> {
        let mut path: Vec<Pos2> = route.iter().take(1).map(|&point| self.centre(point)).collect();
        for pair in route.windows(2) {
            let (from, to) = (self.offset(pair[0]), self.offset(pair[1]));
            let is_arc = from.x != to.x
                && from.y != to.y
                && self.board.graph().rail_neighbours(pair[0]).contains(pair[1]);
            if is_arc {
                // The arc leaves each flank straight on, so its centre is the corner away from the middle.
                let hub = from.abs().max(to.abs()) * vec2(from.x.signum(), from.y.signum());
                let angles = (1..12).map(|step| step as f32 / 12.0 * std::f32::consts::FRAC_PI_2);
                path.extend(
                    angles
                        .map(|angle| self.place(hub + (from - hub) * angle.cos() + (to - hub) * angle.sin())),
                );
            }
            path.push(self.place(to));
        }
        path
    }

    /// Letters and numbers under and to the left of the arms. A lone home has its rows named from the front, as players do.
    pub fn labels(&self, language: Language) -> Vec<(String, Pos2)> {
        if self.home_only {
            let row = |row: u8| {
                (tr!(language, &format!("row-{}", row + 1)), self.place(vec2(-2.665, f32::from(row) - 2.5)))
            };
            return (0..6).map(row).collect();
        }
        let points = self.points();
        let mut labels = Vec::new();
        for point in points {
            let (offset, name) = (self.offset(point), self.board.point_name(point));
            let (letter, number) = name.split_at(1);
            let (below, beside) =
                if self.bottom.index().is_multiple_of(2) { (letter, number) } else { (number, letter) };
            let column = points.iter().map(|other| self.offset(other)).filter(|other| other.x == offset.x);
            if column.map(|other| other.y).all(|y| y <= offset.y) {
                labels.push((below.to_owned(), self.place(offset + vec2(0.0, 0.68))));
            }
            let row = points.iter().map(|other| self.offset(other)).filter(|other| other.y == offset.y);
            if row.map(|other| other.x).all(|x| x >= offset.x) {
                labels.push((beside.to_owned(), self.place(offset - vec2(0.68, 0.0))));
            }
        }
        labels
    }
}

fn half_span(board: BoardKind) -> Vec2 {
    match board {
        BoardKind::Cross => Vec2::splat(8.0 + MOAT),
        BoardKind::Classic => vec2(2.0, 6.0),
    }
}

/// The place a share of the way along a path.
pub fn along(path: &[Pos2], share: f32) -> Pos2 {
    let legs = || path.windows(2).map(|pair| (pair[0], pair[1], pair[0].distance(pair[1])));
    let mut left = legs().map(|(_, _, length)| length).sum::<f32>() * share;
    for (from, to, length) in legs() {
        if left < length {
            return from.lerp(to, left / length);
        }
        left -= length;
    }
    path.last().copied().unwrap_or(pos2(0.0, 0.0))
}
