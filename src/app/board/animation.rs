//! A stretch of moves as a GIF. All frames share one palette, and each holds only the pixels that changed.

use std::borrow::Cow;

use color_quant::NeuQuant;
use gif::{Encoder, Frame, Repeat};
use siguo_rules::Fate;
use tiny_skia::Pixmap;

use super::{
    components::{At, Picture},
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

/// One frame for each view. `go_on` hears how many are done, and may call it off.
pub fn to_gif(mut painter: Painter, views: &[View], go_on: impl Fn(usize) -> bool) -> Option<Vec<u8>> {
    let mut board = painter.backdrop();
    painter.paint(&mut board, &Picture::Board, None, Color32::WHITE);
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

fn draw(painter: &mut Painter, board: &Pixmap, view: &View) -> Pixmap {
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
            paint(Picture::Hint(Hint::LastMove(played.piece.seat())), played.step.to);
        }
    }
    for piece in view.pieces().filter(|piece| piece.fate == Fate::Alive) {
        paint(Picture::Tile(piece.id.seat(), Face::from(piece.rank)), piece.at);
    }
    if let Some((played, (_, outcome))) = last.and_then(|played| Some((played, played.fight?))) {
        paint(Picture::Badge(outcome), played.step.to);
    }
    image
}
