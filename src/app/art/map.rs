//! The board: roads, railways, posts, camps and headquarters.

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};
use siguo_language::Language;
use siguo_rules::{BoardKind, BySeat, Cell, Point, PointKind, Seat, Track};

use super::{
    Geometry,
    canvas::{Canvas, Shape, circle, lettering, line, polygon, rounded, star},
};
use crate::app::theme::Palette;

pub fn draw(
    palette: &Palette,
    geometry: &Geometry,
    labels: Option<Language>,
    homes: BySeat<Color32>,
) -> Canvas {
    let mut canvas = Canvas::over(geometry.bounds());
    let (board, points) = (geometry.board.graph(), geometry.points());
    let unit = geometry.tile.vec().y;
    for seat in Seat::ALL {
        let [front, back] = [Cell::new(0, 0), Cell::new(5, 4)].map(|cell| Point::in_home(seat, cell));
        if points.contains(front) {
            let home = Rect::from_two_pos(geometry.centre(front), geometry.centre(back));
            let ground = rounded(home.expand2(geometry.pitch.vec() * 0.49), unit * 0.4);
            canvas.fill(&ground, palette.map_edge.gamma_multiply(0.35));
            canvas.fill(&ground, homes[seat].gamma_multiply(0.16));
            canvas.stroke(&ground, unit * 0.05, homes[seat].gamma_multiply(0.6));
        }
    }
    let tracks = |track| {
        let shown = board.edges.iter().filter(|edge| edge.ends.iter().all(|&end| points.contains(end)));
        shown.filter(move |edge| edge.track == track).map(|edge| geometry.path(&edge.ends))
    };
    for road in tracks(Track::Road) {
        canvas.stroke(&line(road), (unit * 0.04).max(1.2), palette.road);
    }
    for rail in tracks(Track::Rail) {
        let length: f32 = rail.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let dash = length / (2.0 * (length / (unit * 0.42)).round().max(1.0));
        let rail = line(rail);
        canvas.stroke(&rail, unit * 0.2, palette.rail_dark);
        canvas.dashes(&rail, unit * 0.11, dash, palette.rail_light);
    }
    for point in points {
        draw_point(&mut canvas, palette, geometry, point);
    }
    if geometry.board == BoardKind::Classic {
        for column in [1, 3] {
            let [near, far] = [(Seat::South, column), (Seat::North, 4 - column)]
                .map(|(seat, column)| geometry.centre(Point::in_home(seat, Cell::new(0, column))));
            draw_mountains(&mut canvas, palette, near.lerp(far, 0.5), unit);
        }
    }
    for (label, at) in labels.into_iter().flat_map(|language| geometry.labels(language)) {
        let size = if geometry.home_only { unit * 0.19 } else { unit * 0.3 + 1.5 };
        canvas.fill(&lettering(&label, at, size), palette.muted.gamma_multiply(0.75));
    }
    canvas
}

fn draw_point(canvas: &mut Canvas, palette: &Palette, geometry: &Geometry, point: Point) {
    let (at, unit) = (geometry.centre(point), geometry.tile.vec().y);
    let edge = (unit * 0.04).max(1.2);
    let mut plate = |shape: Shape, width: f32| {
        canvas.fill(&shape, palette.plate);
        canvas.stroke(&shape, width, palette.road);
    };
    match point.kind() {
        PointKind::Post if point.home().is_none() => {
            plate(rounded(Rect::from_center_size(at, Vec2::splat(unit * 0.62)), unit * 0.14), edge);
            canvas.fill(&star(at, 4, unit * 0.18, unit * 0.06), palette.road);
        }
        PointKind::Post => {
            plate(
                rounded(Rect::from_center_size(at, geometry.tile_at(point) * vec2(0.62, 0.54)), unit * 0.14),
                edge,
            );
        }
        PointKind::Camp => {
            plate(circle(at, unit * 0.63), edge * 1.5);
            canvas.stroke(&circle(at, unit * 0.47), edge * 0.8, palette.road.gamma_multiply(0.55));
        }
        PointKind::Headquarters => {
            // A bastion, whose corners still show round a tile.
            let half = geometry.tile_at(point) / 2.0 + Vec2::splat(unit * 0.13);
            let corner = [
                (1.0, 0.45),
                (0.82, 0.45),
                (0.82, -0.45),
                (1.0, -0.45),
                (1.0, -1.0),
                (0.5, -1.0),
                (0.5, -0.76),
            ];
            let right = corner.map(|(x, y)| vec2(x, y) * half);
            let wall = right.into_iter().chain([
                vec2(-0.5, -0.76) * half,
                vec2(-0.5, -1.0) * half,
                vec2(-1.0, -1.0) * half,
            ]);
            let wall: Vec<Vec2> = wall.collect();
            plate(polygon(wall.iter().map(|&v| at + v).chain(wall.iter().map(|&v| at - v))), edge * 1.3);
            canvas.fill(&star(at, 5, unit * 0.26, unit * 0.11), palette.road);
        }
    }
}

fn draw_mountains(canvas: &mut Canvas, palette: &Palette, at: Pos2, unit: f32) {
    for (across, size) in [(-0.5, 0.6), (0.55, 0.7), (0.0, 1.0)] {
        let foot = at + vec2(across, 0.42) * unit;
        let corner = |x: f32, y: f32| foot + vec2(x, y) * unit * size;
        let peak = polygon([corner(-0.62, 0.0), corner(0.0, -0.85), corner(0.62, 0.0)]);
        canvas.fill(&peak, palette.plate);
        let lee = polygon([corner(0.0, -0.85), corner(0.62, 0.0), corner(0.16, 0.0), corner(-0.06, -0.45)]);
        canvas.fill(&lee, Color32::from_black_alpha(45));
        canvas.stroke(&peak, unit * 0.035, palette.road);
    }
}
