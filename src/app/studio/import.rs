//! Bringing layouts in by paste, drop or dialog, and saying how it went.

use std::{collections::HashSet, path::PathBuf};

use bevy_egui::egui::{Event, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use super::Wish;
use crate::{
    app::{
        Desk,
        file_dialog::FileDialog,
        job::{Job, Reporter},
        theme,
        widgets::{self, Button},
    },
    files::{
        disk::DiskFault,
        layouts::{self, Gathered, SavedDraft, Shelf},
    },
    language::Describe,
    rules::Layout,
    tr,
};

/// The box for typing is for a page or so; a longer text goes straight in by Ctrl+V.
const TYPED_LIMIT: usize = 100_000;
const FAULTS_LISTED: usize = 200;

struct Summary {
    gathered: Gathered,
    added: usize,
    unsaved: Option<DiskFault>,
}

#[derive(Default)]
pub struct Import {
    typed: Option<String>,
    job: Option<Job<(Shelf, Summary)>>,
    summary: Option<Summary>,
}

impl Import {
    /// Laid out from the right.
    pub fn buttons(&mut self, ui: &mut Ui, desk: &Desk, dialog: &mut FileDialog) {
        let language = desk.language;
        dialog.open_buttons(ui, desk);
        if Button::new(tr!(language, "import-paste")).icon(icon::CLIPBOARD_TEXT).clicked(ui) {
            self.typed = Some(String::new());
        }
    }

    pub fn files(&mut self, desk: &Desk, paths: Vec<PathBuf>) {
        self.start(desk, move |known, reporter| {
            layouts::gather(&paths, known, |done, total| reporter.report((done, total)))
        });
    }

    fn text(&mut self, desk: &Desk, text: String) {
        self.start(desk, move |known, _| layouts::gather_text(&text, known));
    }

    fn start(
        &mut self,
        desk: &Desk,
        gather: impl FnOnce(&HashSet<Layout>, &Reporter<(usize, usize)>) -> Gathered + Send + 'static,
    ) {
        let (store, language) = (desk.store.clone(), desk.language);
        let work = move |reporter: &Reporter<_>| {
            let mut shelf = Shelf::open(&store);
            let mut gathered = gather(&shelf.items().iter().map(|item| item.card.layout).collect(), reporter);
            let (total, mut added, mut unsaved) = (gathered.fresh.len(), 0, None);
            for mut card in std::mem::take(&mut gathered.fresh) {
                if card.name.is_empty() {
                    card.name = tr!(language, "layout-numbered", number = shelf.items().len() + 1);
                }
                unsaved = shelf.add(card).err();
                added += usize::from(unsaved.is_none());
                if unsaved.is_some() || !reporter.report((added, total)) {
                    break;
                }
            }
            (shelf, Summary { gathered, added, unsaved })
        };
        self.job.get_or_insert_with(|| Job::start(desk, work));
    }

    /// The shelf with what an import has just added.
    pub fn finished(&mut self, desk: &mut Desk, dialog: &mut FileDialog) -> Option<Shelf> {
        if let Some(paths) = dialog.poll(desk) {
            self.files(desk, paths);
        }
        let (shelf, summary) = Job::finish(&mut self.job)?;
        self.summary = Some(summary);
        Some(shelf)
    }

    pub fn show(&mut self, ui: &Ui, desk: &Desk) -> Option<Wish> {
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        if let Some(text) =
            ui.input(|input| input.events.iter().find_map(pasted)).filter(|_| !ui.text_edit_focused())
        {
            self.typed = None;
            self.text(desk, text);
        }
        self.typing_dialog(ui, desk);
        if let Some(job) = &self.job {
            job.dialog(ui, desk, tr!(desk.language, "importing"));
            return None;
        }
        let ((wish, done), dismissed) = self
            .summary
            .as_ref()
            .map(|summary| widgets::dialog(ui, "imported", 480.0, |ui| summary.show(ui, desk)))?;
        if done || dismissed || wish.is_some() {
            self.summary = None;
        }
        wish
    }

    fn typing_dialog(&mut self, ui: &Ui, desk: &Desk) {
        let (Some(mut text), language) = (self.typed.take(), desk.language) else { return };
        let ((cancel, import), dismissed) = widgets::dialog(ui, "paste", 440.0, |ui| {
            widgets::heading(ui, tr!(language, "import-paste"));
            widgets::hint(ui, tr!(language, "import-paste-about"));
            let field =
                widgets::text_area(ui, &mut text, &tr!(language, "import-paste-here"), 10, TYPED_LIMIT);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            ui.columns_const(|[left, right]| {
                let cancel = Button::new(tr!(language, "cancel")).wide().clicked(left);
                (
                    cancel,
                    Button::new(tr!(language, "import"))
                        .primary()
                        .wide()
                        .clicked_if(!text.trim().is_empty(), right),
                )
            })
        });
        if import {
            self.text(desk, text);
        } else if !(cancel || dismissed) {
            self.typed = Some(text);
        }
    }
}

impl Summary {
    /// Returns a layout to repair, and whether the player is done.
    fn show(&self, ui: &mut Ui, desk: &Desk) -> (Option<Wish>, bool) {
        let (language, danger) = (desk.language, theme::palette(ui).danger);
        let Gathered { duplicates, bad, unreadable, .. } = &self.gathered;
        widgets::heading(ui, tr!(language, "imported"));
        ui.label(tr!(
            language,
            "imported-counts",
            added = self.added,
            duplicates = *duplicates,
            bad = bad.len() + unreadable.len()
        ));
        if let Some(fault) = &self.unsaved {
            ui.colored_label(danger, tr!(language, "unsaved", cause = fault.describe(language)));
        }
        let complaint = |file: &str, cause: String| {
            RichText::new(if file.is_empty() { cause } else { format!("{file}: {cause}") })
                .size(13.0)
                .color(danger)
        };
        let mut wish = None;
        ScrollArea::vertical().max_height(300.0).min_scrolled_height(0.0).show(ui, |ui| {
            for (file, bad) in bad.iter().take(FAULTS_LISTED) {
                ui.horizontal(|ui| {
                    if Button::new(tr!(language, "import-repair")).icon(icon::WRENCH).clicked(ui) {
                        wish = Some(Wish::Edit(SavedDraft {
                            draft: bad.draft,
                            name: bad.name.clone(),
                            ..SavedDraft::default()
                        }));
                    }
                    ui.add(bevy_egui::egui::Label::new(complaint(file, bad.describe(language))).wrap());
                });
            }
            for (file, fault) in unreadable.iter().take(FAULTS_LISTED) {
                ui.label(complaint(file, fault.describe(language)));
            }
        });
        (wish, Button::new(tr!(language, "done")).primary().wide().clicked(ui))
    }
}
