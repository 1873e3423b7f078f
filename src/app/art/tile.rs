//! A tile, face up or down.

use bevy::prelude::Component;
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use siguo_language::{Describe, Language};
use siguo_rules::{Rank, Seat};

use super::{
    canvas::{Canvas, circle, lettering, polygon, rounded},
    insignia,
};
use crate::app::theme::{Look, Theme, lacquer};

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
const TWO_CHARACTERS_FIT: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileStyle {
    script: Language,
    is_bevelled: bool,
}

impl TileStyle {
    pub fn new(look: Look, language: Language) -> Self {
        Self {
            script: if look.hanzi { Language::Zh } else { language },
            is_bevelled: look.theme == Theme::Hall,
        }
    }
}

/// This one and the next draw a tile's body, and return its top.
fn lacquered(canvas: &mut Canvas, whole: Rect, paint: Color32) -> Rect {
    let (unit, radius) = (whole.height(), whole.height() * 0.2);
    let top = whole.with_max_y(whole.max.y - (unit * 0.08).round());
    let shadow = rounded(whole.shrink(unit * 0.04).translate(vec2(0.0, unit * 0.05)), radius);
    canvas.glow(&shadow, unit * 0.14, Color32::from_black_alpha(110));
    canvas.fill(&rounded(whole, radius), paint.lerp_to_gamma(Color32::BLACK, 0.45));
    let (lit, shaded) = (paint.lerp_to_gamma(Color32::WHITE, 0.16), paint.lerp_to_gamma(Color32::BLACK, 0.1));
    canvas.fill_gradient(&rounded(top, radius), lit.lerp_to_gamma(Color32::WHITE, 0.35), paint);
    canvas.fill_gradient(&rounded(top.shrink((unit * 0.025).max(1.0)), radius * 0.9), lit, shaded);
    top
}

fn bevelled(canvas: &mut Canvas, whole: Rect, paint: Color32) -> Rect {
    let bevel = (whole.height() * 0.09).round().max(2.0);
    canvas.fill(
        &rounded(whole.expand(1.0).translate(Vec2::splat(bevel / 2.0)), 1.0),
        Color32::from_black_alpha(120),
    );
    let corners = |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let (outer, inner) = (corners(whole), corners(whole.shrink(bevel)));
    canvas.fill(&polygon(outer), paint);
    let lights =
        [(Color32::WHITE, 0.5), (Color32::BLACK, 0.3), (Color32::BLACK, 0.48), (Color32::WHITE, 0.28)];
    for (side, (light, share)) in lights.into_iter().enumerate() {
        let next = (side + 1) % 4;
        canvas.fill(
            &polygon([outer[side], outer[next], inner[next], inner[side]]),
            paint.lerp_to_gamma(light, share),
        );
    }
    whole
}

pub fn draw(
    seat: Seat,
    face: Face,
    TileStyle { script: language, is_bevelled }: TileStyle,
    size: Vec2,
) -> Canvas {
    let (unit, radius) = (size.y, size.y * 0.2);
    let mut canvas = Canvas::centred(size + Vec2::splat(unit * 0.4));
    let (mut paint, ink) = lacquer(seat);
    if face == Face::Hidden {
        paint = paint.lerp_to_gamma(Color32::BLACK, 0.12);
    }
    let body = if is_bevelled { bevelled } else { lacquered };
    let top = body(&mut canvas, Rect::from_center_size(Pos2::ZERO, size), paint);
    let centre = top.center();
    match (face, language) {
        (Face::Hidden, _) if is_bevelled => {
            canvas.fill(
                &insignia::emblem(seat, centre, unit * 0.16),
                paint.lerp_to_gamma(Color32::BLACK, 0.28),
            );
        }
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
