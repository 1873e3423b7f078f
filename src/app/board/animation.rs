//! A stretch of moves as a GIF. All frames share one palette, and each holds only the pixels that changed.

use std::borrow::Cow;

use color_quant::NeuQuant;
use gif::{Encoder, Frame, Repeat};
use siguo_rules::{BySeat, Fate, Move};
use tiny_skia::Pixmap;

use super::{
    components::{At, Picture},
    drawings,
    painter::Painter,
    trails,
};
use crate::app::{
    art::{Face, Hint, TrailEnd},
    prelude::*,
};

/// The one index that the palette leaves free.
const UNCHANGED: u8 = 255;
/// In hundredths of a second.
const DELAY: u16 = 80;
const LAST_DELAY: u16 = 300;

/// In pixels: a line of the caption under the board, of which there are three.
const LINE: f32 = 22.0;

/// One picture of an animation.
pub struct Scene {
    pub view: View,
    /// The player's own arrows and circles.
    pub drawing: Vec<Move>,
}

/// `go_on` hears how many scenes are done, and may call it off.
pub fn to_gif(
    mut painter: Painter,
    names: &BySeat<Option<String>>,
    views: &[Scene],
    go_on: impl Fn(usize) -> bool,
) -> Option<Vec<u8>> {
    let mut board = painter.backdrop();
    painter.paint(&mut board, &Picture::Board, None, Color32::WHITE);
    let board = with_names(&painter, &board, names, &views.last()?.view)?;
    let samples: Vec<u8> = views
        .iter()
        .step_by(views.len().div_ceil(4))
        .flat_map(|view| draw(&mut painter, &board, view).take())
        .collect();
    let quantiser = NeuQuant::new(10, UNCHANGED.into(), &samples);
    let (width, height) = (board.width() as u16, board.height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &quantiser.color_map_rgb()).ok()?;
    encoder.set_repeat(Repeat::Infinite).ok()?;
    let mut before = vec![0; board.data().len()];
    for (done, view) in views.iter().enumerate() {
        go_on(done).then_some(())?;
        let now = draw(&mut painter, &board, view).take();
        let index = |(now, before): (&[u8], &[u8])| {
            if now == before { UNCHANGED } else { quantiser.index_of(now) as u8 }
        };
        let buffer = Cow::Owned(now.chunks(4).zip(before.chunks(4)).map(index).collect());
        let delay = if done + 1 == views.len() { LAST_DELAY } else { DELAY };
        encoder
            .write_frame(&Frame { width, height, buffer, delay, transparent: Some(UNCHANGED), ..default() })
            .ok()?;
        before = now;
    }
    encoder.into_inner().ok()
}

/// With a band below the board, whose first line is left for the move.
fn with_names(
    painter: &Painter,
    board: &Pixmap,
    names: &BySeat<Option<String>>,
    view: &View,
) -> Option<Pixmap> {
    let size = painter.size + vec2(0.0, 3.0 * LINE + 6.0);
    let mut image = Pixmap::new(size.x as u32, size.y as u32)?;
    let [red, green, blue, _] = painter.look.theme.palette().panel.to_array();
    image.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
    image.draw_pixmap(0, 0, board.as_ref(), &default(), default(), None);
    let named = Vec::from_iter(names.iter().filter_map(|(seat, name)| Some((seat, name.as_ref()?))));
    // Partners stand in one column.
    for (place, &(seat, name)) in named.iter().enumerate() {
        let at = Pos2::new(
            size.x * (0.25 + 0.5 * (place % 2) as f32),
            painter.size.y + LINE * (1.6 + (place / 2) as f32),
        );
        painter.write(
            &mut image,
            name,
            at,
            lacquer(view.paint_of(seat)).0.lerp_to_gamma(painter.look.theme.palette().text, 0.35),
        );
    }
    Some(image)
}

fn draw(painter: &mut Painter, board: &Pixmap, Scene { view, drawing }: &Scene) -> Pixmap {
    let mut image = board.clone();
    let mut paint = |picture, at| painter.paint(&mut image, &picture, Some(At(at)), Color32::WHITE);
    let last = view.moves().last();
    if let Some(played) = last {
        let stands = view.piece(played.piece).fate == Fate::Alive;
        paint(
            trails::picture(view, played, if stands { TrailEnd::Dot } else { TrailEnd::Cross }),
            played.step.to,
        );
        if stands {
            paint(Picture::Hint(Hint::LastMove(view.paint_of(played.seat))), played.step.to);
        }
    }
    for piece in view.pieces().filter(|piece| piece.fate == Fate::Alive) {
        paint(Picture::Tile(piece.paint, Face::from(piece.rank)), piece.at);
    }
    if let Some((played, (_, outcome))) = last.and_then(|played| Some((played, played.fight?))) {
        paint(Picture::Badge(outcome), played.step.to);
    }
    for (picture, at) in drawings::pictures(drawing) {
        painter.paint(&mut image, &picture, at, Color32::WHITE);
    }
    let language = painter.language;
    let number = tr!(language, "clip-move", number = view.moves().len());
    let caption = last.map_or(tr!(language, "page-start"), |played| {
        format!("{number}   {}", words::sentence(played, view, language))
    });
    let at = Pos2::new(painter.size.x / 2.0, painter.size.y + LINE * 0.6);
    painter.write(&mut image, &caption, at, painter.look.theme.palette().text);
    image
}
