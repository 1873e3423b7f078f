//! The fields for a layout's name, tags and notes.

use bevy_egui::egui::Ui;

use crate::{
    app::widgets,
    files::layouts::{NAME_LIMIT, NOTES_LIMIT},
    language::Language,
    tr,
};

#[derive(Default)]
pub struct Details {
    /// As typed, so that a trailing comma stays while the player goes on.
    tags: String,
}

fn split_tags(text: &str) -> Vec<String> {
    text.split([',', '，', '、', ';', '；'])
        .map(str::trim)
        .filter(|tag| !tag.is_empty())
        .map(str::to_owned)
        .collect()
}

impl Details {
    /// Returns whether anything was changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        language: Language,
        name: &mut String,
        notes: &mut String,
        tags: &mut Vec<String>,
    ) -> bool {
        if split_tags(&self.tags) != *tags {
            self.tags = tags.join(", ");
        }
        let renamed = widgets::text_line(ui, name, &tr!(language, "layout-name"), NAME_LIMIT).changed();
        let tagged =
            widgets::text_line(ui, &mut self.tags, &tr!(language, "layout-tags"), NAME_LIMIT).changed();
        if tagged {
            *tags = split_tags(&self.tags);
        }
        widgets::text_area(ui, notes, &tr!(language, "layout-notes"), 3, NOTES_LIMIT).changed()
            || renamed
            || tagged
    }
}
