//! A board as a PNG picture.

use super::{
    arrows::ArrowSprite,
    components::{At, Layer, Picture, Pose},
    effect::Effect,
    pictures::{centre, in_pairs},
    playback::Playback,
};
use crate::{
    app::{
        art::{Art, Face, Geometry, Pixels},
        prelude::*,
    },
    rules::{BoardKind, Draft, Layout},
};

type Drawn = (&'static Picture, Option<&'static At>, &'static Layer, &'static Pose, &'static Visibility);

#[derive(SystemParam)]
pub struct Snapshot<'w, 's> {
    entities: Query<'w, 's, Drawn, (Without<Effect>, Without<ArrowSprite>)>,
    settings: Res<'w, Settings>,
    language: Res<'w, Language>,
    view: Option<Res<'w, Playback>>,
}

impl Snapshot<'_, '_> {
    /// What is on the board now, less effects and arrows.
    pub fn of_board(&self, board: BoardKind, bottom: Seat) -> Vec<u8> {
        let size = vec2(if board == BoardKind::Cross { 1500.0 } else { 720.0 }, 1180.0);
        let shown = self
            .entities
            .iter()
            .sort::<&Layer>()
            .filter(|&(.., visibility)| visibility != Visibility::Hidden);
        let pictures = shown.map(|(picture, at, _, pose, _)| (picture.clone(), at.copied(), pose.tint));
        self.draw(size, |area| Geometry::fit(area, board, bottom, false), pictures)
    }

    pub fn of_layout(&self, layout: Layout) -> Vec<u8> {
        let tiles = Draft::from(layout).pieces().map(|(cell, rank)| {
            (
                Picture::Tile(Seat::South, Face::Known(rank)),
                Some(At(Point::in_home(Seat::South, cell))),
                Color32::WHITE,
            )
        });
        self.draw(
            vec2(760.0, 660.0),
            Geometry::fit_home,
            [(Picture::Board, None, Color32::WHITE)].into_iter().chain(tiles),
        )
    }

    fn draw(
        &self,
        size: Vec2,
        fit: impl FnOnce(Rect) -> Geometry,
        pictures: impl Iterator<Item = (Picture, Option<At>, Color32)>,
    ) -> Vec<u8> {
        let (theme, geometry) =
            (self.settings.theme, fit(Rect::from_min_size(Pos2::ZERO, size).shrink(12.0)));
        let mut whole = Art::Backdrop(theme, Pixels::round(size)).draw();
        for (picture, at, tint) in pictures {
            let art = picture
                .art(geometry, self.settings.look(), *self.language, in_pairs(self.view.as_deref()))
                .draw();
            let corner = centre(Some(&picture), at.as_ref(), &geometry)
                - vec2(art.width() as f32, art.height() as f32) / 2.0;
            let paint =
                tiny_skia::PixmapPaint { opacity: f32::from(tint.r().min(tint.a())) / 255.0, ..default() };
            whole.draw_pixmap(corner.x as i32, corner.y as i32, art.as_ref(), &paint, default(), None);
        }
        whole.encode_png().expect("encoding to memory succeeds")
    }
}
