//! The signs of seats and ranks, so that neither colour nor Chinese is ever the only cue.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};
use siguo_rules::{Rank, Seat};

use super::canvas::{Canvas, Shape, circle, line, polygon, star};

/// A sun, a diamond, a mountain and a moon.
pub fn emblem(seat: Seat, centre: Pos2, radius: f32) -> Shape {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    match seat {
        Seat::South => star(centre, 8, radius * 1.15, radius * 0.68),
        Seat::West => polygon([at(0.0, -1.1), at(0.85, 0.0), at(0.0, 1.1), at(-0.85, 0.0)]),
        Seat::North => polygon([at(0.0, -1.0), at(1.05, 0.72), at(-1.05, 0.72)]),
        Seat::East => {
            let rim = |step: u8| Vec2::angled(PI * (0.3 + 1.4 * f32::from(step) / 16.0));
            let outer = (0..=16).map(rim).map(|v| at(v.x + 0.15, v.y));
            let hollow = |step: u8| Vec2::angled(PI * (0.5 + f32::from(step) / 16.0)) * 0.81;
            polygon(outer.chain((0..=16).rev().map(hollow).map(|v| at(v.x + 0.74, v.y))))
        }
    }
}

pub fn draw(canvas: &mut Canvas, rank: Rank, centre: Pos2, radius: f32, ink: Color32) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    let row = |count: u8| (0..count).map(move |place| (f32::from(place) - f32::from(count - 1) / 2.0) * 1.95);
    match rank {
        Rank::Commander | Rank::General | Rank::MajorGeneral | Rank::Brigadier => {
            for x in row(4 - rank as u8) {
                canvas.fill(&star(at(x, 0.05), 5, radius, radius * 0.45), ink);
            }
        }
        Rank::Colonel | Rank::Major => {
            for x in row(if rank == Rank::Colonel { 2 } else { 1 }) {
                canvas.fill(&star(at(x, 0.0), 2, radius * 0.8, radius * 0.8), ink);
            }
        }
        Rank::Captain | Rank::Lieutenant => {
            for x in row(if rank == Rank::Captain { 2 } else { 1 }) {
                let x = x * 1.2;
                canvas.stroke(&line([at(x - 0.8, 0.4), at(x, -0.35), at(x + 0.8, 0.4)]), radius * 0.42, ink);
            }
        }
        Rank::Engineer => {
            canvas.stroke(
                &line([at(-2.0, -0.45), at(-2.0, 0.45), at(-2.0, 0.0), at(0.6, 0.0)]),
                radius * 0.38,
                ink,
            );
            let blade = [at(0.5, -0.7), at(1.6, -0.7), at(2.3, 0.0), at(1.6, 0.7), at(0.5, 0.7)];
            canvas.fill(&polygon(blade), ink);
        }
        Rank::Bomb => {
            canvas.fill(&circle(at(-0.2, 0.22), radius * 0.76), ink);
            canvas.stroke(&line([at(0.0, 0.0), at(0.38, -0.42)]), radius * 0.42, ink);
            canvas.stroke(&line([at(0.38, -0.42), at(0.75, -0.7)]), radius * 0.14, ink);
            canvas.fill(&star(at(0.98, -0.72), 4, radius * 0.38, radius * 0.13), ink);
        }
        Rank::Mine => {
            let dome = |step: u8| Vec2::angled(PI * (1.0 + f32::from(step) / 12.0));
            canvas.fill(&polygon((0..=12).map(dome).map(|v| at(v.x * 0.9, 0.5 + v.y * 0.9))), ink);
            for horn in [2, 6, 10].map(dome) {
                canvas.stroke(
                    &line([at(0.0, 0.4), at(horn.x * 1.25, 0.5 + horn.y * 1.25)]),
                    radius * 0.22,
                    ink,
                );
            }
            canvas.stroke(&line([at(-1.25, 0.76), at(1.25, 0.76)]), radius * 0.2, ink);
        }
        Rank::Flag => {
            canvas.stroke(&line([at(-0.75, -0.9), at(-0.75, 0.95)]), radius * 0.2, ink);
            let cloth = [at(-0.55, -0.88), at(1.1, -0.88), at(0.65, -0.32), at(1.1, 0.24), at(-0.55, 0.24)];
            canvas.fill(&polygon(cloth), ink);
        }
    }
}
