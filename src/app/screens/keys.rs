//! The page of keys, which opens over any screen.

use bevy_egui::egui::{Grid, RichText, Ui};

use crate::{
    app::{
        Desk,
        theme::{self, fonts},
        widgets::{self, Button},
    },
    tr,
};

/// Two columns of groups. Each group has a text, with a line for each key: the key, a bar, and what it does.
const GROUPS: [[&str; 2]; 2] = [["anywhere", "board"], ["replay", "studio"]];

pub fn keys_dialog(ui: &Ui, desk: &mut Desk) {
    let language = desk.language;
    let (done, dismissed) = widgets::dialog(ui, "keys", 720.0, |ui| {
        widgets::heading(ui, tr!(language, "keys"));
        ui.columns(2, |columns| {
            for (ui, groups) in columns.iter_mut().zip(GROUPS) {
                for group in groups {
                    widgets::hint(ui, tr!(language, &format!("keys-{group}")));
                    Grid::new(group).min_col_width(104.0).min_row_height(18.0).spacing([10.0, 3.0]).show(
                        ui,
                        |ui| {
                            for (keys, deed) in tr!(language, &format!("keys-{group}-list"))
                                .lines()
                                .filter_map(|line| line.split_once('|'))
                            {
                                ui.label(
                                    RichText::new(keys.trim())
                                        .font(fonts::bold(13.0))
                                        .color(theme::palette(ui).accent),
                                );
                                ui.label(RichText::new(deed.trim()).size(13.0));
                                ui.end_row();
                            }
                        },
                    );
                }
            }
        });
        Button::new(tr!(language, "close")).primary().wide().clicked(ui)
    });
    desk.keys_open = !(done || dismissed);
}
