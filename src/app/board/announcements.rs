//! A banner over the board for the big moments.

use bevy_egui::egui::{Label, Margin};

use super::{
    components::init_board_resource,
    placement::Placement,
    playback::{GameEvent, Jumped, Playback},
};
use crate::{
    app::{overlay::Timeout, prelude::*},
    rules::Event,
};

#[derive(Resource, Default)]
pub struct Banner(Option<(Option<Seat>, String, Timeout)>);

impl Banner {
    /// News of a seat, or without one the verdict, in large letters.
    pub fn raise(&mut self, seat: Option<Seat>, text: String) {
        self.0 = Some((seat, text, Timeout::new(Millis(2400))));
    }

    pub fn is_up(&self) -> bool {
        self.0.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<Banner>(app);
    let systems = (take_down.run_if(on_message::<Jumped>), announce.run_if(resource_exists::<Playback>));
    app.add_systems(Update, systems.chain().after(AppSet::Playback).before(AppSet::Follow));
    app.add_systems(UiPass, show.in_set(UiSet::Board).run_if(resource_exists::<Placement>));
}

fn take_down(mut banner: ResMut<Banner>) {
    banner.0 = None;
}

fn announce(
    mut events: MessageReader<GameEvent>,
    view: Res<Playback>,
    language: Res<Language>,
    mut banner: ResMut<Banner>,
) {
    let language = *language;
    for event in events.read() {
        let (seat, text) = match **event {
            Event::FlagShown { seat, .. } => {
                (seat, tr!(language, "moment-commander", seat = seat.describe(language)))
            }
            Event::Defeated { seat, cause } if !view.is_over() => (seat, (seat, cause).describe(language)),
            Event::TimedOut { seat } | Event::Blocked { seat } | Event::DrawRefused { seat }
                if view.standing().contains(seat) =>
            {
                (seat, event.remark(language).unwrap_or_default())
            }
            _ => continue,
        };
        banner.raise(Some(seat), text);
    }
}

fn show(ui: Res<RootUi>, mut banner: ResMut<Banner>, placement: Res<Placement>, now: Res<Now>) {
    if banner.0.take_if(|(.., timeout)| !timeout.is_running(&ui, **now)).is_some() {
        ui.request_repaint();
    }
    let Some((seat, text, _)) = &banner.0 else { return };
    let colour = seat.map_or(theme::palette(&ui).accent, |seat| lacquer(seat).0);
    widgets::float(
        &ui,
        Id::new(("banner", text)),
        Align2::CENTER_CENTER,
        placement.area.center(),
        colour,
        |ui| {
            let text = RichText::new(text);
            match *seat {
                Some(seat) => ui.horizontal(|ui| {
                    let (_, rect) = ui.allocate_space(vec2(26.0, 26.0));
                    widgets::paint_emblem(ui, rect.center(), 24.0, seat);
                    ui.add(Label::new(text.font(fonts::bold(16.0))).extend())
                }),
                None => Frame::new()
                    .inner_margin(Margin::symmetric(36, 8))
                    .show(ui, |ui| ui.add(Label::new(text.font(fonts::title(44.0)).color(colour)).extend())),
            };
        },
    );
}
