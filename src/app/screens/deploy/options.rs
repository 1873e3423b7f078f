//! The dialog in which a table's leader changes its options.

use siguo_rules::TableOptions;
use siguo_session::{Management, Request};

use crate::app::{connection::Table, panels::table_options, prelude::*};

#[derive(Resource)]
pub(super) struct NewOptions(pub TableOptions);

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<NewOptions, _>(Screen::Deploy, show);
}

fn show(ui: Res<RootUi>, mut options: ResMut<NewOptions>, mut table: Table) {
    let language = *table.language;
    let (done, dismissed) = widgets::dialog(&ui, "options", 420.0, |ui| {
        widgets::heading(ui, tr!(language, "net-terms"));
        table_options::for_network(ui, language, &mut options.0);
        Button::new(tr!(language, "done")).primary().wide().clicked(ui)
    });
    if done && options.0 != table.connection.state().roster.options {
        table.ask(Request::Manage(Management::Options(options.0)));
    }
    if done || dismissed {
        table.commands.remove_resource::<NewOptions>();
    }
}
