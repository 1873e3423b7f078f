//! Looking back through the moves while the game goes on.

use bevy_egui::egui;
use siguo_rules::Event;

use super::feed::is_playing;
use crate::app::{
    board::{GameEvent, Placement, Playback},
    prelude::*,
};

/// The step on the board, as the list of moves counts them. `None` is the present.
#[derive(Resource, Default, PartialEq)]
pub(super) struct LookBack(pub Option<usize>);

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<LookBack>(Screen::Play);
    app.add_systems(
        UiPass,
        step.in_set(UiSet::Board).run_if(is_playing.and_then(resource_exists::<Placement>)),
    );
    app.add_systems(Update, show.after(AppSet::Playback).before(AppSet::Follow).run_if(is_playing));
}

/// For each step, how many events there have been.
fn ends(view: &View) -> Vec<usize> {
    let events = view.events().iter().zip(1..);
    events.filter(|(event, _)| matches!(event, Event::Settled(_))).map(|(_, count)| count).collect()
}

/// By Page Up and Page Down, or by the wheel over the board.
fn step(ui: Res<RootUi>, view: Res<Playback>, placement: Res<Placement>, mut look: ResMut<LookBack>) {
    let is_over_board = ui.rect_contains_pointer(placement.area);
    let wheel = ui.input(|input| {
        let turns = input.events.iter().filter_map(|event| match event {
            egui::Event::MouseWheel { delta, .. } if is_over_board && delta.y != 0.0 => {
                Some(delta.y.signum())
            }
            _ => None,
        });
        turns.sum::<f32>().clamp(-1.0, 1.0) as isize
    });
    let back = wheel + isize::from(widgets::typed(&ui, Key::PageUp))
        - isize::from(widgets::typed(&ui, Key::PageDown));
    if back != 0 {
        let last = ends(&view).len().saturating_sub(1);
        look.set_if_neq(LookBack(
            Some(look.0.unwrap_or(last).saturating_add_signed(-back)).filter(|&step| step < last),
        ));
        ui.request_repaint();
    }
}

fn show(
    mut look: ResMut<LookBack>,
    mut playback: ResMut<Playback>,
    mut events: MessageReader<GameEvent>,
    ctx: Res<UiContext>,
) {
    let has_ended = events.read().filter(|event| matches!(***event, Event::Ended(_))).count() > 0;
    // A take-back or a lost connection brings a new playback, and another person must not see this one's pieces.
    let is_outdated =
        !look.is_changed() && playback.is_live() || playback.shown().viewer() != playback.viewer();
    if look.0.is_some() && (is_outdated || has_ended) {
        look.0 = None;
    }
    if !look.is_changed() {
        return;
    }
    let past = look.0.and_then(|step| ends(&playback).get(step).copied()).map(|count| {
        let mut past = View::new(*playback.rules(), playback.viewer());
        past.extend(playback.events()[..count].iter().copied());
        past
    });
    if past.is_some() || !playback.is_live() {
        playback.look_back(past);
        ctx.request_repaint();
    }
}
