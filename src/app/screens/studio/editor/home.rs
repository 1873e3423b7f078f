//! The editor's home on the board: showing the draft, and answering what is done to it.

use super::draft::Editor;
use crate::app::{
    board,
    board::{At, BoardRequest, Dragged, InputMode, Placement, ShownDraft},
    prelude::*,
    screens::studio::tab::StudioTab,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (show_draft.in_set(AppSet::Follow), respond.in_set(AppSet::Respond));
    app.add_systems(Update, systems.run_if(in_state(StudioTab::Editor)));
    app.add_systems(UiPass, paint_pins.in_set(UiSet::Board).run_if(in_state(StudioTab::Editor)));
    app.add_systems(OnExit(StudioTab::Editor), board::clear);
}

fn show_draft(
    mut editor: ResMut<Editor>,
    shown: Option<Res<ShownDraft>>,
    mut mode: ResMut<InputMode>,
    mut commands: Commands,
) {
    let draft = editor.now.draft;
    if shown.as_ref().is_none_or(|shown| shown.0 != draft) {
        commands.insert_resource(ShownDraft(draft));
        if shown.is_some() {
            commands.write_message(Sound::Move);
        }
    }
    // An undo may have taken away what was in hand.
    editor.placing.take_if(|rank| draft.spare(*rank) == 0);
    *mode = editor.placing.map_or(InputMode::Swap(Seat::South), InputMode::Place);
}

fn respond(mut requests: MessageReader<BoardRequest>, mut editor: ResMut<Editor>) {
    for request in requests.read() {
        match *request {
            BoardRequest::Swap(from, to) => editor.swap(from, to),
            BoardRequest::Place(cell, rank) => editor.put(cell, Some(rank)),
            BoardRequest::Discard(cell) => editor.put(cell, None),
            BoardRequest::Mark(point) => {
                point.home().into_iter().for_each(|(_, cell)| editor.toggle_pin(cell))
            }
            BoardRequest::Move(..)
            | BoardRequest::Queue(..)
            | BoardRequest::Point(_)
            | BoardRequest::Draw(_) => {}
        }
    }
}

fn paint_pins(
    ui: Res<RootUi>,
    editor: Res<Editor>,
    placement: Res<Placement>,
    dragged: Query<&At, With<Dragged>>,
) {
    let (palette, pins) =
        (theme::palette(&ui), editor.now.pins.iter().map(|&cell| Point::in_home(Seat::South, cell)));
    for point in pins.filter(|&point| dragged.iter().all(|at| at.0 != point)) {
        let at = placement.tile(point).left_top() + vec2(2.0, 2.0);
        ui.painter().circle_filled(at, 9.5, palette.accent);
        ui.painter().text(at, Align2::CENTER_CENTER, icon::PUSH_PIN, fonts::text(13.0), palette.on_accent);
    }
}
