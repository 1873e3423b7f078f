//! A lacquered tile, face up or down.

use bevy::prelude::Component;
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::{
    canvas::{Canvas, circle, lettering, rounded},
    insignia,
};
use crate::{
    app::theme::lacquer,
    language::{Describe, Language},
    rules::{Rank, Seat},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Hidden,
    Known(Rank),
}

impl From<Option<Rank>> for Face {
    fn from(rank: Option<Rank>) -> Self {
        rank.map_or(Self::Hidden, Self::Known)
    }
}

/// Below this width two characters blur, and one is drawn.
const TWO_CHARACTERS_FIT: f32 = 42.0;

pub fn draw(seat: Seat, face: Face, language: Language, size: Vec2) -> Canvas {
    let unit = size.y;
    let mut canvas = Canvas::centred(size + Vec2::splat(unit * 0.4));
    let (mut paint, ink) = lacquer(seat);
    if face == Face::Hidden {
        paint = paint.lerp_to_gamma(Color32::BLACK, 0.12);
    }
    let (whole, radius) = (Rect::from_center_size(Pos2::ZERO, size), unit * 0.2);
    let top = whole.with_max_y(whole.max.y - (unit * 0.08).round());
    let shadow = rounded(whole.shrink(unit * 0.04).translate(vec2(0.0, unit * 0.05)), radius);
    canvas.glow(&shadow, unit * 0.14, Color32::from_black_alpha(110));
    canvas.fill(&rounded(whole, radius), paint.lerp_to_gamma(Color32::BLACK, 0.45));
    let (lit, shaded) = (paint.lerp_to_gamma(Color32::WHITE, 0.16), paint.lerp_to_gamma(Color32::BLACK, 0.1));
    canvas.fill_gradient(&rounded(top, radius), lit.lerp_to_gamma(Color32::WHITE, 0.35), paint);
    canvas.fill_gradient(&rounded(top.shrink((unit * 0.025).max(1.0)), radius * 0.9), lit, shaded);

    let centre = top.center();
    match (face, language) {
        (Face::Hidden, _) => {
            let inlay = paint.lerp_to_gamma(Color32::WHITE, 0.42);
            canvas.stroke(
                &rounded(top.shrink(unit * 0.13), radius * 0.5),
                unit * 0.022,
                inlay.gamma_multiply(0.5),
            );
            canvas.fill(&insignia::emblem(seat, centre, unit * 0.19), inlay);
        }
        (Face::Known(rank), Language::Zh) if size.x < TWO_CHARACTERS_FIT => {
            canvas.fill(&lettering(&rank.sign().to_string(), centre, unit * 0.72), ink);
        }
        (Face::Known(rank), Language::Zh) => {
            canvas.fill(&lettering(&rank.describe(language), centre, size.x * 0.41), ink);
        }
        (Face::Known(rank), Language::En) => match rank.strength() {
            Some(strength) => {
                insignia::draw(&mut canvas, rank, pos2(0.0, centre.y - unit * 0.25), unit * 0.135, ink);
                canvas.fill(
                    &lettering(&strength.to_string(), centre + vec2(0.0, unit * 0.15), unit * 0.56),
                    ink,
                );
            }
            None => insignia::draw(&mut canvas, rank, centre, unit * 0.34, ink),
        },
    }
    canvas
}

/// A seat's emblem on a disc of its colour.
pub fn medallion(seat: Seat, size: Vec2) -> Canvas {
    let mut canvas = Canvas::centred(size);
    let (paint, ink) = lacquer(seat);
    canvas.fill_gradient(&circle(Pos2::ZERO, size.y / 2.0), paint.lerp_to_gamma(Color32::WHITE, 0.15), paint);
    canvas.fill(&insignia::emblem(seat, Pos2::ZERO, size.y * 0.29), ink);
    canvas
}
