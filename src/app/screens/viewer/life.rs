//! Traces the life so far of the piece that is selected on the board.

use siguo_replays::study::Place;
use siguo_rules::PieceId;

use super::{mode::Tab, transport::Transport};
use crate::app::{
    board::{Piece, Playback, Selected, TracedPiece},
    panels::piece_life,
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (trace, drop_selection).in_set(AppSet::Respond).run_if(in_state(Screen::Viewer)));
}

fn trace(
    selected: Query<&Piece, With<Selected>>,
    view: Res<Playback>,
    tab: Res<Tab>,
    mut traced: ResMut<TracedPiece>,
) {
    let moves = |id| view.moves().iter().filter(|played| played.piece == id).copied().collect();
    traced.set_if_neq(TracedPiece(
        selected.iter().next().filter(|_| *tab == Tab::Moves).map(|&Piece(id)| (id, moves(id))),
    ));
}

/// Only a piece whose life is being followed stays selected from one position to the next.
fn drop_selection(
    selected: Query<Entity, With<Selected>>,
    transport: Res<Transport>,
    tab: Res<Tab>,
    mut last: Local<Option<(Place, Tab)>>,
    mut commands: Commands,
) {
    let now = (transport.place(), *tab);
    if last.replace(now) != Some(now) && *tab != Tab::Moves {
        selected.iter().for_each(|piece| _ = commands.entity(piece).remove::<Selected>());
    }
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
    if let Some(number) = piece_life::show(ui, language, shown, piece) {
        transport.seek(transport.line.timeline.step_of_move(number));
    }
    is_closed
}
