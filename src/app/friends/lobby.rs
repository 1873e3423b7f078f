//! A server's list of tables.

use bevy_egui::egui::{Align, Align2, CentralPanel, Layout, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;

use super::shown_name;
use crate::{
    app::{
        Desk,
        play::table_title,
        screens::network_options,
        theme::{self, fonts},
        widgets::{self, Button},
    },
    host::guest::Guest,
    language::Language,
    net::{Goal, Listing},
    rules::Millis,
    tr,
};

const REFRESH: Millis = Millis::from_seconds(3);

#[derive(Default)]
pub struct Lobby {
    private: bool,
    refresh_at: Millis,
}

impl Lobby {
    /// Returns whether to go back.
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, guest: &Guest) -> bool {
        let language = desk.language;
        if desk.now >= self.refresh_at {
            guest.choose(None);
            self.refresh_at = desk.now + REFRESH;
        }
        desk.wake_in(self.refresh_at - desk.now);
        let back = widgets::top_bar(ui, language, |ui| widgets::heading(ui, tr!(language, "lobby-title")));
        widgets::side_panel(ui, 440.0, |ui| {
            if widgets::split(ui, "lobby foot", |ui| {
                Button::new(tr!(language, "host-start")).primary().tall().clicked(ui)
            }) {
                guest.choose(Some(Goal::Open { terms: desk.settings.table.terms(), listed: !self.private }));
            }
            widgets::heading(ui, tr!(language, "lobby-new"));
            network_options(ui, language, &mut desk.settings.table);
            widgets::field(ui, "", |ui| {
                widgets::switch(ui, &mut self.private, &tr!(language, "lobby-private"))
            });
        });
        let mut tables = guest.mirror().tables.clone();
        tables.sort_by_key(|table| (table.locked, table.playing, table.free_seats == 0));
        CentralPanel::default().frame(widgets::panel_frame(ui).fill(theme::palette(ui).well)).show(
            ui,
            |ui| {
                if tables.is_empty() {
                    return widgets::nothing_here(ui, icon::USERS_FOUR, tr!(language, "lobby-empty"));
                }
                ScrollArea::vertical().auto_shrink(false).show_rows(ui, 44.0, tables.len(), |ui, rows| {
                    for table in tables[rows].iter().filter(|table| row(ui, language, table)) {
                        guest.choose(Some(Goal::Table(table.table)));
                    }
                });
            },
        );
        back
    }
}

/// Returns whether to enter.
fn row(ui: &mut Ui, language: Language, table: &Listing) -> bool {
    let (state, deed) = match table.free_seats {
        _ if table.locked => (tr!(language, "lobby-locked"), "join-start"),
        _ if table.playing => (tr!(language, "lobby-playing"), "net-watch"),
        0 => (tr!(language, "lobby-full"), "net-watch"),
        count => (tr!(language, "lobby-free", count = count), "join-start"),
    };
    let contents = |ui: &mut Ui| {
        let button = Button::new(tr!(language, deed)).lit(deed == "join-start").wide();
        let enters = widgets::with_width(ui, 120.0, |ui| button.clicked_if(!table.locked, ui));
        let (room, palette) = (ui.allocate_space(vec2(ui.available_width(), 40.0)).1, theme::palette(ui));
        let name = tr!(language, "join-table", name = shown_name(&table.leader, None, language));
        widgets::paint_line(ui, room, Align2::LEFT_TOP, &name, fonts::bold(15.0), palette.text);
        let about = format!("{} · {state}", table_title(&table.terms.rules(), language));
        widgets::paint_line(ui, room, Align2::LEFT_BOTTOM, &about, fonts::text(12.5), palette.muted);
        enters
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 44.0),
        Layout::right_to_left(Align::Center),
        contents,
    )
    .inner
}
