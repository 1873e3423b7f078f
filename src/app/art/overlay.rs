//! What is drawn on and round the tiles: hints, trails, badges and pencilled notes.

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use siguo_language::{Describe, Language};
use siguo_rules::{Mark, Outcome, Point, Seat};

use super::{
    Geometry,
    canvas::{Canvas, circle, lettering, line, polygon, rounded, star},
};
use crate::app::theme::{NOTE_PAPER, PENCIL, Palette, Theme, hex, lacquer};

const DRAWN: Color32 = hex(0xff6fc0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    Selected,
    Step,
    Attack,
    /// A piece that the selected one may change places with.
    Swap,
    /// A piece that advice speaks of.
    Noted,
    /// A flag in danger.
    Alarm,
    /// The place of a call.
    Called,
    /// Drawn by the player.
    Circled,
    Cursor,
    LastMove(Seat),
    Burst,
    Ripple,
}

pub fn hint(hint: Hint, palette: &Palette, tile: Vec2) -> Canvas {
    let unit = tile.y;
    let mut canvas = Canvas::centred(tile + Vec2::splat(unit * 1.2));
    let around = |gap: f32| Rect::from_center_size(Pos2::ZERO, tile).expand(unit * gap);
    let frame = |gap: f32| rounded(around(gap), unit * (0.2 + gap));
    match hint {
        Hint::Selected => {
            canvas.glow(&frame(0.05), unit * 0.22, palette.accent.gamma_multiply(0.6));
            canvas.stroke(&frame(0.05), unit * 0.08, palette.accent);
        }
        Hint::Step => {
            canvas.glow(&circle(Pos2::ZERO, unit * 0.18), unit * 0.16, palette.good.gamma_multiply(0.6));
            canvas.fill(&circle(Pos2::ZERO, unit * 0.18), palette.good);
        }
        Hint::Attack => {
            canvas.glow(&frame(0.04), unit * 0.16, palette.danger.gamma_multiply(0.7));
            canvas.stroke(&frame(0.04), unit * 0.07, palette.danger);
            for heading in [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT] {
                let base = Pos2::ZERO + heading * around(0.14).size() / 2.0;
                let wing = heading.rot90() * unit * 0.16;
                let tooth = polygon([base + wing, base - heading * unit * 0.3, base - wing]);
                canvas.stroke(&tooth, unit * 0.06, palette.panel);
                canvas.fill(&tooth, palette.danger);
            }
        }
        Hint::Swap => canvas.stroke(&frame(0.04), unit * 0.05, palette.good),
        Hint::Noted => canvas.stroke(&frame(0.07), unit * 0.08, palette.text),
        Hint::Called => {
            canvas.glow(&circle(Pos2::ZERO, unit * 0.88), unit * 0.18, hex(0xffe08a));
            canvas.dashes(&circle(Pos2::ZERO, unit * 0.88), unit * 0.11, unit * 0.23, Color32::WHITE);
        }
        Hint::Circled => {
            canvas.stroke(&circle(Pos2::ZERO, unit * 0.82), unit * 0.2, Color32::from_black_alpha(170));
            canvas.stroke(&circle(Pos2::ZERO, unit * 0.82), unit * 0.12, DRAWN);
        }
        Hint::Alarm => {
            canvas.glow(&frame(0.06), unit * 0.45, hex(0xff2d16));
            canvas.stroke(&frame(0.06), unit * 0.08, Color32::WHITE);
        }
        Hint::Cursor => canvas.dashes(&frame(0.13), unit * 0.07, unit * 0.17, palette.text),
        Hint::LastMove(seat) => {
            canvas.glow(&frame(0.02), unit * 0.15, lacquer(seat).0);
            canvas.stroke(&frame(0.03), unit * 0.05, palette.text.gamma_multiply(0.9));
        }
        Hint::Burst => {
            canvas.fill(&star(Pos2::ZERO, 10, unit, unit * 0.45), hex(0xf2a03d));
            canvas.fill(&star(Pos2::ZERO, 10, unit * 0.66, unit * 0.32), hex(0xfff2c4));
        }
        Hint::Ripple => canvas.stroke(&circle(Pos2::ZERO, unit), unit * 0.09, palette.accent),
    }
    canvas
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TrailEnd {
    Dot,
    /// The piece has fallen there.
    Cross,
}

pub fn trail_bounds(route: &[Point], geometry: &Geometry) -> Rect {
    let centres: Vec<Pos2> = route.iter().map(|&point| geometry.centre(point)).collect();
    let bounds = Rect::from_points(&centres);
    Rect::from_min_size(
        bounds.min - geometry.tile.vec(),
        (bounds.size() / 2.0).ceil() * 2.0 + geometry.tile.vec() * 2.0,
    )
}

pub fn trail(seat: Seat, route: &[Point], ending: TrailEnd, theme: Theme, geometry: &Geometry) -> Canvas {
    let mut canvas = Canvas::over(trail_bounds(route, geometry));
    let (path, unit) = (geometry.path(route), geometry.tile.vec().y);
    let contrast = if theme == Theme::Paper { Color32::BLACK } else { Color32::WHITE };
    let colour = lacquer(seat).0.lerp_to_gamma(contrast, 0.22);
    let (start, end, track) = (path[0], path[path.len() - 1], line(path));
    canvas.stroke(&track, unit * 0.26, Color32::from_black_alpha(70));
    canvas.stroke(&track, unit * 0.16, colour);
    canvas.fill(&circle(start, unit * 0.2), colour);
    canvas.fill(&circle(start, unit * 0.09), Color32::WHITE);
    match ending {
        TrailEnd::Dot => canvas.fill(&circle(end, unit * 0.2), colour),
        TrailEnd::Cross => {
            for slant in [vec2(1.0, 1.0), vec2(1.0, -1.0)] {
                canvas.stroke(
                    &line([end - slant * unit * 0.2, end + slant * unit * 0.2]),
                    unit * 0.14,
                    colour,
                );
            }
        }
    }
    canvas
}

/// A move that is pointed out. None has a seat's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arrow {
    Hint,
    Better,
    /// The move that the coach speaks of.
    Played,
    /// A move of the list, under the pointer.
    Pointed,
    Queued,
    /// The computer's next choices after its hint.
    Second,
    Third,
    /// All of the player's own. Its route has the two ends of each.
    Drawn,
}

