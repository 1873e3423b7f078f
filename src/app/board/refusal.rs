//! Says why a move or a placement was refused, where it was tried.

use bevy_egui::egui::Label;

use super::{components::init_board_resource, placement::Placement};
use crate::app::{overlay::Timeout, prelude::*};

#[derive(Event)]
pub struct Refused {
    pub at: Point,
    pub why: String,
}

#[derive(Resource, Default)]
pub(super) struct ShownRefusal(pub Option<(Point, String, Timeout)>);

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<ShownRefusal>(app);
    app.add_observer(raise)
        .add_systems(UiPass, show.in_set(UiSet::Dialogs).run_if(resource_exists::<Placement>));
}

fn raise(
    refused: On<Refused>,
    mut shown: ResMut<ShownRefusal>,
    mut sounds: MessageWriter<Sound>,
    ctx: Res<UiContext>,
) {
    shown.0 = Some((refused.at, refused.why.clone(), Timeout::new(Millis(3500))));
    sounds.write(Sound::Refused);
    ctx.request_repaint();
}

fn show(ui: Res<RootUi>, mut shown: ResMut<ShownRefusal>, placement: Res<Placement>, now: Res<Now>) {
    shown.0.take_if(|(.., timeout)| !timeout.is_running(&ui, **now));
    let Some((point, why, _)) = &shown.0 else { return };
    let tile = placement.tile(*point).expand(5.0);
    let (pivot, at) = match tile.top() < 50.0 {
        true => (Align2::CENTER_TOP, tile.center_bottom()),
        false => (Align2::CENTER_BOTTOM, tile.center_top()),
    };
    let label = |ui: &mut Ui| drop(ui.add(Label::new(why).extend()));
    widgets::float(&ui, Id::new(("refusal", why)), pivot, at, theme::palette(&ui).danger, label);
}
