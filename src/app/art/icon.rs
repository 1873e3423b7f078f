//! The program's icon: the flag's tile at a railway crossing.

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};
use siguo_rules::{Rank, Seat};

use super::canvas::{Canvas, lettering, line, rounded};
use crate::app::theme::{Theme, lacquer};

pub fn draw(size: f32) -> Canvas {
    let (mut canvas, palette) = (Canvas::centred(Vec2::splat(size)), Theme::Campaign.palette());
    let square = |side: Vec2| Rect::from_center_size(Pos2::ZERO, side * size);
    let ground = rounded(square(Vec2::splat(0.92)), size * 0.22);
    canvas.fill_gradient(&ground, palette.map.lerp_to_gamma(Color32::WHITE, 0.08), palette.map_edge);
    for heading in [Vec2::X, Vec2::Y] {
        let rail = line([-0.45, 0.45].map(|end| Pos2::ZERO + heading * end * size));
        canvas.dashes(&rail, size * 0.05, size * 0.06, palette.rail_light);
    }
    canvas.stroke(&ground, size * 0.025, palette.accent);

    let ((paint, ink), tile) = (lacquer(Seat::South), square(vec2(0.66, 0.54)));
    let edge = rounded(tile.translate(vec2(0.0, size * 0.03)), size * 0.1);
    canvas.glow(&edge, size * 0.05, Color32::from_black_alpha(120));
    canvas.fill(&edge, paint.lerp_to_gamma(Color32::BLACK, 0.45));
    canvas.fill_gradient(&rounded(tile, size * 0.1), paint.lerp_to_gamma(Color32::WHITE, 0.2), paint);
    canvas.fill(&lettering(&Rank::Flag.sign().to_string(), Pos2::ZERO, size * 0.44), ink);
    canvas
}
