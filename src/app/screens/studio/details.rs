//! The fields for a layout's name, tags and notes.

use crate::app::prelude::*;

pub(super) fn show(
    ui: &mut Ui,
    language: Language,
    name: &mut String,
    notes: &mut String,
    tags: &mut Vec<String>,
) {
    widgets::text_line(ui, name, &tr!(language, "layout-name"), siguo_layouts::NAME_LIMIT);
    widgets::tags_line(ui, tags, &tr!(language, "layout-tags"));
    widgets::text_area(ui, notes, &tr!(language, "layout-notes"), 3, siguo_layouts::NOTES_LIMIT);
}
