//! The version, and the notices of all that the program holds of other people's.

use std::sync::LazyLock;

use bevy_egui::egui::Label;

use crate::app::{prelude::*, states::Dialog};

/// `scripts/notices` writes them.
static NOTICES: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../../assets/notices.txt").lines().collect());
const LINE: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(UiPass, show.in_set(UiSet::Dialogs).run_if(in_state(Dialog::About)));
}

fn show(ui: Res<RootUi>, language: Res<Language>, mut commands: Commands) {
    let (done, dismissed) = widgets::dialog(&ui, "about", 760.0, |ui| {
        widgets::heading(ui, tr!(language, "about"));
        ui.label(tr!(language, "about-version", version = env!("CARGO_PKG_VERSION")));
        widgets::card(ui).inner_margin(8).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical().auto_shrink(false).max_height(380.0).min_scrolled_height(380.0);
            area.show_rows(ui, LINE, NOTICES.len(), |ui, shown| {
                for line in &NOTICES[shown] {
                    ui.add(Label::new(RichText::new(*line).size(12.0).line_height(Some(LINE))).truncate());
                }
            });
        });
        Button::new(tr!(language, "close")).primary().wide().clicked(ui)
    });
    if done || dismissed {
        commands.set_state(Dialog::Settings);
    }
}
