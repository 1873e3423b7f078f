//! A board as a picture, for a file or the clipboard.

use std::sync::{Mutex, PoisonError};

use arboard::{Clipboard, ImageData};
use siguo_rules::{BoardKind, Draft, Layout};
use tiny_skia::Pixmap;

use super::{
    arrows::ArrowSprite,
    components::{At, Layer, Picture, Pose},
    effect::Effect,
    painter::Painter,
    pictures::homes,
    playback::Playback,
};
use crate::app::{
    art::{Face, Geometry},
    prelude::*,
};

type Drawn = (&'static Picture, Option<&'static At>, &'static Layer, &'static Pose, &'static Visibility);

#[derive(SystemParam)]
pub struct Snapshot<'w, 's> {
    entities: Query<'w, 's, Drawn, (Without<Effect>, Without<ArrowSprite>)>,
    settings: Res<'w, Settings>,
    language: Res<'w, Language>,
    view: Option<Res<'w, Playback>>,
}

pub struct Still(Pixmap);

impl Still {
    pub fn to_png(&self) -> Vec<u8> {
        self.0.encode_png().expect("encoding to memory succeeds")
    }

    /// egui's own clipboard takes no picture on Wayland, and tells nobody when it fails.
    pub fn copy(&self, language: Language) -> Notice {
        /// On Linux the picture is served by whoever copied it, for as long as that lives.
        static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let copied = Clipboard::new().and_then(|mut clipboard| {
            clipboard.set_image(ImageData { width, height, bytes: self.0.data().into() })?;
            *CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner) = Some(clipboard);
            Ok(())
        });
        match copied {
            Ok(()) => Notice::Info(tr!(language, "export-picture-copied")),
            Err(error) => {
                Notice::Warning(tr!(language, "export-picture-uncopied", cause = error.to_string()))
            }
        }
    }
}

impl Snapshot<'_, '_> {
    /// What is on the board now, less effects and the computer's arrows.
    pub fn of_board(&self, board: BoardKind, bottom: Seat) -> Still {
        let shown = self
            .entities
            .iter()
            .sort::<&Layer>()
            .filter(|&(.., visibility)| visibility != Visibility::Hidden);
        let pictures = shown.map(|(picture, at, _, pose, _)| (picture.clone(), at.copied(), pose.tint));
        draw(self.board_painter(board, bottom, 1180.0), pictures)
    }

    pub fn of_layout(&self, layout: Layout) -> Still {
        let tiles = Draft::from(layout).pieces().map(|(cell, rank)| {
            (
                Picture::Tile(Seat::South, Face::Known(rank)),
                Some(At(Point::in_home(Seat::South, cell))),
                Color32::WHITE,
            )
        });
        draw(
            self.painter(vec2(760.0, 660.0), Geometry::fit_home),
            [(Picture::Board, None, Color32::WHITE)].into_iter().chain(tiles),
        )
    }

    pub fn board_painter(&self, board: BoardKind, bottom: Seat, height: f32) -> Painter {
        let size = vec2(if board == BoardKind::Cross { 1500.0 } else { 720.0 }, 1180.0) * height / 1180.0;
        self.painter(size.round(), |area| Geometry::fit(area, board, bottom, false))
    }

    fn painter(&self, size: Vec2, fit: impl FnOnce(Rect) -> Geometry) -> Painter {
        Painter {
            size,
            geometry: fit(Rect::from_min_size(Pos2::ZERO, size).shrink(size.y / 100.0)),
            look: self.settings.look(),
            language: *self.language,
            homes: homes(self.view.as_deref()),
            cache: default(),
        }
    }
}

fn draw(mut painter: Painter, pictures: impl Iterator<Item = (Picture, Option<At>, Color32)>) -> Still {
    let mut image = painter.backdrop();
    pictures.for_each(|(picture, at, tint)| painter.paint(&mut image, &picture, at, tint));
    Still(image)
}
