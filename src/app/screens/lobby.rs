//! A server's list of tables.

use bevy_egui::egui::CentralPanel;
use siguo_protocol::{Goal, Listing};

use crate::app::{back, connection, connection::Connection, panels::table_options, prelude::*};

const REFRESH: Millis = Millis::from_seconds(3);

#[derive(Resource, Default)]
struct Lobby {
    private: bool,
    refresh_at: Millis,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Lobby>(Screen::Lobby).on_back(Screen::Lobby, connection::leave);
    app.add_panels(Screen::Lobby, (refresh, new_table, tables));
}

fn refresh(mut lobby: ResMut<Lobby>, connection: Res<Connection>, now: Res<Now>, ctx: Res<UiContext>) {
    if **now >= lobby.refresh_at {
        connection.choose(None);
        lobby.refresh_at = **now + REFRESH;
    }
    wake_in(&ctx, lobby.refresh_at - **now);
}

fn new_table(
    mut ui: ResMut<RootUi>,
    mut lobby: ResMut<Lobby>,
    mut settings: ResMut<Settings>,
    connection: Res<Connection>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, options) = (*language, &mut settings.table.options);
    back::top_bar(&mut ui, language, &mut commands, |ui, _| {
        widgets::heading(ui, tr!(language, "lobby-title"))
    });
    widgets::side_panel(&mut ui, 440.0, |ui| {
        if widgets::split(ui, "lobby foot", |ui| {
            Button::new(tr!(language, "host-start")).primary().tall().clicked(ui)
        }) {
            connection.choose(Some(Goal::Open { options: *options, listed: !lobby.private }));
        }
        widgets::heading(ui, tr!(language, "lobby-new"));
        table_options::show(ui, language, options);
        widgets::field(ui, "", |ui| widgets::switch(ui, &mut lobby.private, &tr!(language, "lobby-private")));
    });
}

fn tables(mut ui: ResMut<RootUi>, connection: Res<Connection>, language: Res<Language>) {
    let mut tables = connection.state().tables.clone();
    tables.sort_by_key(|table| (table.locked, table.playing, table.free_seats == 0));
    CentralPanel::default().frame(widgets::panel_frame(&ui).fill(theme::palette(&ui).well)).show(
        &mut ui,
        |ui| {
            if tables.is_empty() {
                return widgets::nothing_here(ui, icon::USERS_FOUR, tr!(language, "lobby-empty"));
            }
            ScrollArea::vertical().auto_shrink(false).show_rows(ui, 44.0, tables.len(), |ui, rows| {
                for table in tables[rows].iter().filter(|table| row(ui, *language, table)) {
                    connection.choose(Some(Goal::Table(table.table)));
                }
            });
        },
    );
}

/// Returns whether to enter.
fn row(ui: &mut Ui, language: Language, table: &Listing) -> bool {
    let (state, key) = match table.free_seats {
        _ if table.locked => (tr!(language, "lobby-locked"), "join-start"),
        _ if table.playing => (tr!(language, "lobby-playing"), "net-watch"),
        0 => (tr!(language, "lobby-full"), "net-watch"),
        count => (tr!(language, "lobby-free", count = count), "join-start"),
    };
    let button = Button::new(tr!(language, key)).lit(key == "join-start").wide();
    let buttons = |ui: &mut Ui| {
        widgets::with_width(ui, 120.0, |ui| button.clicked_if(!table.locked && table.rules.is_some(), ui))
    };
    widgets::table_row(ui, 44.0, buttons, |ui, room| {
        let (room, palette) = (room.shrink2(vec2(0.0, 2.0)), theme::palette(ui));
        let name = tr!(language, "join-table", name = words::shown_name(&table.leader, None, language));
        widgets::paint_line(ui, room, Align2::LEFT_TOP, &name, fonts::bold(15.0), palette.text);
        let rules = table
            .rules
            .map_or_else(|| tr!(language, "lobby-newer"), |rules| words::table_title(&rules, language));
        let about = format!("{} · {state}", rules);
        widgets::paint_line(ui, room, Align2::LEFT_BOTTOM, &about, fonts::text(12.5), palette.muted);
    })
}
