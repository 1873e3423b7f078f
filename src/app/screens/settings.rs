//! The settings dialog, which opens over any screen.

use bevy_egui::egui::{Slider, Ui};
use egui_phosphor::regular::KEYBOARD;

use crate::{
    app::{
        Desk,
        settings::{Pace, TextSize},
        sound::Sound,
        theme::Theme,
        widgets::{self, Button, choice, choice_of, field, switch},
    },
    language::Language,
    tr,
};

/// Each in its own language, for someone who cannot read the other.
const LANGUAGES: [(Language, &str); 2] = [(Language::Zh, "简体中文"), (Language::En, "English")];

pub fn language_choice(ui: &mut Ui, desk: &mut Desk) {
    if choice(ui, &mut desk.language, LANGUAGES.map(|(language, name)| (language, name.to_owned()))) {
        desk.settings.language = Some(desk.language);
    }
}

pub fn settings_dialog(ui: &Ui, desk: &mut Desk) {
    let language = desk.language;
    let (done, dismissed) = widgets::dialog(ui, "settings", 400.0, |ui| {
        widgets::heading(ui, tr!(language, "settings"));
        let named = LANGUAGES.map(|(language, name)| (Some(language), name.to_owned()));
        let options = [(None, tr!(language, "settings-system"))].into_iter().chain(named);
        if field(ui, tr!(language, "settings-language"), |ui| {
            choice(ui, &mut desk.settings.language, options)
        }) {
            desk.language = desk.settings.language.unwrap_or_else(Language::of_system);
        }
        let settings = &mut desk.settings;
        field(ui, tr!(language, "settings-theme"), |ui| {
            choice_of(ui, language, &mut settings.theme, &Theme::ALL)
        });
        field(ui, tr!(language, "settings-pace"), |ui| {
            choice_of(ui, language, &mut settings.pace, &Pace::ALL)
        });
        field(ui, tr!(language, "settings-size"), |ui| {
            choice_of(ui, language, &mut settings.text_size, &TextSize::ALL)
        });
        let volume = field(ui, tr!(language, "settings-volume"), |ui| {
            ui.spacing_mut().slider_width = ui.available_width();
            ui.add_enabled(!settings.muted, Slider::new(&mut settings.volume, 0..=100).show_value(false))
        });
        switch(ui, &mut settings.muted, &tr!(language, "settings-mute"));
        switch(ui, &mut settings.reduced_motion, &tr!(language, "settings-motion"));
        switch(ui, &mut settings.turn_tiles, &tr!(language, "settings-turn"));
        switch(ui, &mut settings.full_screen, &tr!(language, "settings-full-screen"));
        if volume.drag_stopped() {
            desk.play(Sound::Move);
        }
        ui.add_space(4.0);
        ui.columns_const(|[left, right]| {
            desk.keys_open |= Button::new(tr!(language, "keys")).icon(KEYBOARD).wide().clicked(left);
            Button::new(tr!(language, "done")).primary().wide().clicked(right)
        })
    });
    desk.settings_open = !(done || dismissed);
}
