//! A board as a PNG picture.

use bevy_egui::egui::{Pos2, Rect, Vec2};
use tiny_skia::{PixmapPaint, Transform};

use super::{Geometry, Scene, Stage};
use crate::app::{
    Desk,
    art::{Art, Pixels},
};

/// `fit` places the board in the picture, and `dress` puts things on it.
pub fn snapshot(
    desk: &Desk,
    size: Vec2,
    fit: impl FnOnce(Rect) -> Geometry,
    dress: impl FnOnce(&mut Scene),
) -> Vec<u8> {
    let (theme, mut stage) = (desk.settings.theme, Stage::default());
    let geometry = fit(Rect::from_min_size(Pos2::ZERO, size).shrink(12.0));
    dress(&mut Scene::on(&mut stage, theme, desk.language, geometry));
    stage.props.sort_by_key(|prop| prop.layer);

    let mut picture = Art::Backdrop(theme, Pixels::round(size)).draw();
    for prop in stage.props {
        let art = prop.art.draw();
        let corner = prop.centre - Vec2::new(art.width() as f32, art.height() as f32) / 2.0;
        let [brightness, .., alpha] = prop.tint.to_array();
        let paint =
            PixmapPaint { opacity: f32::from(brightness.min(alpha)) / 255.0, ..PixmapPaint::default() };
        picture.draw_pixmap(
            corner.x as i32,
            corner.y as i32,
            art.as_ref(),
            &paint,
            Transform::identity(),
            None,
        );
    }
    picture.encode_png().expect("encoding to memory succeeds")
}
