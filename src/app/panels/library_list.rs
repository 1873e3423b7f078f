//! The built-in layouts, by style.

use siguo_layouts::{Style, library};
use siguo_rules::Layout;

use super::{gallery, gallery::Thumbnail};
use crate::app::prelude::*;

#[derive(Default)]
pub struct LibraryList {
    pub style: Option<Style>,
    is_by_score: bool,
}

impl LibraryList {
    /// Returns whether the list was changed.
    pub fn controls(&mut self, ui: &mut Ui, language: Language) -> bool {
        let styles = Style::ALL.map(|style| (Some(style), style.describe(language)));
        let options = [(None, tr!(language, "all"))].into_iter().chain(styles);
        let orders = words::labelled(language, [(false, "order-library"), (true, "order-lab")]);
        let row = |ui: &mut Ui| {
            widgets::with_width(ui, 420.0, |ui| widgets::choice(ui, &mut self.style, options))
                | widgets::drop_down(ui, "library order", 110.0, &mut self.is_by_score, orders)
        };
        ui.horizontal(row).inner
    }

    pub fn entries(&self) -> Vec<&'static library::Entry> {
        let wanted =
            library::all().iter().filter(|entry| self.style.is_none_or(|style| style == entry.style));
        let mut entries = Vec::from_iter(wanted);
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.lab.filter(|_| self.is_by_score)));
        entries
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
            let library::Entry { layout, lab, .. } = *entries[index];
            Thumbnail {
                layout,
                caption: entries[index].name(language),
                lab,
                selected: selected == Some(layout),
            }
        };
        let id = format!("library {:?}", self.style);
        gallery::grid(ui, &id, language, entries.len(), thumbnail).map(|(index, _)| entries[index])
    }
}
