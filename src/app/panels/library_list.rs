//! The built-in layouts, by style.

use siguo_layouts::{Style, library};
use siguo_rules::Layout;

use super::{gallery, gallery::Thumbnail};
use crate::app::prelude::*;

#[derive(Default)]
pub struct LibraryList {
    pub style: Option<Style>,
}

impl LibraryList {
    /// Returns whether the style was changed.
    pub fn controls(&mut self, ui: &mut Ui, language: Language) -> bool {
        let styles = Style::ALL.map(|style| (Some(style), style.describe(language)));
        let options = [(None, tr!(language, "all"))].into_iter().chain(styles);
        widgets::with_width(ui, 420.0, |ui| widgets::choice(ui, &mut self.style, options))
    }

    pub fn entries(&self) -> Vec<&'static library::Entry> {
        library::all().iter().filter(|entry| self.style.is_none_or(|style| style == entry.style)).collect()
    }

    /// Returns the entry that was clicked.
    pub fn grid(
        &self,
        ui: &mut Ui,
        language: Language,
        selected: Option<Layout>,
    ) -> Option<&'static library::Entry> {
        let entries = self.entries();
        let thumbnail = |index: usize| {
            let layout = entries[index].layout;
            Thumbnail { layout, caption: entries[index].name(language), selected: selected == Some(layout) }
        };
        let id = format!("library {:?}", self.style);
        gallery::grid(ui, &id, language, entries.len(), thumbnail).map(|(index, _)| entries[index])
    }
}
