//! The table's QR code, large enough to be read from across a room.

use crate::app::{
    connection::{Connection, Table},
    panels::phone_link,
    prelude::*,
    states::Dialog,
};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Dialog::PhoneLink).and_then(resource_exists::<Connection>);
    app.add_systems(UiPass, show.in_set(UiSet::Dialogs).run_if(is_open));
    // It must not cover a game that has begun, or outlast its table.
    for screen in [Screen::Play, Screen::Home] {
        app.add_systems(OnEnter(screen), close.run_if(in_state(Dialog::PhoneLink)));
    }
}

fn close(mut dialog: ResMut<NextState<Dialog>>) {
    dialog.set(Dialog::None);
}

fn show(ui: Res<RootUi>, mut table: Table) {
    let language = *table.language;
    let Some(link) = phone_link::link(&table).map(String::from) else {
        return table.commands.set_state(Dialog::None);
    };
    let size = (ui.ctx().content_rect().height() - 290.0).clamp(200.0, 420.0);
    let (is_done, is_dismissed) = widgets::dialog(&ui, "phone link", 440.0, |ui| {
        widgets::heading(ui, tr!(language, "link-title"));
        ui.vertical_centered(|ui| {
            widgets::qr_code(ui, &link, size);
            ui.label(RichText::new(&link).size(13.0));
        });
        widgets::hint(ui, tr!(language, "link-about"));
        ui.columns_const(|[left, right]| {
            phone_link::copy_button(left, &mut table, &link);
            Button::new(tr!(language, "close")).primary().wide().clicked(right)
        })
    });
    if is_done || is_dismissed {
        table.commands.set_state(Dialog::None);
    }
}
