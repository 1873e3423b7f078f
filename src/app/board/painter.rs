//! Draws the board's pictures into an image, on any thread.

use std::collections::HashMap;

use siguo_rules::BySeat;
use tiny_skia::{Pixmap, PixmapPaint};

use super::{
    components::{At, Picture},
    pictures::centre,
};
use crate::app::{
    art,
    art::{Art, Geometry, Pixels},
    prelude::*,
    theme::Look,
};

pub struct Painter {
    pub(super) size: Vec2,
    pub(super) geometry: Geometry,
    pub(super) look: Look,
    pub(super) language: Language,
    pub(super) homes: BySeat<Color32>,
    pub(super) cache: HashMap<Art, Pixmap>,
}

impl Painter {
    pub(super) fn backdrop(&self) -> Pixmap {
        Art::Backdrop(self.look.theme, Pixels::round(self.size)).draw()
    }

    /// One line about `centre`.
    pub(super) fn write(&self, image: &mut Pixmap, text: &str, centre: Pos2, colour: Color32) {
        let line = art::caption(text, vec2(self.size.x, 20.0), colour);
        let corner = centre - vec2(line.width() as f32, line.height() as f32) / 2.0;
        image.draw_pixmap(corner.x as i32, corner.y as i32, line.as_ref(), &default(), default(), None);
    }

    pub(super) fn paint(&mut self, image: &mut Pixmap, picture: &Picture, at: Option<At>, tint: Color32) {
        let art = picture.art(self.geometry, self.look, self.language, self.homes);
        let art = self.cache.entry(art).or_insert_with_key(Art::draw);
        let corner = centre(Some(picture), at.as_ref(), &self.geometry)
            - vec2(art.width() as f32, art.height() as f32) / 2.0;
        let paint = PixmapPaint { opacity: f32::from(tint.r().min(tint.a())) / 255.0, ..default() };
        image.draw_pixmap(corner.x as i32, corner.y as i32, art.as_ref(), &paint, default(), None);
    }
}
