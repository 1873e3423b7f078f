//! Waiting for a network table to answer.

use crate::app::{back::Back, connection, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_panels(Screen::Connecting, show).on_back(Screen::Connecting, connection::leave);
}

fn show(ui: Res<RootUi>, language: Res<Language>, mut back: MessageWriter<Back>) {
    widgets::sheet(&ui, 320.0, |ui| {
        widgets::heading(ui, tr!(language, "net-connecting"));
        widgets::hint(ui, tr!(language, "net-connecting-about"));
        if Button::new(tr!(language, "net-give-up")).wide().clicked(ui) {
            back.write(Back);
        }
    });
}
