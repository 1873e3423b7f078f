//! The QR code and the link by which phones join the player's own table.

use crate::app::{connection::Table, prelude::*, states::Dialog};

/// `None` at another's table, and on a machine that no phone can reach.
pub fn link<'a>(table: &'a Table) -> Option<&'a str> {
    table.connection.way_in.as_ref().filter(|way_in| !way_in.is_off_the_network)?.link.as_deref()
}

/// A card with the code, which a click makes larger.
pub fn card(ui: &mut Ui, table: &mut Table, size: f32) {
    let Some(link) = link(table).map(String::from) else { return };
    ui.vertical_centered(|ui| {
        if widgets::qr_code(ui, &link, size).on_hover_text(&link).clicked() {
            table.commands.set_state(Dialog::PhoneLink);
        }
        ui.label(RichText::new(tr!(table.language, "link-scan")).size(13.0));
    });
    copy_button(ui, table, &link);
}

pub fn copy_button(ui: &mut Ui, table: &mut Table, link: &str) {
    if Button::new(tr!(table.language, "link-copy")).icon(icon::LINK).wide().clicked(ui) {
        ui.copy_text(tr!(table.language, "link-message", link = link));
        table.commands.write_message(Notice::Info(tr!(table.language, "link-copied")));
    }
}

/// It opens the code in a dialog.
pub fn button(ui: &mut Ui, table: &mut Table, button: Button) {
    if link(table).is_some() && button.clicked(ui) {
        table.commands.set_state(Dialog::PhoneLink);
    }
}
