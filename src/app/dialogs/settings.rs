//! The settings dialog, which opens over any screen.

use egui_phosphor::regular::KEYBOARD;

use crate::app::{
    prelude::*,
    settings,
    settings::{Pace, TextSize},
    states::Dialog,
    theme::Theme,
    widgets::{choice, choice_of, field, switch},
    words::LANGUAGES,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(UiPass, show.in_set(UiSet::Dialogs).run_if(in_state(Dialog::Settings)));
}

fn show(
    ui: Res<RootUi>,
    mut settings: ResMut<Settings>,
    mut current: ResMut<Language>,
    mut commands: Commands,
) {
    let language = *current;
    let (done, dismissed) = widgets::dialog(&ui, "settings", 480.0, |ui| {
        widgets::heading(ui, tr!(language, "settings"));
        let named = LANGUAGES.map(|(language, name)| (Some(language), name.to_owned()));
        let options = [(None, tr!(language, "settings-system"))].into_iter().chain(named);
        if field(ui, tr!(language, "settings-language"), |ui| choice(ui, &mut settings.language, options)) {
            *current = settings.language.unwrap_or_else(Language::of_system);
        }

        field(ui, tr!(language, "settings-theme"), |ui| {
            choice_of(ui, language, &mut settings.theme, &Theme::ALL)
        });
        field(ui, tr!(language, "settings-pace"), |ui| {
            choice_of(ui, language, &mut settings.pace, &Pace::ALL)
        });
        field(ui, tr!(language, "settings-size"), |ui| {
            choice_of(ui, language, &mut settings.text_size, &TextSize::ALL)
        });
        let room = settings::room(ui);
        if settings.text_size == TextSize::Large && TextSize::Large.zoom(room) == TextSize::Normal.zoom(room)
        {
            widgets::hint(ui, tr!(language, "settings-size-no-room"));
        }
        let volume = field(ui, tr!(language, "settings-volume"), |ui| {
            ui.add_enabled_ui(!settings.muted, |ui| widgets::slider(ui, &mut settings.volume, 100)).inner
        });
        ui.columns_const(|[left, right]| {
            switch(left, &mut settings.muted, &tr!(language, "settings-mute"));
            switch(left, &mut settings.reduced_motion, &tr!(language, "settings-motion"));
            switch(left, &mut settings.talk, &tr!(language, "settings-talk"));
            switch(left, &mut settings.full_screen, &tr!(language, "settings-full-screen"));
            switch(right, &mut settings.turn_tiles, &tr!(language, "settings-turn"));
            switch(right, &mut settings.coordinates, &tr!(language, "settings-coordinates"));
            if language != Language::Zh {
                switch(right, &mut settings.hanzi_tiles, &tr!(language, "settings-hanzi"));
            }
        });
        if volume.drag_stopped() {
            commands.write_message(Sound::Move);
        }
        ui.add_space(4.0);
        ui.columns_const(|[left, middle, right]| {
            if Button::new(tr!(language, "about")).icon(icon::INFO).wide().clicked(middle) {
                commands.set_state(Dialog::About);
            }
            if Button::new(tr!(language, "keys")).icon(KEYBOARD).wide().clicked(left) {
                commands.set_state(Dialog::Keys);
            }
            Button::new(tr!(language, "done")).primary().wide().clicked(right)
        })
    });
    if done || dismissed {
        commands.set_state(Dialog::None);
    }
}
