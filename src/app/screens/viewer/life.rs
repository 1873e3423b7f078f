//! Traces the life of the piece that is selected on the board.

use super::transport::Transport;
use crate::{
    app::{
        board::{Piece, Playback, Selected, TracedPiece},
        panels::piece_life,
        prelude::*,
    },
    replays::Perspective,
    rules::PieceId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, trace.in_set(AppSet::Respond).run_if(in_state(Screen::Viewer)));
}

/// A piece's whole life when all is face up, and otherwise its life so far.
fn known<'a>(transport: &'a Transport, shown: &'a View) -> &'a View {
    if transport.perspective == Perspective::FaceUp { &transport.whole } else { shown }
}

fn trace(
    selected: Query<&Piece, With<Selected>>,
    transport: Res<Transport>,
    view: Res<Playback>,
    mut traced: ResMut<TracedPiece>,
) {
    let moves =
        |id| known(&transport, &view).moves().iter().filter(|played| played.piece == id).copied().collect();
    traced.set_if_neq(TracedPiece(selected.iter().next().map(|&Piece(id)| (id, moves(id)))));
}

/// Returns whether to go back to the list of all moves.
pub(super) fn show(
    ui: &mut Ui,
    language: Language,
    transport: &mut Transport,
    shown: &View,
    piece: PieceId,
) -> bool {
    let is_closed = Button::new(tr!(language, "life-close")).icon(icon::LIST).wide().clicked(ui);
    if let Some(number) = piece_life::show(ui, language, known(transport, shown), piece) {
        transport.seek(transport.timeline.step_of_move(number));
    }
    is_closed
}
