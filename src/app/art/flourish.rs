//! The pictures of the big moments, and the characters' seals.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{Outcome, Seat};

use super::canvas::{Canvas, circle, lettering, polygon, rounded, star};
use crate::app::theme::{hex, lacquer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flourish {
    /// A fight's outcome, in large letters.
    Word(Outcome),
    Shockwave,
    Spark,
    Rays,
    /// Over the home of a seat that is out.
    Stamp(Seat),
    Confetti(Seat),
}

const GOLD: Color32 = hex(0xffd56b);

/// `unit` is the height of a tile.
pub fn draw(flourish: Flourish, language: Language, unit: f32) -> Canvas {
    let span = match flourish {
        Flourish::Word(_) => vec2(3.2, 2.0),
        Flourish::Shockwave | Flourish::Rays => Vec2::splat(6.0),
        Flourish::Stamp(_) => vec2(6.4, 4.6),
        Flourish::Spark | Flourish::Confetti(_) => Vec2::splat(0.8),
    };
    let mut canvas = Canvas::centred(span * unit);
    match flourish {
        Flourish::Word(outcome) => {
            let size = if language == Language::Zh { 1.35 } else { 0.85 };
            let word = lettering(&outcome.describe(language), Pos2::ZERO, unit * size);
            let colour = [GOLD, hex(0xff7d66), hex(0xcfe3ff)][outcome as usize];
            canvas.glow(&word, unit * 0.3, Color32::from_black_alpha(150));
            canvas.stroke(&word, unit * 0.16, hex(0x2a1406));
            canvas.fill_gradient(&word, Color32::WHITE, colour);
        }
        Flourish::Shockwave => {
            canvas.glow(&circle(Pos2::ZERO, unit * 2.5), unit * 0.4, GOLD.gamma_multiply(0.45));
            canvas.stroke(&circle(Pos2::ZERO, unit * 2.5), unit * 0.08, hex(0xfff6dc));
        }
        Flourish::Spark => {
            canvas.glow(&circle(Pos2::ZERO, unit * 0.06), unit * 0.2, hex(0xff9a2e));
            canvas.fill(&star(Pos2::ZERO, 4, unit * 0.3, unit * 0.07), hex(0xfff2c4));
        }
        Flourish::Rays => {
            for (ray, share) in (0..16_u8).flat_map(|ray| [0.55, 0.78, 1.0].map(|share| (ray, share))) {
                let (angle, reach) =
                    (f32::from(ray) * TAU / 16.0, share * if ray % 2 == 0 { 2.95 } else { 2.2 });
                let edge = |turn: f32| Pos2::ZERO + Vec2::angled(angle + turn) * unit * reach;
                canvas.fill(&polygon([Pos2::ZERO, edge(-0.09), edge(0.09)]), GOLD.gamma_multiply(0.35));
            }
        }
        Flourish::Stamp(seat) => {
            let (paint, ink) = lacquer(seat);
            let frame = Rect::from_center_size(Pos2::ZERO, vec2(5.2, 2.7) * unit);
            canvas.transform = canvas.transform.pre_rotate(-11.0);
            canvas.glow(&rounded(frame, unit * 0.3), unit * 0.3, Color32::from_black_alpha(120));
            canvas.fill(&rounded(frame, unit * 0.3), paint);
            canvas.stroke(&rounded(frame.shrink(unit * 0.22), unit * 0.16), unit * 0.1, ink);
            canvas.fill(&lettering(&tr!(language, "moment-out"), Pos2::ZERO, unit * 1.7), ink);
        }
        Flourish::Confetti(seat) => {
            let scrap = [(-0.3, -0.1), (0.2, -0.3), (0.3, 0.05), (-0.18, 0.26)];
            let scrap = polygon(scrap.map(|(x, y)| Pos2::new(x, y) * unit));
            canvas.fill_gradient(&scrap, lacquer(seat).0.lerp_to_gamma(Color32::WHITE, 0.5), lacquer(seat).0);
        }
    }
    canvas
}

/// Cut in intaglio, so that the character shows in the paper's colour.
pub fn seal(sign: char, (paste, paper): (Color32, Color32), size: f32) -> Canvas {
    let (mut canvas, face) =
        (Canvas::centred(Vec2::splat(size)), Rect::from_center_size(Pos2::ZERO, Vec2::splat(size)));
    canvas.fill_gradient(&rounded(face, size * 0.16), paste.lerp_to_gamma(Color32::WHITE, 0.1), paste);
    canvas.stroke(&rounded(face.shrink(size * 0.09), size * 0.09), size * 0.035, paper);
    canvas.fill(&lettering(&sign.to_string(), Pos2::ZERO, size * 0.66), paper);
    canvas
}
