//! The fields for a layout's name, tags and notes.

use crate::app::prelude::*;

fn split_tags(text: &str) -> Vec<String> {
    text.split([',', '，', '、', ';', '；'])
        .map(str::trim)
        .filter(|tag| !tag.is_empty())
        .map(str::to_owned)
        .collect()
}

pub(super) fn show(
    ui: &mut Ui,
    language: Language,
    name: &mut String,
    notes: &mut String,
    tags: &mut Vec<String>,
) {
    // Kept as typed, so that a trailing comma stays while the player goes on.
    let id = ui.id().with("tags");
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|typed| split_tags(typed) == *tags);
    let mut typed = typed.unwrap_or_else(|| tags.join(", "));
    widgets::text_line(ui, name, &tr!(language, "layout-name"), siguo_layouts::NAME_LIMIT);
    if widgets::text_line(ui, &mut typed, &tr!(language, "layout-tags"), siguo_layouts::NAME_LIMIT).changed()
    {
        *tags = split_tags(&typed);
        ui.data_mut(|data| data.insert_temp(id, typed));
    }
    widgets::text_area(ui, notes, &tr!(language, "layout-notes"), 3, siguo_layouts::NOTES_LIMIT);
}
