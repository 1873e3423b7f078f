//! Every picture, drawn at the exact size in pixels at which it is shown, so that it is always crisp.

pub mod canvas;

mod backdrop;
mod flourish;
mod geometry;
mod icon;
mod insignia;
mod map;
mod overlay;
mod tile;

use bevy::prelude::Component;
use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};
use siguo_language::Language;
use siguo_rules::{BySeat, Mark, Outcome, Point, Seat};

use super::theme::Theme;

pub use flourish::Flourish;
pub use geometry::{Geometry, along};
pub use overlay::{Arrow, Hint, TrailEnd, trail_bounds};
pub use tile::{Face, TileStyle};

/// Width and height in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pixels(pub i32, pub i32);

impl Pixels {
    pub fn round(size: Vec2) -> Self {
        Self(size.x.round() as i32, size.y.round() as i32)
    }

    pub fn vec(self) -> Vec2 {
        vec2(self.0 as f32, self.1 as f32)
    }
}

/// All that a picture depends on, which makes it the key to cache it under.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Backdrop(Theme, Pixels),
    /// With the language of its labels, if it has any, and the tint of each home.
    Board(Theme, Geometry, Option<Language>, BySeat<Color32>),
    Trail(Seat, Vec<Point>, TrailEnd, Theme, Geometry),
    Arrow(Arrow, Vec<Point>, Geometry),
    Icon(u32),
    /// This one and those below are sized by the tile that they go with.
    Tile(Seat, Face, TileStyle, Pixels),
    Note(Mark, Language, Pixels),
    Hint(Hint, Theme, Pixels),
    Badge(Outcome, Language, Pixels),
    Flourish(Flourish, Language, Pixels),
    Emblem(Seat, Pixels),
    /// A character, its paste and its paper.
    Seal(char, (Color32, Color32), Pixels),
}

impl Art {
    pub fn draw(&self) -> tiny_skia::Pixmap {
        let canvas = match *self {
            Self::Backdrop(theme, size) => backdrop::draw(theme, size),
            Self::Board(theme, geometry, labels, homes) => {
                map::draw(theme.palette(), &geometry, labels, homes)
            }
            Self::Trail(seat, ref route, end, theme, geometry) => {
                overlay::trail(seat, route, end, theme, &geometry)
            }
            Self::Arrow(Arrow::Drawn, ref ends, geometry) => overlay::drawn_arrows(ends, &geometry),
            Self::Arrow(arrow, ref route, geometry) => overlay::arrow(arrow, route, &geometry),
            Self::Icon(size) => icon::draw(size as f32),
            Self::Tile(seat, face, style, size) => tile::draw(seat, face, style, size.vec()),
            Self::Note(mark, language, size) => overlay::note(mark, language, size.vec()),
            Self::Hint(hint, theme, size) => overlay::hint(hint, theme.palette(), size.vec()),
            Self::Badge(outcome, language, size) => overlay::badge(outcome, language, size.vec()),
            Self::Flourish(flourish, language, size) => flourish::draw(flourish, language, size.vec().y),
            Self::Seal(sign, colours, size) => flourish::seal(sign, colours, size.vec().y),
            Self::Emblem(seat, size) => tile::medallion(seat, size.vec()),
        };
        canvas.pixmap
    }
}

/// One line of text, in the middle of a clear picture of this size.
pub fn caption(text: &str, size: Vec2, colour: Color32) -> tiny_skia::Pixmap {
    let mut canvas = canvas::Canvas::centred(size);
    canvas.fill(&canvas::lettering(text, Pos2::ZERO, size.y * 0.75), colour);
    canvas.pixmap
}
