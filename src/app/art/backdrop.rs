//! The campaign map behind everything: shaded ground, contours and grain. Or the halls' cloth.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use rayon::prelude::*;

use super::{Pixels, canvas::Canvas};
use crate::app::theme::Theme;

/// Heights are computed this many pixels apart and interpolated between.
const STEP: usize = 6;

pub fn draw(theme: Theme, size: Pixels) -> Canvas {
    let palette = theme.palette();
    let mut canvas = Canvas::over(Rect::from_min_size(Pos2::ZERO, size.vec()));
    let (width, height) = (canvas.pixmap.width() as usize, canvas.pixmap.height() as usize);
    let columns = width / STEP + 2;
    let heights: Vec<f32> = (0..columns * (height / STEP + 2))
        .map(|at| terrain(vec2((at % columns) as f32, (at / columns) as f32) * STEP as f32 / height as f32))
        .collect();
    let [middle, edge, ink] =
        [palette.map, palette.map_edge, palette.contour].map(|colour| colour.to_array().map(f32::from));

    canvas.pixmap.data_mut().par_chunks_mut(width * 4).enumerate().for_each(|(y, row)| {
        let mut grain = fastrand::Rng::with_seed(y as u64);
        for (x, pixel) in row.chunks_mut(4).enumerate() {
            let at = y / STEP * columns + x / STEP;
            let (a, b, c, d) =
                (heights[at], heights[at + 1], heights[at + columns], heights[at + columns + 1]);
            let (u, v) = ((x % STEP) as f32 / STEP as f32, (y % STEP) as f32 / STEP as f32);
            let level = mix(mix(a, b, u), mix(c, d, u), v);
            let slope = vec2(mix(b - a, d - c, v), mix(c - a, d - b, u)) / STEP as f32;
            let pixels_to_contour = (level - level.round()).abs() / slope.length_sq().sqrt().max(1e-4);
            let weight = if level.round() % 5.0 == 0.0 { 0.13 } else { 0.06 };
            let contour = (1.1 - pixels_to_contour).clamp(0.0, 1.0) * weight;
            let off_centre = vec2(x as f32 / width as f32 - 0.5, y as f32 / height as f32 - 0.5);
            let shade = (off_centre.length_sq() * 1.9).min(1.0);
            let light = (grain.f32() - 0.5) * 4.0 + (slope.x + slope.y) * height as f32 * 0.025;
            // Cloth has a weave, and no hills.
            let weave = if (x / 2 + y / 2) % 2 == 0 { 2.5 } else { -2.5 };
            let (contour, light) = if theme == Theme::Hall {
                (0.0, weave + (grain.f32() - 0.5) * 7.0)
            } else {
                (contour, light)
            };
            for channel in 0..3 {
                pixel[channel] =
                    (mix(mix(middle[channel], edge[channel], shade), ink[channel], contour) + light) as u8;
            }
            pixel[3] = 255;
        }
    });
    canvas
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// In contour intervals: a few crossing waves, each bent by the one before.
fn terrain(mut at: Vec2) -> f32 {
    let mut level = 0.0;
    for (heading, frequency, rise) in
        [(0.4, 3.1, 4.5), (2.1, 4.7, 3.4), (4.0, 8.3, 1.7), (5.3, 14.0, 0.8), (1.2, 27.0, 0.3)]
    {
        let along = Vec2::angled(heading);
        let wave = (at.dot(along) * frequency + heading * 3.0).sin();
        level += wave * rise;
        at += along.rot90() * wave * 0.9 / frequency;
    }
    level
}
