//! Waiting for a network table to answer.

use siguo_protocol::Denial;
use siguo_session::{Obstacle, Status};

use crate::app::{back::Back, connection, connection::Table, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let is_connecting = resource_exists::<connection::Connection>;
    app.add_panels(Screen::Connecting, show.run_if(is_connecting))
        .on_back(Screen::Connecting, connection::leave);
}

fn show(ui: Res<RootUi>, mut table: Table) {
    let language = *table.language;
    let state = table.connection.state();
    widgets::sheet(&ui, 360.0, |ui| {
        if state.status == Status::Sealed {
            widgets::heading(ui, tr!(language, "net-sealed"));
            widgets::hint(ui, Denial::Sealed.describe(language));
            table.connection.invite(ui, language, false, &mut table.commands);
        } else {
            widgets::heading(ui, tr!(language, "net-connecting"));
            match &state.obstacle {
                Obstacle::NoAnswer => widgets::hint(ui, tr!(language, "net-connecting-about")),
                obstacle => widgets::warning(ui, obstacle.describe(language)),
            }
        }
        if Button::new(tr!(language, "net-give-up")).wide().clicked(ui) {
            table.commands.write_message(Back);
        }
    });
}
