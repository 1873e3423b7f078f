//! The verdict, in large letters over the board.

use bevy_egui::egui::{Label, Margin};

use super::{
    components::init_board_resource,
    placement::Placement,
    playback::{Jumped, Playback},
};
use crate::app::{overlay::Timeout, prelude::*};

/// In points: how far it keeps from the last move.
const CLEARANCE: f32 = 110.0;

#[derive(Resource, Default)]
pub struct Banner(Option<(String, Timeout)>);

impl Banner {
    pub fn raise(&mut self, text: String) {
        self.0 = Some((text, Timeout::new(Millis(2400))));
    }

    pub fn is_up(&self) -> bool {
        self.0.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<Banner>(app);
    let take_down = (|mut banner: ResMut<Banner>| banner.0 = None).run_if(on_message::<Jumped>);
    app.add_systems(Update, take_down.after(AppSet::Playback).before(AppSet::Follow));
    let is_shown = resource_exists::<Placement>.and_then(resource_exists::<Playback>);
    app.add_systems(UiPass, show.in_set(UiSet::Board).run_if(is_shown));
}

fn show(
    ui: Res<RootUi>,
    mut banner: ResMut<Banner>,
    placement: Res<Placement>,
    view: Res<Playback>,
    now: Res<Now>,
) {
    if banner.0.take_if(|(_, timeout)| !timeout.is_running(&ui, **now)).is_some() {
        ui.request_repaint();
    }
    let Some((text, _)) = &banner.0 else { return };
    let (mut at, accent) = (placement.area.center(), theme::palette(&ui).accent);
    let last = view.moves().last().map(|played| placement.tile(played.step.to).center());
    if let Some(last) =
        last.filter(|last| (last.y - at.y).abs() < CLEARANCE && (last.x - at.x).abs() < 2.0 * CLEARANCE)
    {
        at.y = last.y + CLEARANCE * if last.y < at.y { 1.0 } else { -1.0 };
    }
    widgets::float(&ui, Id::new(("banner", text)), Align2::CENTER_CENTER, at, accent, |ui| {
        let label = Label::new(RichText::new(text).font(fonts::title(44.0)).color(accent)).extend();
        Frame::new().inner_margin(Margin::symmetric(36, 8)).show(ui, |ui| ui.add(label));
    });
}