pub fn arrow(arrow: Arrow, route: &[Point], geometry: &Geometry) -> Canvas {
    let mut canvas = Canvas::over(trail_bounds(route, geometry));
    paint_arrow(&mut canvas, arrow, route, geometry);
    canvas
}

/// Each two points are an arrow. One picture for all takes the same memory however many they are.
pub fn drawn_arrows(ends: &[Point], geometry: &Geometry) -> Canvas {
    let mut canvas = Canvas::over(trail_bounds(ends, geometry));
    ends.chunks(2).for_each(|route| paint_arrow(&mut canvas, Arrow::Drawn, route, geometry));
    canvas
}

fn paint_arrow(canvas: &mut Canvas, arrow: Arrow, route: &[Point], geometry: &Geometry) {
    let (mut path, unit) = (geometry.path(route), geometry.tile.vec().y);
    let colour = match arrow {
        Arrow::Hint => hex(0x35d96b),
        Arrow::Second | Arrow::Third => hex(0xa9dcb8),
        Arrow::Better => hex(0x2fe0df),
        Arrow::Played => hex(0xff9a3d),
        Arrow::Pointed => Color32::WHITE,
        Arrow::Queued => hex(0xd8d2bd),
        Arrow::Drawn => DRAWN,
    };
    // A flip goes nowhere, so its piece is ringed.
    if let [at] = path[..] {
        canvas.stroke(&circle(at, unit * 0.72), unit * 0.22, Color32::from_black_alpha(170));
        return canvas.stroke(&circle(at, unit * 0.72), unit * 0.13, colour);
    }
    let [before, end] = [2, 1].map(|back| path[path.len().saturating_sub(back)]);
    let heading = (end - before).normalized();
    // It starts at its tile's edge, so that the rank can still be read.
    let (neck, start) = (end - heading * unit * 0.55, path[0]);
    path[0] = start + (path.get(1).copied().unwrap_or(end) - start).normalized() * unit * 0.4;
    path.retain(|at| at.distance(end) > unit * 0.55 && at.distance(start) > unit * 0.39);
    let (shaft, wing) = (line(path.into_iter().chain([neck])), heading.rot90() * unit * 0.3);
    let head = polygon([neck + wing, end - heading * unit * 0.05, neck - wing]);
    canvas.stroke(&shaft, unit * 0.3, Color32::from_black_alpha(170));
    canvas.stroke(&head, unit * 0.11, Color32::from_black_alpha(170));
    match arrow {
        Arrow::Queued | Arrow::Third => canvas.dashes(&shaft, unit * 0.19, unit * 0.16, colour),
        _ => canvas.stroke(&shaft, unit * 0.19, colour),
    }
    canvas.fill(&head, colour);
}

pub fn badge(outcome: Outcome, language: Language, tile: Vec2) -> Canvas {
    let radius = tile.y * 0.2 + 3.0;
    let mut canvas = Canvas::centred(Vec2::splat(radius * 2.4));
    let (colour, strokes): (_, &[&[(f32, f32)]]) = match outcome {
        Outcome::AttackerWon => (hex(0x1c7a46), &[&[(-1.0, 0.1), (-0.3, 0.8), (1.0, -0.7)]]),
        Outcome::AttackerFell => (hex(0x92231a), &[&[(-0.8, -0.8), (0.8, 0.8)], &[(-0.8, 0.8), (0.8, -0.8)]]),
        Outcome::BothFell => (hex(0x3a4150), &[&[(-0.9, -0.5), (0.9, -0.5)], &[(-0.9, 0.5), (0.9, 0.5)]]),
    };
    canvas.fill(&circle(Pos2::ZERO, radius * 1.12), NOTE_PAPER);
    canvas.fill(&circle(Pos2::ZERO, radius), colour);
    match language {
        Language::Zh => {
            canvas.fill(&lettering(&outcome.describe(language), Pos2::ZERO, radius * 1.4), Color32::WHITE)
        }
        Language::En => {
            for stroke in strokes {
                let points = stroke.iter().map(|&(x, y)| pos2(x, y) * radius * 0.46);
                canvas.stroke(&line(points), radius * 0.24, Color32::WHITE);
            }
        }
    }
    canvas
}

/// A scrap of paper stuck on askew, so that it is never taken for a face.
pub fn note(mark: Mark, language: Language, tile: Vec2) -> Canvas {
    let mut canvas = Canvas::centred(tile);
    canvas.transform = canvas.transform.pre_rotate(-9.0);
    let paper = Rect::from_center_size(Pos2::ZERO, vec2(0.8, 0.7) * tile.y);
    canvas.fill(&rounded(paper.translate(Vec2::splat(tile.y * 0.04)), 1.0), Color32::from_black_alpha(80));
    canvas.fill(&rounded(paper, 1.0), NOTE_PAPER);
    canvas.transform = canvas.transform.pre_concat(tiny_skia::Transform::from_skew(-0.14, 0.0));
    canvas.fill(&lettering(&language.sign(mark), Pos2::ZERO, tile.y * 0.54), PENCIL);
    canvas
}
