//! The point that the player is asking about.

use super::{
    InputMode,
    gestures::{Cursor, point_under},
};
use crate::app::{
    board::{components::init_board_resource, placement::Placement},
    prelude::*,
};

const HOVER_SECONDS: f32 = 0.2;

/// Where the keyboard's cursor is, or else where the pointer has come to rest.
#[derive(Resource, Default)]
pub struct Pointed(pub Option<Point>);

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<Pointed>(app);
    let is_playing = |mode: Res<InputMode>| matches!(*mode, InputMode::Move(_));
    app.add_systems(
        UiPass,
        point.in_set(UiSet::Board).run_if(resource_exists::<Placement>.and_then(is_playing)),
    );
}

fn point(ui: Res<RootUi>, placement: Res<Placement>, cursor: Res<Cursor>, mut pointed: ResMut<Pointed>) {
    let hovered = ui.pointer_hover_pos().and_then(|at| point_under(&ui, &placement, at));
    let (still, clicked) =
        ui.input(|input| (input.pointer.time_since_last_movement(), input.pointer.time_since_last_click()));
    if hovered.is_some() && still < HOVER_SECONDS {
        ui.request_repaint_after_secs(HOVER_SECONDS - still);
    }
    // A pointer that has not moved since its click is not asking about what came to stand there.
    let rested = hovered.filter(|_| (HOVER_SECONDS..clicked).contains(&still));
    pointed.0 = cursor.0.or(rested).filter(|_| !widgets::is_modal_open(&ui));
}
