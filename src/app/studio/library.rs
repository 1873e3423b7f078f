//! The built-in layouts.

use bevy_egui::egui::{Frame, RichText, Ui};
use egui_phosphor::regular as icon;

use super::{
    Bench, Wish, draft_of, export,
    gallery::{self, Thumbnail},
};
use crate::{
    ai::{Style, library},
    app::{
        Desk, theme,
        widgets::{self, Button},
    },
    files::layouts::Card,
    language::{Describe, Language},
    tr,
};

#[derive(Default)]
pub struct Library {
    style: Option<Style>,
    selected: usize,
}

impl Library {
    pub fn controls(&mut self, ui: &mut Ui, language: Language) {
        let styles = Style::ALL.map(|style| (Some(style), style.describe(language)));
        let options = [(None, tr!(language, "all"))].into_iter().chain(styles);
        if widgets::with_width(ui, 420.0, |ui| widgets::choice(ui, &mut self.style, options)) {
            self.selected = self.shown()[0];
        }
    }

    fn shown(&self) -> Vec<usize> {
        let entries = library::all();
        (0..entries.len())
            .filter(|&place| self.style.is_none_or(|style| style == entries[place].style))
            .collect()
    }

    /// Returns the entry that was clicked.
    pub fn grid(
        &mut self,
        ui: &mut Ui,
        language: Language,
        shows_selection: bool,
    ) -> Option<&'static library::Entry> {
        let shown = self.shown();
        let thumbnail = |index: usize| {
            let entry = &library::all()[shown[index]];
            Thumbnail {
                layout: entry.layout,
                caption: entry.name(language).to_string(),
                selected: shows_selection && shown[index] == self.selected,
            }
        };
        let id = format!("library {:?}", self.style);
        self.selected = shown[gallery::grid(ui, &id, language, shown.len(), thumbnail)?.0];
        Some(&library::all()[self.selected])
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) -> Option<Wish> {
        let language = desk.language;
        let wish = widgets::side_panel(ui, 262.0, |ui| self.panel(ui, desk, bench));
        Frame::new().inner_margin(12).show(ui, |ui| {
            self.controls(ui, language);
            if let Some(style) = self.style {
                ui.label(RichText::new(style.about(language)).size(13.0));
            }
            self.grid(ui, language, true);
        });
        wish
    }

    fn panel(&self, ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) -> Option<Wish> {
        let (language, entry) = (desk.language, &library::all()[self.selected]);
        let (style, about) = (entry.style.describe(language), entry.about(language).to_string());
        let card = Card {
            notes: about.clone(),
            tags: vec![style.clone()],
            ..Card::new(entry.name(language).to_string(), entry.layout)
        };
        let wish = widgets::split(ui, "library foot", |ui| {
            let copied = Button::new(tr!(language, "library-copy"))
                .icon(icon::PENCIL_SIMPLE)
                .lit(!bench.at_table)
                .wide()
                .clicked(ui);
            let id = copied.then(|| desk.or_warn(bench.shelf.add(card.clone())));
            export::buttons(ui, desk, bench, Some(&card)).or(id.map(|id| Wish::Edit(draft_of(&card, id))))
        });
        gallery::preview(ui, language, &entry.layout);
        bevy_egui::egui::ScrollArea::vertical().show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(&card.name).font(theme::fonts::bold(17.0)));
                ui.label(RichText::new(style).size(12.5).color(theme::palette(ui).accent));
            });
            ui.label(RichText::new(about).size(13.5));
        });
        wish
    }
}
