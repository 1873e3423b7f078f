//! The dialog in which a table's leader changes its options.

use siguo_protocol::Request;
use siguo_rules::TableOptions;

use crate::app::{connection::Table, panels::table_options, prelude::*};

#[derive(Resource)]
pub(super) struct NewOptions {
    pub options: TableOptions,
    pub calls: bool,
    pub locked: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<NewOptions, _>(Screen::Deploy, show);
}

fn show(ui: Res<RootUi>, mut chosen: ResMut<NewOptions>, mut table: Table) {
    let language = *table.language;
    let state = table.connection.state();
    let (done, dismissed) = widgets::dialog(&ui, "options", 420.0, |ui| {
        widgets::heading(ui, tr!(language, "net-terms"));
        table_options::show(ui, language, &mut chosen.options);
        if !chosen.options.duel {
            widgets::field(ui, "", |ui| {
                widgets::switch(ui, &mut chosen.calls, &tr!(language, "setup-calls"))
            });
        }
        widgets::field(ui, "", |ui| widgets::switch(ui, &mut chosen.locked, &tr!(language, "net-lock")));
        ui.horizontal(|ui| {
            if state.roster.watchers().any(|member| member.id != state.me) {
                let button = ui.add(Button::new(tr!(language, "net-remove-watcher")).icon(icon::USER_MINUS));
                let others = state.roster.watchers().filter(|member| member.id != state.me);
                let names = others.map(|member| (member.id, words::shown_name(&member.name, None, language)));
                if let Some(member) = widgets::menu(&button, 200.0, names) {
                    table.ask(Request::Remove { member });
                }
            }
            Button::new(tr!(language, "done")).primary().wide().clicked(ui)
        })
        .inner
    });
    // The table ignores whatever is as it was.
    if done && table.ask(Request::AllowCalls { on: chosen.calls }) {
        table.ask(Request::Lock { on: chosen.locked });
        table.ask(Request::Options { options: chosen.options });
    }
    if done || dismissed {
        table.commands.remove_resource::<NewOptions>();
    }
}
